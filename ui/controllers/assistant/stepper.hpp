#pragma once

#include <memory>

#include "ui/controllers/assistant/workspace.hpp"

namespace alphametic::ui {

/// Has the solver make its steps, and goes through those that were made or could be.
class Stepper {
 public:
  explicit Stepper(Workspace& work) : work_(work) {}

  void step();
  void toggleRun();
  /// While running, the view calls this at the chosen speed.
  void tick();

  void listAvailable();
  /// Applies the selected one of the available steps.
  void applySelected();

  /// The history, or the available steps while those are on show.
  const std::shared_ptr<StepList>& list() const {
    return work_.listing() != nullptr ? work_.listing()->list : work_.document().history();
  }
  void selectRow(std::size_t row);
  void setRowOpen(std::size_t row, bool open);
  void openCase(std::size_t row);

 private:
  void playAndTidy(WordedStep step, bool startsMove);

  Workspace& work_;
  bool runHasMove_ = false;  ///< The steps of one run are one move.
};

}  // namespace alphametic::ui
