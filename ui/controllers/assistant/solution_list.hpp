#pragma once

#include "framework/signal.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

class Assistant;

/// The puzzle's solutions, which it gives away only when asked to, once for each puzzle.
class SolutionList {
 public:
  explicit SolutionList(Assistant& assistant);

  /// The question, or the solutions as quotes.
  Card card();

 private:
  Assistant& assistant_;
  bool isWanted_ = false;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
