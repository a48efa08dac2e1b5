#pragma once

#include <optional>
#include <vector>

#include "ui/views/board/board_view.hpp"
#include "ui/views/board/candidate_layout.hpp"

namespace alphametic::ui {

/// Draws a row of candidates for every letter, and one for the blank or carry in hand.
class CandidateTable : public BoardView {
 public:
  using Slot = CandidateSlot;

  CandidateTable(wxWindow* parent, BoardSource& source) : BoardView(parent, "Candidates", source) {}

  std::optional<Variable> variableAt(Point point) const override;
  /// Where they are, or would be if it were in hand.
  std::vector<Slot> slotsOf(Variable variable) const;
  Rect namePlace(Variable variable) const { return layout_.name(variable); }
  /// The slot that shows a value, or the nearest.
  std::optional<Slot> slotOf(Variable variable, int value) const;

 protected:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  void redrawVariable(Variable variable) override { redraw(layout_.row(variable)); }
  bool hasRow(Variable variable) const {
    return source().structure().isLetter(variable) || source().inHand() == variable;
  }
  /// Covers what was there.
  void drawSlot(Canvas& canvas, const Slot& slot, CandidateLook look) const;

 private:
  void highlightMoved() override { Refresh(); }
  void drawRow(Canvas& canvas, Variable variable, const Highlight& highlight) const;
  double fontSize() const;
  Rect chipIn(const Slot& slot) const;

  CandidateLayout layout_;
};

}  // namespace alphametic::ui
