#pragma once

#include "alphametic/study/user_move.hpp"
#include "ui/controllers/assistant/explainer.hpp"
#include "ui/controllers/assistant/guessing.hpp"
#include "ui/controllers/assistant/opener.hpp"

namespace alphametic::ui {

/// The user's clicks on candidates, and taking moves back.
class Moves {
 public:
  Moves(Workspace& work, Opener& opener, Explainer& explainer, Guessing& guessing)
      : work_(work), opener_(opener), explainer_(explainer), guessing_(guessing) {}

  /// A left or right click on a candidate. On one that has gone, it asks why.
  void press(UserMove click);
  /// A digit typed into a box. It takes the place of one that has just been supposed there.
  void fill(Variable blank, int digit);
  /// Empties a blank that the last move filled, and otherwise says why it has its digit.
  void clear(Variable blank);
  void undo();
  void redo();
  void restart() { work_.rewindBefore(0); }

 private:
  bool wasFilledLast(Variable blank) const;
  /// Undoes or redoes the taking back of a mark.
  void turnTo(SavedWork (*draft)(SavedWork), const char* news);

  Workspace& work_;
  Opener& opener_;
  Explainer& explainer_;
  Guessing& guessing_;
};

}  // namespace alphametic::ui
