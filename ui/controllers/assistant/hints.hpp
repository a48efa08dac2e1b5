#pragma once

#include "ui/controllers/assistant/shown.hpp"

namespace alphametic::ui {

class Assistant;

/// Points at the next idea of the worked solution in three stages, and counts the hints.
class Hints {
 public:
  explicit Hints(Assistant& assistant) : assistant_(assistant) {}

  /// A new hint, or the next stage of the one on show. The solver must have its forecast.
  void give();
  /// The whole step that shows a move, or else the whole of the next idea.
  void showReasonFor(Prod move);
  /// Counts help as a hint, once for each board.
  void count();
  /// For a new puzzle.
  void forget();
  Card card(const shown::Hint& hint);

 private:
  void present(const std::optional<shown::Hint>& hint);
  void apply();
  Card spoiledCard(std::size_t wrongStep);

  Assistant& assistant_;
  std::optional<Board> counted_;
  std::vector<Values> followed_;  ///< What the wrong move struck that the user wants to follow to its dead end.
};

}  // namespace alphametic::ui
