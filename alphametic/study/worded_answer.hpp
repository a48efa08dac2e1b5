#pragma once

#include <optional>
#include <stop_token>

#include "alphametic/search/answer.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

/// The answer to a puzzle's question, from all of its solutions, whatever moves the user has made.
struct WordedAnswer {
  Answers answers;
  Text text;  ///< With its arithmetic: "Answer: A + B = 2 + 9 = 11." Empty if there is no solution.
};

/// Nothing if the puzzle has no question.
std::optional<WordedAnswer> wordedAnswerTo(const Puzzle& puzzle, const std::stop_token& stop = {});
/// The same after a proof, where it need not speak of the other solutions.
std::optional<WordedAnswer> provedAnswerTo(const Puzzle& puzzle, const std::stop_token& stop = {});

}  // namespace alphametic
