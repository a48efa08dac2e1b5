#pragma once

#include "ui/drawing/paper_grid.hpp"
#include "ui/views/assistant/board_view.hpp"

namespace alphametic::ui {

/// The puzzle as on paper, with its carries. When a long sum scrolls, its carries and result stay in view.
class SumView final : public BoardView {
 public:
  SumView(wxWindow* parent, Assistant& assistant);

  /// In less than this, the sum scrolls sideways. It needs a puzzle.
  double leastWidth() const;

  /// A letter or carry was clicked.
  framework::Signal<Variable> picked;

 private:
  static constexpr double captionMargin = 6;
  static constexpr double smallestLine = 1.45;  ///< Times the size of ordinary text.

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  void redrawVariable(Variable variable) override;
  std::optional<Variable> variableAt(Point point) const override;
  void spotlightMoved() override;

  const Paper& paper() const { return assistant().document().paper(); }
  Point offsetOf(std::size_t line) const;
  Rect cellRect(std::size_t line, int place) const;
  std::optional<std::size_t> lineAt(Point point) const;
  std::optional<Rect> bandOn(std::size_t line, std::size_t column) const;
  void drawLine(Canvas& canvas, std::size_t line, const Spotlight& spotlight, const Rect& area) const;
  void drawMark(Canvas& canvas, const Paper::Mark& mark, const Rect& cell, bool isCarry, bool isSupposed) const;
  void click(Point point);

  PaperGrid grid_;
  std::string caption_;
  Size captionSize_;
  std::size_t firstPinned_ = SIZE_MAX;
};

}  // namespace alphametic::ui
