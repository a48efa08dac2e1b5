#include "alphametic/game/messages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <string>
#include <vector>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

std::string falseSumText(const Run& run) {
  const Structure& structure = run.model()->structure();
  const auto index = static_cast<std::size_t>(run.falseColumns().front() - 1);
  const Argument where{"column", columnName(structure, index)};
  const Block& block = structure.blocks.front();
  if (block.kind != Block::Kind::sum) return say("That sum is not true: {column} does not work out", {where}).plain();

  const Assignment digits = run.digits();
  const auto digitIn = [&](const Row& row) -> std::optional<int> {
    const auto place = static_cast<std::ptrdiff_t>(index) - row.shift;
    if (place < 0 || place >= std::ssize(row.word)) return std::nullopt;
    return static_cast<int>(row.factor) * run.puzzle().digitOf(row.word.rbegin()[place], digits);
  };
  std::vector<std::string> terms;
  int total = 0;
  for (const Row& row : block.above) {
    if (const auto digit = digitIn(row)) {
      terms.push_back(std::to_string(*digit));
      total += *digit;
    }
  }
  const Column& column = structure.columns[index];
  if (const int carry = column.carryIn ? structure.withCarries(digits)[indexOf(*column.carryIn)] : 0; carry > 0) {
    terms.push_back(fmt::format("{} carried", carry));
    total += carry;
  }
  const std::string working = terms.size() > 1 ? fmt::format("{} = ", fmt::join(terms, " + ")) : "";
  return say(column.carryOut && total > 9
                 ? "That sum is not true: {column} makes {working}{total}, which does not end in {digit}"
                 : "That sum is not true: {column} makes {working}{total}, not {digit}",
             {where, {"working", working}, {"total", total}, {"digit", digitIn(block.below.front()).value_or(0)}})
      .plain();
}

std::string hintHeadline(const Puzzle& puzzle, const Hint& hint) {
  if (hint.outcome == Hint::Outcome::noneLeft) return "No hints left, but a nudge is always free";
  const Argument letter{"letter", puzzle.letters[hint.letter]};
  const Argument digit{"digit", hint.digit};
  if (hint.outcome == Hint::Outcome::alreadyRight) {
    return say(hint.misplaced.empty()
                   ? "{letter} = {digit} is already right, so you keep your hint"
                   : "{letter} = {digit} is already right, so you keep your hint, but another digit has to change",
               {letter, digit})
        .plain();
  }
  std::vector clauses{
      say(hint.forced ? "{letter} must be {digit}" : "{letter} = {digit} is one of several choices that can still win",
          {letter, digit})};
  if (hint.freed)
    clauses.push_back(say("{other} gave the {digit} back", {{"other", puzzle.letters[*hint.freed]}, digit}));
  std::vector<std::string> toChange;
  for (const int other : hint.misplaced) {
    if (other != hint.letter && other != hint.freed) toChange.push_back(puzzle.letters[other]);
  }
  if (!toChange.empty()) clauses.push_back(say("now change {letters}", {{"letters", listOf(toChange)}}));
  return joined(clauses, "; ").plain();
}

std::string positionText(const Run& run, std::optional<Variable> selected) {
  const Structure& structure = run.model()->structure();
  const RunState& state = run.state();
  Text text = "No letter selected.";
  if (selected) {
    const bool isCarry = structure.isCarry(*selected);
    const Candidates marks = Candidates::fromBits(state.pencilMarks[indexOf(*selected)]);
    const RunState::Letter letter = isCarry ? RunState::Letter{} : state.letters[indexOf(*selected)];
    const Text name =
        isCarry ? say("Carry into {column}", {{"column", columnName(structure, structure.columnEnteredBy(*selected))}})
                : structure.nameOf(*selected);
    std::vector<Text> facts{letter.digit ? Text(*letter.digit) : "open"};
    if (letter.locked) facts.emplace_back("locked");
    if (!marks.empty()) facts.push_back(say("pencilled {marks}", {{"marks", valuesText(marks, "and")}}));
    text = say("{name} selected, {facts}.", {{"name", name}, {"facts", joined(facts, ", ")}});
  }
  std::vector<std::string> digits;
  for (int letter = 0; letter < run.letterCount(); ++letter) {
    const RunState::Letter& entry = state.letters[letter];
    if (entry.digit)
      digits.push_back(fmt::format("{} is {}{}", run.puzzle().letters[letter], *entry.digit,
                                   entry.mustChange ? " but has to change" : ""));
  }
  text.then(say("Puzzle: {puzzle}.", {{"puzzle", spell(run.puzzle())}}));
  return text.then(digits.empty() ? Text() : say("{digits}.", {{"digits", listOf(digits)}})).plain();
}

}  // namespace alphametic
