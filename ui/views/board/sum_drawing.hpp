#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/drawing/paper_grid.hpp"
#include "ui/views/board/board_view.hpp"
#include "ui/views/board/figure_ink.hpp"

namespace alphametic::ui {

/// The puzzle as on paper, with its carries. When a long sum scrolls, its carries and result stay in view.
class SumDrawing : public BoardView {
 public:
  SumDrawing(wxWindow* parent, BoardSource& source) : BoardView(parent, "Sum", source) {}

  /// How high a line would be in a space, even if that is too small to read.
  double unitIn(Size space) const;
  std::optional<Variable> variableAt(Point point) const override;
  /// The candidate of an open carry that stands at a point.
  std::optional<CandidateSlot> carrySlotAt(Point point) const;

 protected:
  void draw(Canvas& canvas, const Rect& area) override;
  const Paper& paper() const { return source().paper(); }
  std::optional<std::size_t> lineAt(Point point) const;
  std::optional<Rect> bandOn(std::size_t line, std::size_t column) const;

 private:
  // Times the size of ordinary text.
  static constexpr double roomForRanges = 6;
  static constexpr double smallestLine = 1.25;
  static constexpr double captionMargin = 6;

  /// From `first` up to `end`.
  struct Lines {
    std::size_t first = 0;
    std::size_t end = 0;
  };

  Size arrange(Size space) override;
  void redrawVariable(Variable variable) override;
  void highlightMoved() override;
  double rangesWidth(double whole) const;
  Point offsetOf(std::size_t line) const;
  Rect cellRect(std::size_t line, int place) const;
  /// Of the carries of a figure with rows, only those of the row in hand are.
  bool isShown(const Paper::Line& line, const Highlight& highlight) const;
  /// In a long multiplication a column is in several.
  std::vector<Rect> piecesOf(std::size_t column, Lines lines) const;
  void drawLights(Canvas& canvas, const Highlight& highlight, Lines lines) const;
  void drawLines(Canvas& canvas, const FigureInk& ink, Lines lines, const Rect& area) const;
  /// The ranges that reasoning has found for the numbers on a line.
  void drawRanges(Canvas& canvas, std::size_t line, const Highlight& highlight) const;

  PaperGrid grid_;
  std::string caption_;
  Size captionSize_;
  std::size_t firstPinned_ = SIZE_MAX;
};

}  // namespace alphametic::ui
