#pragma once

#include <vector>

#include "alphametic/columns/paper.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// Where a Paper's lines and cells go in a space. The figures of a system stand side by side when that makes them
/// larger.
class PaperGrid {
 public:
  PaperGrid() = default;
  /// The height of a line of letters is kept between `smallest` and `largest`, so the result may overflow the space.
  PaperGrid(const Paper& paper, Size space, double smallest, double largest);

  /// The height of a line of letters.
  double unit() const { return unit_; }
  Size size() const { return size_; }
  /// A line's cells and its label together.
  const Rect& line(std::size_t index) const { return lines_[index]; }
  Rect cell(std::size_t index, int place) const;
  Rect label(std::size_t index) const;

  /// Draws a line's label, or the line itself if it is a rule. `offset` moves it from where the grid has it.
  void drawFrame(Canvas& canvas, const Paper::Line& line, std::size_t index, Point offset,
                 const Palette& palette) const;

 private:
  double unit_ = 1;
  double labelWidth_ = 0;
  Size size_;
  std::vector<Rect> lines_;
};

}  // namespace alphametic::ui
