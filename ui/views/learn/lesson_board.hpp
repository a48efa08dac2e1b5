#pragma once

#include "ui/controllers/learn/learn.hpp"
#include "ui/views/board/candidate_cursor.hpp"
#include "ui/views/board/sum_drawing.hpp"

namespace alphametic::ui {

/// A lesson's sum. Its carries take both clicks.
class LessonSum final : public SumDrawing {
 public:
  LessonSum(wxWindow* parent, Learn& learn);

  /// A letter, blank or carry was clicked.
  framework::Signal<Variable> picked;
};

/// A lesson's candidates, with the Assistant's clicks and keys for selecting and discarding.
class LessonCandidates final : public CandidateCursor {
 public:
  LessonCandidates(wxWindow* parent, Learn& learn);
  /// Takes the focus, with the cursor in the row that is asked about but not yet on show.
  void start();

 private:
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  void click(Point point, UserMove::Kind kind);

  Learn& learn_;
};

}  // namespace alphametic::ui
