#pragma once

#include <array>
#include <string>

#include "ui/controllers/assistant/shown_answer.hpp"

namespace alphametic::ui {

/// Keeps the count and the answer hidden until they are reached or asked for.
class AnswerKeeper {
 public:
  explicit AnswerKeeper(Workspace& work);

  ShownAnswer shown() const { return answerOn(work_.board(), work_.situation()); }
  /// The count of solutions, unless that is what the problem asks.
  Message countSummary() const;
  /// Shows a solution on the card.
  void showSolution();
  /// Shows the answer to the problem's question, and leaves the board as it is.
  void reveal();
  /// The card, with the answer after its text if that may be shown.
  Card withAnswer(Card card) const;

 private:
  void announce();

  Workspace& work_;
  std::string announced_;
  std::array<framework::Subscription, 3> subscriptions_;
};

}  // namespace alphametic::ui
