#pragma once

#include <vector>

#include "ui/controllers/board_source.hpp"
#include "ui/drawing/paper_grid.hpp"
#include "ui/views/board/candidate_chip.hpp"

namespace alphametic::ui {

/// Draws what a solver has written on a figure: digits in place of letters and in boxes, and the carries.
class FigureInk {
 public:
  FigureInk(const BoardSource& source, const PaperGrid& grid)
      : source_(source), grid_(grid), highlight_(source.highlight()) {}

  const Highlight& highlight() const { return highlight_; }
  void drawCell(Canvas& canvas, const Paper::Mark& mark, const Rect& cell) const;
  void drawCarry(Canvas& canvas, Variable carry, const Rect& cell) const;
  /// Those of an open carry, beside its name. If they do not fit, one stands for them all.
  std::vector<CandidateSlot> slotsOf(Variable carry, const Rect& cell) const;

 private:
  void drawGround(Canvas& canvas, Variable variable, const Rect& box) const;
  double carrySize() const;

  const BoardSource& source_;
  const PaperGrid& grid_;
  Highlight highlight_;
};

}  // namespace alphametic::ui
