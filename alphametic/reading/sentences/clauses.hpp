#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>

#include "alphametic/reading/sentences/grammar.hpp"
#include "alphametic/reading/sentences/meaning.hpp"
#include "alphametic/reading/sentences/terms.hpp"

// What the phrasebook's clauses mean. Each function gives nothing if a clause makes no sense for the puzzle.
namespace alphametic::reading {

using Marks = std::span<const Grammar::Mark>;

/// Conditions, a question about a value, or both.
std::optional<Meaning> statementMeaning(Run sentence, Marks marks, const Terms& terms);
std::optional<Meaning> usageMeaning(Run sentence, Marks marks, const Terms& terms);
std::optional<Meaning> decodingMeaning(Run sentence, Marks marks, const Terms& terms);
std::optional<Meaning> keywordMeaning(Run sentence, Marks marks, const Terms& terms);

inline bool hasMark(Marks marks, std::string_view name) {
  return std::ranges::find(marks, name, &Grammar::Mark::name) != marks.end();
}

}  // namespace alphametic::reading
