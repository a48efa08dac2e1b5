#include "alphametic/text/phrases.hpp"

#include <array>

namespace alphametic {
namespace {

constexpr std::array<std::string_view, 7> placeNames{
    "units", "tens", "hundreds", "thousands", "ten-thousands", "hundred-thousands", "millions"};

bool hasPlaceName(const Structure& structure, std::size_t column) {
  const int number = structure.columns[column].number;
  return number == 1 || (structure.base() == 10 && number <= std::ssize(placeNames));
}

Text inBlock(const Structure& structure, std::size_t column, const Text& place) {
  const std::string& block = structure.blockOf(column).name;
  return {block.empty() ? place.plain() : fmt::format("{} of {}", place, block), Span::Mark::column};
}

/// What follows "is" or "are".
Text predicateText(const Candidates& before, const Candidates& kept, bool mayDeny = true) {
  const Candidates gone = before - kept;
  if (kept.size() <= 3 || gone.empty()) return valuesText(kept);
  if (mayDeny && gone.solved()) return say("not {gone}", {{"gone", gone.min()}});
  if (gone.max() < kept.min()) return say("at least {least}", {{"least", kept.min()}});
  if (gone.min() > kept.max()) return say("at most {most}", {{"most", kept.max()}});
  return mayDeny && gone.size() < kept.size() ? say("not {gone}", {{"gone", valuesText(gone)}}) : valuesText(kept);
}

Text carryText(const Scene& scene, const Values& kept) {
  const std::size_t giver = scene.structure.columnEnteredBy(kept.variable) - 1;
  const bool borrows = scene.structure.isSubtraction(giver);
  const char* pattern = borrows ? "{column} borrows {amount}" : "{column} carries {amount}";
  if (scene.column == giver) pattern = borrows ? "{amount} is borrowed" : "{amount} is carried out";
  if (scene.column == giver + 1) pattern = borrows ? "{amount} is lent" : "{amount} is carried in";
  if (!kept.values.solved() && scene.column == giver) pattern = "the carry out is {amount}";
  if (!kept.values.solved() && scene.column == giver + 1) pattern = "the carry in is {amount}";
  const bool isNothing = kept.values == Candidates{0};
  return say(pattern,
             {{"column", columnName(scene.structure, giver)},
              {"amount", isNothing ? "nothing" : predicateText(scene.board[kept.variable], kept.values, false)}});
}

}  // namespace

Text listOf(const std::vector<Text>& items, std::string_view conjunction) {
  constexpr std::size_t longest = 18;
  if (items.size() < 2) return joined(items, "");
  const std::size_t named = items.size() > longest ? longest / 2 : items.size() - 1;
  return say(
      "{some} {conjunction} {last}",
      {{"some", joined({items.begin(), items.begin() + static_cast<std::ptrdiff_t>(named)}, ", ")},
       {"conjunction", conjunction},
       {"last", items.size() > longest ? say("{count} more", {{"count", items.size() - named}}) : items.back()}});
}

Text valuesText(const Candidates& values, std::string_view conjunction) {
  const std::vector<int> all(values.begin(), values.end());
  std::vector<Text> items;
  for (std::size_t first = 0; first < all.size();) {
    std::size_t end = first + 1;
    while (end < all.size() && all[end] == all[end - 1] + 1) ++end;
    const bool isRun = end - first >= 4;
    items.push_back(isRun ? say("{first} to {last}", {{"first", all[first]}, {"last", all[end - 1]}}) : all[first]);
    first = isRun ? end : first + 1;
  }
  return listOf(items, conjunction);
}

std::string counted(std::uint64_t count, std::string_view noun) {
  std::string digits = std::to_string(count);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(static_cast<std::size_t>(at), ",");
  return fmt::format("{} {}{}", digits, noun, count == 1 ? "" : "s");
}

std::string numberWord(std::size_t count) {
  constexpr std::array<const char*, 11> words{"no",  "one",   "two",   "three", "four", "five",
                                              "six", "seven", "eight", "nine",  "ten"};
  return count < words.size() ? words[count] : std::to_string(count);
}

Text nameText(const Structure& structure, Variable variable) {
  Text name(structure.nameOf(variable), Span::Mark::letter);
  name.spans.front().variable = variable;
  return name;
}

Text namesText(const Structure& structure, const std::vector<Variable>& variables) {
  std::vector<Text> names;
  names.reserve(variables.size());
  for (const Variable variable : variables) names.push_back(nameText(structure, variable));
  return listOf(names);
}

Text placeName(const Structure& structure, std::size_t column) {
  if (!hasPlaceName(structure, column)) return columnName(structure, column);
  return inBlock(structure, column, placeNames[structure.columns[column].number - 1]);
}

Text columnsName(const Structure& structure, const std::vector<std::size_t>& columns) {
  const bool named = std::ranges::all_of(columns, [&](std::size_t column) { return hasPlaceName(structure, column); });
  std::vector<Text> items;
  for (const std::size_t column : columns) {
    const int number = structure.columns[column].number;
    items.push_back(named ? Text(placeNames[number - 1]) : number);
  }
  return inBlock(structure, columns.front(),
                 say(named ? "the {places} {noun}" : "{noun} {places}",
                     {{"places", listOf(items)}, {"noun", columns.size() == 1 ? "column" : "columns"}}));
}

Text factText(const Scene& scene, const Values& kept) {
  const Structure& structure = scene.structure;
  const bool isCarry = structure.isCarry(kept.variable);
  if (isCarry && kept.values.empty()) return "no carry fits";
  if (isCarry && !scene.namesCarries &&
      structure.blockOf(structure.columnEnteredBy(kept.variable)).kind != Block::Kind::mixed)
    return carryText(scene, kept);
  const char* pattern = kept.values.solved() ? "${name} = {values}$" : "{name} is {values}";
  return say(kept.values.empty() ? "no digit is left for {name}" : pattern,
             {{"name", nameText(structure, kept.variable)},
              {"values", predicateText(scene.board[kept.variable], kept.values)}});
}

Text factsText(const Scene& scene, const std::vector<Values>& removals) {
  std::vector<Text> facts;
  std::vector<bool> isTold(removals.size());
  bool holdsList = false;
  const auto keptBy = [&](const Values& gone) { return scene.board[gone.variable] - gone.values; };
  for (std::size_t at = 0; at < removals.size(); ++at) {
    const Variable variable = removals[at].variable;
    if (isTold[at] || !scene.structure.isShown(variable)) continue;
    const Candidates kept = keptBy(removals[at]);
    const Text predicate = predicateText(scene.board[variable], kept);
    std::vector<Variable> alike;
    for (std::size_t other = at; other < removals.size() && kept.size() > 1; ++other) {
      const Values& gone = removals[other];
      if (!scene.structure.isUnknown(variable) || !scene.structure.isUnknown(gone.variable) ||
          predicateText(scene.board[gone.variable], keptBy(gone)) != predicate)
        continue;
      alike.push_back(gone.variable);
      isTold[other] = true;
    }
    holdsList = holdsList || kept.size() > 1;
    facts.push_back(alike.size() > 1 ? say("{names} are {values}",
                                           {{"names", namesText(scene.structure, alike)}, {"values", predicate}})
                                     : factText(scene, {variable, kept}));
  }
  if (!holdsList || facts.size() < 2) return listOf(facts);
  return say("{some}, and {last}", {{"some", joined({facts.begin(), facts.end() - 1}, ", ")}, {"last", facts.back()}});
}

Candidates plainlyBarred(const Scene& scene, Variable letter) {
  Candidates barred = scene.structure.isLeading(letter) ? Candidates{0} : Candidates{};
  for (const Variable other : scene.structure.distinct) {
    if (other != letter && scene.structure.isDistinct(letter) && scene.board[other].solved())
      barred = barred | scene.board[other];
  }
  return barred;
}

Text obstacleText(const Scene& scene, const Values& wanted) {
  const Structure& structure = scene.structure;
  const Candidates first = structure.isLeading(wanted.variable) ? wanted.values & Candidates{0} : Candidates{};
  const Candidates taken = (wanted.values & plainlyBarred(scene, wanted.variable)) - first;
  const Candidates rest = wanted.values - taken - first;
  std::vector<Text> causes;
  const auto add = [&](const Candidates& digits, std::string_view pattern) {
    if (!digits.empty())
      causes.push_back(say(pattern, {{"digits", valuesText(digits, "and")},
                                     {"any", valuesText(digits)},
                                     {"are", digits.solved() ? "is" : "are"},
                                     {"name", nameText(structure, wanted.variable)}}));
  };
  add(taken, "{digits} {are} taken");
  add(first, "0 cannot start a number");
  add(rest - scene.board[wanted.variable], "{digits} {are} ruled out");
  add(rest & scene.board[wanted.variable], "{any} would be used twice");
  return listOf(causes);
}

}  // namespace alphametic
