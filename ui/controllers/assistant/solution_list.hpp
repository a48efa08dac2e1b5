#pragma once

#include "framework/signal.hpp"
#include "ui/controllers/assistant/workspace.hpp"

namespace alphametic::ui {

/// The puzzle's solutions, which it gives away only when asked to, once for each puzzle.
class SolutionList {
 public:
  explicit SolutionList(Workspace& work);

  /// The question, or the solutions as quotes.
  Card card();
  void show() { work_.answer(card()); }

 private:
  Workspace& work_;
  bool isWanted_ = false;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
