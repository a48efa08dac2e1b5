#pragma once

#include <optional>
#include <string>

#include "ui/drawing/paper_grid.hpp"
#include "ui/views/board/board_view.hpp"

namespace alphametic::ui {

/// The puzzle as on paper, with its carries. When a long sum scrolls, its carries and result stay in view.
class SumDrawing : public BoardView {
 public:
  SumDrawing(wxWindow* parent, BoardSource& source) : BoardView(parent, "Sum", source) {}

  /// In less than this, the sum scrolls sideways. It needs a puzzle.
  double leastWidth() const;

 protected:
  void draw(Canvas& canvas, const Rect& area) override;
  std::optional<Variable> variableAt(Point point) const override;
  const Paper& paper() const { return source().paper(); }
  const PaperGrid& grid() const { return grid_; }
  std::optional<std::size_t> lineAt(Point point) const;
  std::optional<Rect> bandOn(std::size_t line, std::size_t column) const;

 private:
  static constexpr double captionMargin = 6;
  static constexpr double roomForRanges = 7;    ///< Times the size of ordinary text.
  static constexpr double smallestLine = 1.45;  ///< Times the size of ordinary text.

  Size arrange(Size space) override;
  void redrawVariable(Variable variable) override;
  void highlightMoved() override;
  Point offsetOf(std::size_t line) const;
  Rect cellRect(std::size_t line, int place) const;
  void drawLine(Canvas& canvas, std::size_t line, const Highlight& highlight, const Rect& area) const;
  /// The ranges that reasoning has found for the numbers on a line.
  void drawRanges(Canvas& canvas, std::size_t line, const Highlight& highlight) const;
  void drawMark(Canvas& canvas, const Paper::Mark& mark, const Rect& cell, bool isCarry, bool isSupposed) const;

  PaperGrid grid_;
  std::string caption_;
  Size captionSize_;
  std::size_t firstPinned_ = SIZE_MAX;
};

}  // namespace alphametic::ui
