#pragma once

#include <span>
#include <string>
#include <vector>

#include "alphametic/columns/structure.hpp"
#include "alphametic/maker/secret.hpp"
#include "ui/drawing/paper_grid.hpp"
#include "ui/print/pages.hpp"

namespace alphametic::ui {

/// The height of a line to write in. It makes a box 10 mm high.
constexpr double workUnit = 32;

/// One puzzle on a worksheet, with room to work. It is told nothing of the answer.
struct PuzzlePanel {
  const Structure& structure;
  std::string heading;
  std::string remark;
  std::vector<int> letterOrder;
  bool grid = false;
  bool namesCarries = false;  ///< Its worked solution calls some of them by name.
  bool hasSeveralSolutions = false;

  /// Beside blanks alone, they would look like more digits to find.
  bool hasCarryBoxes() const { return !structure.carries.empty() && (namesCarries || !structure.letters.empty()); }
};

Paper paperToWorkOn(const PuzzlePanel& panel);
/// Boxes take the place of the letters, blanks and carries.
void printBoxes(Canvas& canvas, const PuzzlePanel& panel, const Paper& paper, const PaperGrid& grid, Point corner);

/// The order in which a puzzle page lists the letters: that of the alphabet, unless it is that of their digits too.
std::vector<int> listingOrder(const Puzzle& puzzle, const std::vector<Assignment>& solutions);

/// Returns its place on the present page.
Rect printPanel(Pages& pages, const PuzzlePanel& panel);

/// A box for each letter of the message, above its clue, and the numbered alphabet.
void printSecret(Pages& pages, const Secret& secret, std::span<const Puzzle> puzzles);

}  // namespace alphametic::ui
