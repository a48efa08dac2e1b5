#pragma once

#include <string>

#include "alphametic/columns/paper.hpp"
#include "ui/controllers/puzzle_list.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// A puzzle drawn as in a book, above its grade or how far the work on it has come.
class PuzzleCard {
 public:
  explicit PuzzleCard(const PuzzleList::Item& item);
  void draw(Canvas& canvas, const PuzzleList::Item& item, const Rect& place) const;

 private:
  Paper paper_;          ///< Empty for one that is too long to draw.
  std::string clauses_;  ///< What it says beside its figures.
};

}  // namespace alphametic::ui
