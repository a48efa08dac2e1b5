#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/columns/structure.hpp"
#include "alphametic/text/sentence.hpp"

// The small pieces that sentences are made of.
namespace alphametic {

/// What a sentence is about.
struct Scene {
  const Structure& structure;
  const Board& board;
  /// The column being looked at. Its carries go "in" and "out", and need no names.
  std::optional<std::size_t> column{};
  /// The sentence follows carries from one column to another, and so calls them α, β, ….
  bool namesCarries = false;

  bool isTerse = false;  ///< For a cell of a table.

  Scene on(const Board& other) const { return {structure, other, column, namesCarries, isTerse}; }
};

/// "A", "A and B", "A, B and C". A very long list is cut short and counted.
Text listOf(const std::vector<Text>& items, std::string_view conjunction = "and");
template <std::same_as<std::string> String>
Text listOf(const std::vector<String>& items, std::string_view conjunction = "and") {
  return listOf(std::vector<Text>(items.begin(), items.end()), conjunction);
}
/// With a true minus sign.
inline std::string numberText(std::int64_t value) { return Text(value).plain(); }
/// "2, 3 or 5 to 8".
Text valuesText(const Candidates& values, std::string_view conjunction = "or", int base = 10);
/// "1 step", "1,250 steps".
std::string counted(std::uint64_t count, std::string_view noun);
/// "two" for 2; figures from 11 on.
std::string numberWord(std::size_t count);
inline std::string capitalised(const Text& text) { return say("{Text}", {{"text", text}}).plain(); }

Text nameText(const Structure& structure, Variable variable);
Text namesText(const Structure& structure, const std::vector<Variable>& variables);
/// "tens", or "column 9 of row 2".
Text placeName(const Structure& structure, std::size_t column);
/// "the units and tens columns", or "column 9 of row 2".
Text columnsName(const Structure& structure, const std::vector<std::size_t>& columns);
inline Text columnName(const Structure& structure, std::size_t column) { return columnsName(structure, {column}); }

/// What a reader takes a variable to be while nothing is said of it: any value that the rules and the solved letters
/// leave it.
Candidates assumedValues(const Scene& scene, Variable variable);
/// A variable with only some of its candidates, as a case that claims nothing: "E is at most 4", "1 is carried out".
Text caseText(const Scene& scene, const Values& kept);
/// What a step concludes by its removals: "R = 8, and D and Y are not 5".
Text factsText(const Scene& scene, const std::vector<Values>& removals);
/// Recalls that variables have only some of their assumed values: "U is at most 5".
Text premisesText(const Scene& scene, const std::vector<Values>& limits);
/// A phrase in other words, marked as saying that variables have only some values.
inline Text asPremise(Text phrase, std::vector<Values> limits) {
  return claiming(std::move(phrase), {Claim::Kind::premise, {std::move(limits)}});
}
inline Text asConclusion(Text phrase, std::vector<Values> kept) {
  return claiming(std::move(phrase), {Claim::Kind::conclusion, {std::move(kept)}});
}
/// "the candidates left": unlike "the digits left", it means all that earlier steps have struck.
inline Text candidatesText(const char* words = "the candidates left") {
  return claiming(words, {Claim::Kind::candidates});
}
/// The digits that a letter cannot have because they are taken, or by the zero rule.
Candidates plainlyBarred(const Scene& scene, Variable letter);
/// Why a letter cannot have some digits: "9 is taken and 0 cannot start a number".
Text obstacleText(const Scene& scene, const Values& wanted);

}  // namespace alphametic
