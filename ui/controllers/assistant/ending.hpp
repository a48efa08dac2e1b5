#pragma once

#include "alphametic/profile/profile.hpp"
#include "ui/controllers/card.hpp"

namespace alphametic::ui {

class Assistant;

/// Looks back on a solved puzzle, and finds the next.
class Ending {
 public:
  Ending(Assistant& assistant, const Profile& profile) : assistant_(assistant), profile_(profile) {}

  /// For a solved board.
  Card card();
  /// Opens a library puzzle that is not yet solved: of this one's grade or, if `isHarder` or none is left, the next.
  void openNextPuzzle(bool isHarder);

 private:
  Assistant& assistant_;
  const Profile& profile_;
};

}  // namespace alphametic::ui
