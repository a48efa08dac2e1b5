#pragma once

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "alphametic/study/reasoning.hpp"
#include "alphametic/study/worded_answer.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// Reasoning in words: a trace, or a worked solution.
struct Explanation {
  Status status = Status::stuck;
  Board start{};
  std::vector<Step> steps{};
  std::optional<Step> deadEnd{};
  Board board{};
  Text ending{};  ///< One or two sentences on how it ends.
  bool tooLong = false;
  bool stopped = false;

  bool isWorked = false;
  double triesLeft = 0;          ///< If it is too long: about how many rows a table would need.
  std::size_t linesLeftOut = 0;  ///< If it is abridged.
  Text answer{};                 ///< How it would end, if it is too long or abridged.
  bool answerIsNone = false;     ///< It is too long, and would end in a contradiction.

  std::optional<WordedAnswer> wordedAnswer{};  ///< If the puzzle has a question.

  /// The last paragraph, after `ending` and `answer`. Empty unless there is a question and the way leads to a solution.
  Text answerText() const;
  std::size_t caseCount() const;
  std::size_t lineCount() const;
};

/// The trace. What one look at a column strikes is one step.
Explanation explain(const Model& model, const Reasoning& reasoning, const std::stop_token& stop = {});

/// Answers the puzzle's question, if it has one. A stop leaves the explanation marked as stopped.
void addAnswerTo(const Puzzle& puzzle, Explanation& explanation, const std::stop_token& stop);

/// A part of the trace, such as stepsThatRemove() gives, with no ending.
Explanation traceOf(const Model& model, std::span<const Deduction> steps);

/// Ends the steps that remove one candidate, or none, as the answer to "why not?".
Explanation asWhyNot(Explanation why, const Model& model, const Reasoning& reasoning, Variable variable, int value);

Text endingOf(const Model& model, const Explanation& explanation, bool hasUserMoves);

}  // namespace alphametic
