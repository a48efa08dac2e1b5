#pragma once

#include <optional>
#include <vector>

#include "ui/controllers/card.hpp"
#include "ui/views/board/board_view.hpp"
#include "ui/views/board/candidate_layout.hpp"

namespace alphametic::ui {

/// Draws a row of candidates for every letter and carry, and beside them what is supposed and known.
class CandidateTable : public BoardView {
 public:
  using Slot = CandidateLayout::Slot;

  CandidateTable(wxWindow* parent, BoardSource& source) : BoardView(parent, "Candidates", source) {}

  std::optional<Variable> variableAt(Point point) const override { return layout_.variableAt(point); }
  /// In less than this, the table scrolls sideways. It needs a puzzle.
  double leastWidth() const;
  std::vector<Slot> slotsOf(Variable variable) const;
  Rect namePlace(Variable variable) const { return layout_.name(variable); }
  /// The slot that shows a value, or the nearest.
  std::optional<Slot> slotOf(Variable variable, int value) const;

 protected:
  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  void redrawVariable(Variable variable) override { redraw(layout_.row(variable)); }
  void drawSlot(Canvas& canvas, const Slot& slot, const Candidates& standing, bool isStruck, bool isAssumed) const;

 private:
  struct Note {
    Text text;
    Tone tone = Tone::plain;  ///< Plain for a heading.
  };

  void highlightMoved() override;
  void drawRow(Canvas& canvas, Variable variable, const Highlight& highlight) const;

  CandidateLayout layout_;
  std::vector<Note> notes_;
};

}  // namespace alphametic::ui
