#pragma once

#include <wx/stopwatch.h>
#include <wx/timer.h>

#include <optional>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "alphametic/game/column_trial.hpp"
#include "ui/controllers/play/play.hpp"
#include "ui/drawing/paper_grid.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// The Play screen's board. A letter stays on its tile, and its digit goes beneath it; a blank is filled in place.
class BoxesView final : public DrawnView {
 public:
  BoxesView(wxWindow* parent, Play& play);

  /// Moves the cursor to the next box. False at the edge of the board.
  bool moveCursor(Direction direction);
  /// Selects the letter under the cursor.
  void pressCursor();
  /// The arrow keys: moves on from the selected letter, and selects the next.
  void selectTowards(Direction direction);
  /// The cursor shows apart from the selection only for a gamepad.
  void showCursor(bool shown);

 private:
  struct Box {
    Paper::Mark mark;
    std::size_t line = 0;
    bool isCarry = false;
    Rect rect;
  };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool hasOwnCursor() const override { return true; }
  void drawLetter(Canvas& canvas, const Box& box) const;
  void drawCarry(Canvas& canvas, const Box& box, const PlayPosition& position) const;
  void drawUnderLetter(Canvas& canvas, const Box& box, Variable letter) const;
  void drawBadges(Canvas& canvas, const Box& box, const RunState::Letter& entry) const;
  void drawPencilMarks(Canvas& canvas, Variable variable, const Rect& place) const;
  Rect columnRect(int number) const;
  void update();
  void click(const wxMouseEvent& event);

  Play& play_;
  Paper paper_;
  std::vector<Box> boxes_;
  PaperGrid grid_;
  std::size_t cursor_ = 0;
  bool showsCursor_ = false;
  wxTimer confettiTimer_;
  wxStopWatch sinceWin_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
