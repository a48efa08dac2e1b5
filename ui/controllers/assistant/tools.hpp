#pragma once

#include "ui/controllers/assistant/answer_keeper.hpp"
#include "ui/controllers/assistant/column_inspector.hpp"
#include "ui/controllers/assistant/ending.hpp"
#include "ui/controllers/assistant/hints.hpp"
#include "ui/controllers/assistant/pencil_marks.hpp"
#include "ui/controllers/assistant/pending_looks.hpp"
#include "ui/controllers/assistant/practice.hpp"
#include "ui/controllers/assistant/problem_editor.hpp"
#include "ui/controllers/assistant/solution_list.hpp"
#include "ui/controllers/editor/puzzle_editor.hpp"

namespace alphametic::ui {

/// The Assistant's tools. Each has one job, and knows only those that it is given, which come before it.
struct Tools {
  Tools(Profile& profile, const Post& post)
      : work(profile, post),
        inspector(work, guessing, post),
        pending(work, post),
        editor(work, opener, problem, post) {}

  Workspace work;
  Opener opener{work};
  Stepper steps{work};
  Guessing guessing{work};
  AnswerKeeper answers{work};
  ProblemEditor problem{work, opener};
  Explainer explainer{work, steps};
  Hints hints{work, guessing};
  Moves moves{work, opener, explainer, guessing};
  Practice practice{work, moves, hints};
  PencilMarks marks{work, opener, moves};
  Ending ending{work, opener, explainer};
  SolutionList solutions{work};
  ColumnInspector inspector;
  PendingLooks pending;
  PuzzleEditor editor;

  /// Stops what the user is waiting for, and returns to the present.
  void escape() {
    work.stopWaiting();
    inspector.close();
    pending.setWatched(false);
    work.backToNow();
  }
};

}  // namespace alphametic::ui
