#pragma once

#include <algorithm>

#include "alphametic/reading/english/grammar.hpp"
#include "alphametic/reading/english/meaning.hpp"
#include "alphametic/reading/english/terms.hpp"

// What the phrasebook's clauses mean. Each function gives nothing if a clause makes no sense for the puzzle.
namespace alphametic {

using Marks = std::span<const Grammar::Mark>;

std::optional<Meaning> conditionMeaning(Pieces sentence, Marks marks, Terms& terms);
std::optional<Meaning> questionMeaning(Pieces sentence, Marks marks, Terms& terms);
std::optional<Meaning> usageMeaning(Pieces sentence, Marks marks, Terms& terms);
std::optional<Meaning> decodingMeaning(Pieces sentence, Marks marks, Terms& terms);
std::optional<Meaning> keywordMeaning(Pieces sentence, Marks marks, Terms& terms);

inline bool hasMark(Marks marks, std::string_view name) {
  return std::ranges::find(marks, name, &Grammar::Mark::name) != marks.end();
}

}  // namespace alphametic
