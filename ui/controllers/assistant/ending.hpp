#pragma once

#include "alphametic/profile/profile.hpp"
#include "ui/controllers/assistant/explainer.hpp"
#include "ui/controllers/assistant/opener.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

/// Looks back on a solved puzzle, and finds the next.
class Ending {
 public:
  Ending(Workspace& work, Opener& opener, Explainer& explainer) : work_(work), opener_(opener), explainer_(explainer) {}

  /// For a solved board.
  Card card();
  /// Opens a library puzzle that is not yet solved: of this one's grade or, if `isHarder` or none is left, the next.
  void openNextPuzzle(bool isHarder);

 private:
  Workspace& work_;
  Opener& opener_;
  Explainer& explainer_;
};

}  // namespace alphametic::ui
