#pragma once

#include <wx/stopwatch.h>
#include <wx/timer.h>

#include <optional>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "ui/controllers/play/play.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// The Play screen's board: a box for each letter. A digit takes its letter's place, and the letter moves below the
/// box.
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
  void drawCarry(Canvas& canvas, const Box& box) const;
  void drawUnderLetter(Canvas& canvas, const Box& box, Variable letter) const;
  /// For pencil marks, for a hint's reason that needs them, and on a solved board.
  bool wantsCarries() const;
  std::optional<int> knownCarry(Variable carry) const;
  Rect columnRect(int number) const;
  void update();
  void click(const wxMouseEvent& event);

  Play& play_;
  Paper paper_;
  std::vector<Box> boxes_;
  std::vector<Rect> lines_;
  double unit_ = 1;
  bool showsCarries_ = false;
  std::size_t cursor_ = 0;
  bool showsCursor_ = false;
  wxTimer confettiTimer_;
  wxStopWatch sinceWin_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
