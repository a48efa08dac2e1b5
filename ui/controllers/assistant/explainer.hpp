#pragma once

#include <functional>
#include <string>

#include "ui/controllers/assistant/stepper.hpp"

namespace alphametic::ui {

/// Puts the worked solution, or the answer to "why not?", on show.
class Explainer {
 public:
  Explainer(Workspace& work, Stepper& steps) : work_(work), steps_(steps) {}

  /// Shows the worked solution from the beginning, or leaves it.
  void toggleWorkedSolution();
  /// From the board, it takes the user's own moves on trust, and says so.
  void showWorkedSolution(bool isFromBoard);
  /// Replaces an abridged walkthrough with all of it.
  void showWhole();
  void askWhyNot(Variable variable, int value);
  /// Passes on the worked solution that is on show, or else the brief one from the beginning. Only Escape stops that.
  void exportMarkdown(std::function<void(const std::string&)> receive);

 private:
  Workspace& work_;
  Stepper& steps_;
};

}  // namespace alphametic::ui
