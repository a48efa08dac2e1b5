#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/search/search.hpp"

namespace alphametic {

/// What a puzzle's solutions say to its question.
struct Answers {
  static constexpr std::size_t mostListed = 1000;

  /// The answer or, where the solutions disagree, theirs in order. Empty if there is no solution to ask.
  std::vector<std::string> values;
  bool hasMore = false;  ///< There are more values than are listed.
  bool complete = true;  ///< False if the search was stopped; nothing is then known.

  /// For the largest, the smallest, the count or the sum: the values that the subject takes, unless they are many.
  std::vector<std::string> among{};
  Assignment example{};  ///< A solution that gives the answer, where a single solution does.

  bool isSettled() const { return complete && values.size() == 1; }
};

/// The puzzle must have a question. Of the options, `stop`, `allowed` and `mostNodes` count.
Answers answersTo(const Puzzle& puzzle, const SearchOptions& options = {});

/// The value of a question's subject: a word in the puzzle's base, and anything else in decimal.
std::optional<std::string> spellAsked(const Puzzle& puzzle, const Expression& subject, const Assignment& digits);

/// A question's code with each digit turned into its letter. An open letter has a negative digit. A digit that no
/// letter has, or that several have, becomes `unknown`.
std::string decoded(const Puzzle& puzzle, std::string_view code, const Assignment& digits,
                    std::string_view unknown = "?");

}  // namespace alphametic
