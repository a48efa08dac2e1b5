#pragma once

#include <span>
#include <vector>

#include "ui/print/pages.hpp"
#include "ui/print/puzzle_panel.hpp"

namespace alphametic::ui {

/// Whether a puzzle is only its boxes, and narrow enough to share a row with others.
bool isSmall(const Pages& pages, const PuzzlePanel& panel);

/// Sets small puzzles in rows, as many abreast as fit. With `answers`, one for each, every page ends in a strip of its
/// own answers to cut off.
std::vector<Placement> printSmallPuzzles(Pages& pages, std::span<const PuzzlePanel> panels,
                                         std::span<const Text> answers);

}  // namespace alphametic::ui
