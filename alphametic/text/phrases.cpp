#include "alphametic/text/phrases.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/text/numbers.hpp"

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
  Text name(block.empty() ? place.plain() : fmt::format("{} of {}", place, block), Span::Mark::column);
  name.spans.front().quantities = std::max(2, 2 * place.quantities()) + (block.empty() ? 0 : 3);
  return name;
}

/// That a variable has only some values, in the shortest of several forms.
struct Fact {
  enum class Form : std::uint8_t { listed, denied, atLeast, atMost };

  Fact(const Structure& structure, const Values& kept, const Candidates& before, bool mayDeny)
      : variable(kept.variable),
        named(kept.values),
        meaning(kept.values),
        base(structure.isShown(variable) ? 10 : structure.base()) {
    const Candidates gone = before - kept.values;
    if (kept.values.size() <= 3 || gone.empty()) return;
    const Candidates& all = structure.start[variable];
    const bool isLow = gone.min() > kept.values.max();
    const bool isHigh = gone.max() < kept.values.min();
    if (mayDeny && (gone.solved() || (!isLow && !isHigh && gone.size() < kept.values.size()))) {
      form = Form::denied;
      named = gone;
      meaning = all - gone;
    } else if (isLow || isHigh) {
      form = isLow ? Form::atMost : Form::atLeast;
      named = {isLow ? kept.values.max() : kept.values.min()};
      meaning = isLow ? Candidates::range(all.min(), named.min()) : Candidates::range(named.min(), all.max());
    }
  }

  /// What follows "is" or "are".
  Text predicate() const {
    constexpr std::array patterns{"{values}", "not {values}", "at least {values}", "at most {values}"};
    return say(patterns[static_cast<std::size_t>(form)], {{"values", valuesText(named, "or", base)}});
  }

  Variable variable;
  Form form = Form::listed;
  Candidates named;
  Candidates meaning;  ///< All that the words allow.
  int base;            ///< In which its values are written.
};

bool isUnnamedCarry(const Scene& scene, Variable variable) {
  return scene.structure.isCarry(variable) && !scene.namesCarries &&
         scene.structure.blockOf(scene.structure.columnEnteredBy(variable)).kind != Block::Kind::mixed;
}

Fact factOf(const Scene& scene, const Values& kept, const Candidates& before) {
  return {scene.structure, kept, before, !isUnnamedCarry(scene, kept.variable)};
}

Text carryText(const Scene& scene, const Fact& fact) {
  const std::size_t giver = scene.structure.columnEnteredBy(fact.variable) - 1;
  const bool borrows = scene.structure.isSubtraction(giver);
  const char* pattern = borrows ? "{column} borrows {amount}" : "{column} carries {amount}";
  if (scene.column == giver) pattern = borrows ? "{amount} is borrowed" : "{amount} is carried out";
  if (scene.column == giver + 1) pattern = borrows ? "{amount} is lent" : "{amount} is carried in";
  if (!fact.meaning.solved() && scene.column == giver) pattern = "the carry out is {amount}";
  if (!fact.meaning.solved() && scene.column == giver + 1) pattern = "the carry in is {amount}";
  return say(pattern, {{"column", columnName(scene.structure, giver)},
                       {"amount", fact.meaning == Candidates{0} ? "nothing" : fact.predicate()}});
}

Text textOf(const Scene& scene, const Fact& fact) {
  if (fact.meaning.empty() && scene.structure.isCarry(fact.variable)) return "no carry fits";
  if (isUnnamedCarry(scene, fact.variable)) return carryText(scene, fact);
  const bool isSymbol = scene.structure.isShown(fact.variable) &&
                        (scene.column || scene.structure.numberEquations.empty() ||
                         !scene.structure.isUnknown(fact.variable) || scene.structure.isLetter(fact.variable));
  const char* pattern = fact.meaning.solved() && isSymbol ? "${name} = {values}$" : "{name} is {values}";
  return say(fact.meaning.empty() ? "no digit is left for {name}" : pattern,
             {{"name", nameText(scene.structure, fact.variable)}, {"values", fact.predicate()}});
}

/// Unknowns of which the same is said share a clause.
Text statedText(const Scene& scene, std::vector<Fact> facts, Claim::Kind kind) {
  std::vector<Text> clauses;
  bool holdsList = false;
  while (!facts.empty()) {
    const Fact first = facts.front();
    std::vector<Values> alike;
    std::erase_if(facts, [&](const Fact& other) {
      const bool joins =
          alike.empty() || (first.meaning.size() > 1 && other.form == first.form && other.named == first.named &&
                            scene.structure.isUnknown(first.variable) && scene.structure.isUnknown(other.variable));
      if (joins) alike.push_back({other.variable, other.meaning});
      return joins;
    });
    holdsList = holdsList || first.meaning.size() > 1;
    Text clause = alike.size() == 1
                      ? textOf(scene, first)
                      : say("{names} are {values}",
                            {{"names", namesText(scene.structure, variablesOf(alike))}, {"values", first.predicate()}});
    clauses.push_back(claiming(std::move(clause), {kind, {std::move(alike)}}));
  }
  if (!holdsList || clauses.size() < 2) return listOf(clauses);
  return say("{some}, and {last}",
             {{"some", joined({clauses.begin(), clauses.end() - 1}, ", ")}, {"last", clauses.back()}});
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

Text valuesText(const Candidates& values, std::string_view conjunction, int base) {
  const auto figures = [&](int value) { return base == 10 ? Text(value) : figuresText(base, value); };
  std::vector<Text> items;
  for (const auto [first, last] : values.runs()) {
    const bool isRun = last - first >= 3;
    if (isRun) items.push_back(say("{first} to {last}", {{"first", figures(first)}, {"last", figures(last)}}));
    for (int value = first; !isRun && value <= last; ++value) items.push_back(figures(value));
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
  if (const Number* number = structure.numberOf(variable)) return numberName({structure, structure.start}, *number);
  Text name = structure.isBlank(variable) ? Text(placeOfBlank(structure, variable), Span::Mark::column)
                                          : Text(structure.nameOf(variable), Span::Mark::letter);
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
    items.push_back(named ? Text(std::string(placeNames[number - 1]), Span::Mark::column) : number);
  }
  return inBlock(structure, columns.front(),
                 say(named ? "the {places} {noun}" : "{noun} {places}",
                     {{"places", listOf(items)}, {"noun", columns.size() == 1 ? "column" : "columns"}}));
}

Candidates plainlyBarred(const Scene& scene, Variable letter) {
  Candidates barred = scene.structure.isLeading(letter) ? Candidates{0} : Candidates{};
  for (const Variable other : scene.structure.distinct) {
    if (other != letter && scene.structure.isDistinct(letter) && scene.board[other].solved())
      barred = barred | scene.board[other];
  }
  return barred;
}

Candidates assumedValues(const Scene& scene, Variable variable) {
  const Candidates& all = scene.structure.start[variable];
  if (!scene.structure.isUnknown(variable)) return all;
  return (all & Candidates::fromBits(scene.structure.puzzle.digitRules.allowed)) - plainlyBarred(scene, variable);
}

Text caseText(const Scene& scene, const Values& kept) {
  return textOf(scene, factOf(scene, kept, scene.board[kept.variable]));
}

Text factsText(const Scene& scene, const std::vector<Values>& removals) {
  std::vector<Fact> facts;
  for (const auto& [variable, gone] : removals) {
    if (scene.structure.hasName(variable))
      facts.push_back(factOf(scene, {variable, scene.board[variable] - gone}, scene.board[variable]));
  }
  return statedText(scene, std::move(facts), Claim::Kind::conclusion);
}

Text premisesText(const Scene& scene, const std::vector<Values>& limits) {
  std::vector<Fact> facts;
  facts.reserve(limits.size());
  for (const Values& kept : limits) facts.push_back(factOf(scene, kept, assumedValues(scene, kept.variable)));
  return statedText(scene, std::move(facts), Claim::Kind::premise);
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
  const Candidates struck = rest - scene.board[wanted.variable];
  add(struck, "{digits} {are} ruled out");
  if (!struck.empty())
    causes.back() = asPremise(causes.back(), {{wanted.variable, structure.start[wanted.variable] - struck}});
  add(rest & scene.board[wanted.variable], "{any} would be used twice");
  return listOf(causes);
}

}  // namespace alphametic
