#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// The proportions of a figure, in heights of a letter's cell.
struct Ruling {
  double cell = 1.15;  ///< Its width.
  double word = 1;     ///< With any room below the cell.
  double carries = 0.62;
  double rule = 0.22;
};

/// For a figure that is only read.
constexpr Ruling bookRuling{.cell = 0.8};

/// For playing: a letter has a tile, and room for its digit beneath.
constexpr Ruling playRuling(bool hasLetters) {
  return {.cell = 1.16, .word = hasLetters ? 1.6 : 1.16, .carries = 0.5, .rule = 0.3};
}

/// The one drawing of a figure: where a Paper's lines and cells go in a space. The figures of a system stand side by
/// side when that makes them larger.
class PaperGrid {
 public:
  PaperGrid() = default;
  /// The height of a line of letters is kept between `smallest` and `largest`, so the result may overflow the space.
  PaperGrid(const Paper& paper, Size space, double smallest, double largest, Ruling ruling = {});

  /// The height of a line of letters.
  double unit() const { return unit_; }
  Size size() const { return size_; }
  /// A line's cells and its label together.
  const Rect& line(std::size_t index) const { return lines_[index]; }
  Rect cell(std::size_t index, int place) const;
  Rect label(std::size_t index) const;

  /// A division's bracket as a chain of points, or none.
  std::vector<Point> bracketOf(const Paper::Line& line, std::size_t index) const;
  Rect ruleOf(const Paper::Line& line, std::size_t index) const;
  Font labelFont(const Paper::Line& line) const;
  double thickness() const { return std::max(1.0, std::round(unit_ / 24)); }

  /// Draws a line's label, or the line itself if it is a rule. `offset` moves it from where the grid has it.
  void drawFrame(Canvas& canvas, const Paper::Line& line, std::size_t index, Point offset,
                 const Palette& palette) const;

  /// A letter, digit or sign as it is printed, or the box of a blank.
  void drawMark(Canvas& canvas, const Paper::Mark& mark, const Rect& cell, const Palette& palette) const;
  /// All of a figure that nobody has written on.
  void draw(Canvas& canvas, const Paper& paper, Point offset, const Palette& palette) const;
  /// In Play, the square that a letter or blank stands on.
  Rect tileIn(const Rect& cell) const { return {std::round(cell.centre().x - unit_ / 2), cell.y, unit_, unit_}; }
  Rect boxIn(const Rect& cell) const;
  Font font() const { return bold(unit_ * 0.68); }

 private:
  Ruling ruling_;
  double unit_ = 1;
  double labelWidth_ = 0;
  Size size_;
  std::vector<Rect> lines_;
};

}  // namespace alphametic::ui
