#pragma once

#include <string>
#include <vector>

#include "ui/controllers/assistant/workspace.hpp"

namespace alphametic::ui {

/// As much of the answer to a problem's question as may be shown.
struct ShownAnswer {
  std::string value{};   ///< Empty while it is hidden.
  std::string remark{};  ///< What keeps the value from being simply the answer, as a clause.
  bool isFinal = false;  ///< It is about the problem, and rests on no move that could be wrong.
  /// For each character of a code, its letter, or nothing while that is open.
  std::vector<std::string> letters{};

  std::string choice{};  ///< The label of the answer choice that the value is.

  bool isHidden() const { return value.empty() && remark.empty(); }
  /// "The answer is 18." Empty while it is hidden.
  Text sentence() const;

  bool operator==(const ShownAnswer&) const = default;
};

/// `board` is the one on show. Nothing comes of it without a question.
ShownAnswer answerOn(const Board& board, const Situation& now);

/// The solver has nothing more to find, though it is not stuck.
bool isWorkExhausted(const Situation& now);
/// The number of solutions would give the answer away.
bool isCountSecret(const Situation& now);

}  // namespace alphametic::ui
