#pragma once

#include <span>
#include <string>
#include <vector>

#include "alphametic/columns/structure.hpp"
#include "alphametic/maker/secret.hpp"
#include "ui/print/pages.hpp"

namespace alphametic::ui {

/// One puzzle on a worksheet, with room to work. It is told nothing of the answer.
struct PuzzlePanel {
  const Structure& structure;
  std::string heading;
  std::string remark;
  std::vector<int> letterOrder;
  bool grid = false;
  bool namesCarries = false;  ///< Its worked solution calls some of them by name.
};

/// The order in which a puzzle page lists the letters: that of the alphabet, unless it is that of their digits too.
std::vector<int> listingOrder(const Puzzle& puzzle, const std::vector<Assignment>& solutions);

/// Returns its place on the present page.
Rect printPanel(Pages& pages, const PuzzlePanel& panel);

/// A box for each letter of the message, above its clue, and the numbered alphabet.
void printSecret(Pages& pages, const Secret& secret, std::span<const Puzzle> puzzles);

}  // namespace alphametic::ui
