#include "alphametic/game/column_talk.hpp"

#include <algorithm>

#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

bool isBox(const PlayPosition& position, int unknown) {
  return position.structure->isBlank(variableOfUnknown(unknown));
}

Text shownText(const PlayPosition& position, Cell cell) {
  if (const auto digit = position.digitOf(cell)) return *digit;
  const int unknown = position.structure->puzzle.unknownOf(cell);
  return isBox(position, unknown) ? "□" : placeText(position, unknown);
}

}  // namespace

Text placeText(const PlayPosition& position, int unknown) {
  return isBox(position, unknown) ? "the marked box" : nameText(*position.structure, variableOfUnknown(unknown));
}

Text digitsText(const PlayPosition& position, const std::vector<int>& unknowns) {
  std::vector<Text> facts;
  for (const int unknown : unknowns) {
    if (const auto digit = position.digits[unknown]; digit && !isBox(position, unknown))
      facts.push_back(say("*{letter} as {digit}*", {{"letter", placeText(position, unknown)}, {"digit", *digit}}));
  }
  return facts.empty() ? Text() : listOf(facts);
}

Text lookText(const PlayPosition& position, const std::vector<std::size_t>& columns) {
  constexpr std::size_t mostRecalled = 3;
  const std::vector<int> unknowns = position.unknownsIn(columns.front());
  const Text facts = columns.size() == 1 && unknowns.size() <= mostRecalled ? digitsText(position, unknowns) : Text();
  const Text look = say(position.isTakeAway() ? "Check {columns} by adding upwards" : "Look at {columns}",
                        {{"columns", columnsName(*position.structure, columns)}});
  return say(facts.empty() ? "{look}." : "{look}: you have {facts}.", {{"look", look}, {"facts", facts}});
}

Text workText(const PlayPosition& position, std::size_t column) {
  const ColumnCells cells(*position.structure, column);
  std::vector<Text> terms;
  for (const auto& [cell, times] : cells.added) {
    const Text by = cells.multiplier ? shownText(position, *cells.multiplier) : times;
    terms.push_back(say(cells.multiplier || times != 1 ? "${digit} × {by}$" : "{digit}",
                        {{"digit", shownText(position, cell)}, {"by", by}}));
  }
  const auto carry = position.carries[column];
  if (carry > 0)
    terms.push_back(
        say(position.isTakeAway() ? "the borrowed {carry}" : "the carried {carry}", {{"carry", carry.value_or(0)}}));
  if (!carry && terms.empty()) return position.isTakeAway() ? "what was borrowed" : "the carry";
  if (!carry) terms.emplace_back(position.isTakeAway() ? "anything borrowed" : "any carry");
  return terms.empty() ? Text(0) : joined(terms, " + ");
}

Text needText(const PlayPosition& position, std::size_t column) {
  const Cell result = ColumnCells(*position.structure, column).result;
  const auto out = position.carries[column + 1];
  const char* pattern = "{work} has to end in {result}";
  if (out > 0)
    pattern = !position.digitOf(result) ? "{work} has to end in {result} and carry {out}"
                                        : "{work} has to make {out}{result}";
  if (out == 0) pattern = "{work} has to make {result}";
  return say(pattern,
             {{"work", workText(position, column)}, {"result", shownText(position, result)}, {"out", out.value_or(0)}});
}

Text askFor(const PlayPosition& position, int unknown) {
  return say(isBox(position, unknown) ? "Which digit goes in {place}?" : "What is {place}?",
             {{"place", placeText(position, unknown)}});
}

Text carryText(const PlayPosition& position, std::size_t into) {
  const int carry = position.carries[into].value_or(0);
  return say(position.isTakeAway() ? "{Carry} is borrowed from {column}." : "{Carry} is carried into {column}.",
             {{"carry", carry == 0 ? Text("nothing") : carry}, {"column", columnName(*position.structure, into)}});
}

Text failureText(const PlayPosition& position, std::size_t column) {
  const ColumnCells cells(*position.structure, column);
  const auto total = position.totalIn(column);
  const std::vector<int> open = position.openIn({column});
  if (total && open.empty() && !cells.added.empty()) {
    const int result = position.digitOf(cells.result).value_or(0);
    if (workText(position, column).quantities() == 1)
      return say("There is only {total} to add up, and that is not {result}.", {{"total", *total}, {"result", result}});
    return say(*total > 9 && *total % 10 != result ? "Here {work} makes {total}, which does not end in {result}."
                                                   : "Here {work} makes {total}, not {result}.",
               {{"work", workText(position, column)}, {"total", *total}, {"result", result}});
  }
  if (open.empty() && cells.added.empty() && position.digitOf(cells.result) > 0) {
    return say(position.isTakeAway()
                   ? "Nothing is added there, so {result} would have to be borrowed from it. That does not happen."
                   : "Nothing is added there, so {result} would have to be carried into it. That does not happen.",
               {{"result", shownText(position, cells.result)}});
  }
  const auto loose = tryColumns(position, {column}, Trial::Digits::any);
  if (open.size() == 1 && loose && loose->works && loose->digits[open.front()].size() <= 2) {
    const Candidates& digits = loose->digits[open.front()];
    return say("Here {need}.", {{"need", needText(position, column)}})
        .then(say(digits.solved() ? "So {place} would be {digits}, but that is taken."
                                  : "So {place} would be {digits}, but both are taken.",
                  {{"place", placeText(position, open.front())}, {"digits", valuesText(digits)}}));
  }
  return say(open.empty() || position.structure->letters.empty() ? "Here {need}, but it cannot."
                                                                 : "Here {need}, but no free digits do that.",
             {{"need", needText(position, column)}});
}

}  // namespace alphametic
