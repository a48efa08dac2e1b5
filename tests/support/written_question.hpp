#pragma once

#include "tests/support/oracle.hpp"

namespace alphametic::test {

/// The checker's own reading of what a step shows about a question.
class WrittenQuestion {
 public:
  WrittenQuestion(const WrittenPuzzle& puzzle, const json& explanation, const json& step);

  bool isKnownOn(const Names& board) const;
  /// Whether some candidates of the subject's letters would go against the step.
  bool isOpenOn(const Names& board) const;
  /// The same, but for a value that adding up multiples of the columns gives.
  bool isSettledOn(const Names& board) const;

 private:
  std::optional<Weights> subjectLessValue(const Names& board) const;

  const WrittenPuzzle& puzzle_;
  int base_;
  std::string shows_;
  std::int64_t value_;
  std::optional<Formula> subject_;  ///< Nothing if the checker cannot tell which blanks it has.
};

}  // namespace alphametic::test
