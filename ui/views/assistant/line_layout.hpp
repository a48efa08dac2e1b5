#pragma once

#include <optional>
#include <vector>

#include "ui/controllers/assistant/walkthrough.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// Where the parts of one line of a walkthrough go, with one page of its table. The line's top is at 0.
struct LineLayout {
  struct Cell {
    Text text;
    Rect place;
  };
  struct Row {
    Rect place;
    std::vector<Cell> cells;
  };

  LineLayout(const Walkthrough& walkthrough, std::size_t line, double width);

  static Font wordsFont();
  static Font cellFont();

  std::size_t firstRow = 0;
  Rect sentence;  ///< With its number and margins.
  Rect words;
  Row headings;
  std::vector<Row> rows;
  std::optional<Rect> pager;  ///< Below a table of several pages.
  Size size;

 private:
  void addTable(const Walkthrough& walkthrough, std::size_t line);
};

}  // namespace alphametic::ui
