#pragma once

#include <optional>

#include "ui/controllers/editor/puzzle_editor.hpp"
#include "ui/drawing/paper_grid.hpp"
#include "ui/views/kit/drawn_view.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// The figure that is being copied, on squares that take letters, digits and blanks.
class SquaredPaper final : public DrawnView {
 public:
  SquaredPaper(wxWindow* parent, PuzzleEditor& editor);
  void update();
  Rect rectOf(FigureDraft::Square square) const;

 private:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  bool hasOwnCursor() const override { return true; }
  void drawSquares(Canvas& canvas) const;
  /// The number on a line that is nearest to a place across it.
  std::optional<std::size_t> numberAt(std::size_t line, double x) const;
  void click(Point point);
  void move(Direction direction);
  void enter(const std::string& typed);

  PuzzleEditor& editor_;
  FigureDraft figure_;
  FigureDraft::Layout layout_;
  PaperGrid grid_;
};

}  // namespace alphametic::ui
