#pragma once

#include "alphametic/columns/structure.hpp"
#include "ui/print/pages.hpp"

namespace alphametic::ui {

/// One puzzle on a worksheet, with room to work. It is told nothing of the answer.
struct PuzzlePanel {
  const Structure& structure;
  std::string heading;
  std::string remark;
  std::vector<int> letterOrder;
  bool grid = false;
  bool namesCarries = true;
};

/// The order in which a puzzle page lists the letters: that of the alphabet, unless it is that of their digits too.
std::vector<int> listingOrder(const Puzzle& puzzle, const std::vector<Assignment>& solutions);

/// `usualHeight` is what a panel gets unless its puzzle needs more.
void printPanel(Pages& pages, const PuzzlePanel& panel, double usualHeight);

}  // namespace alphametic::ui
