#pragma once

#include "ui/views/assistant/board_view.hpp"
#include "ui/views/assistant/candidate_layout.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// A row of candidates for every letter and carry. Left-click selects a value and right-click discards it.
class CandidateView final : public BoardView {
 public:
  CandidateView(wxWindow* parent, Assistant& assistant);

  /// Puts the keyboard's cursor in a variable's row, and takes the focus.
  void goTo(Variable variable, std::optional<int> value = std::nullopt);
  /// Where a candidate is on the screen, once scrolled into view.
  wxPoint pointOfCandidate(Variable variable, int value);

 private:
  using Slot = CandidateLayout::Slot;
  struct Note {
    std::string text;
    Tone tone = Tone::plain;  ///< Plain for a heading.
  };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  void redrawVariable(Variable variable) override;
  std::optional<Variable> variableAt(Point point) const override { return layout_.variableAt(point); }
  void spotlightMoved() override;

  std::vector<Slot> slotsOf(Variable variable) const;
  /// The slot that shows a value, or the nearest.
  std::optional<Slot> slotOf(Variable variable, int value) const;
  void drawRow(Canvas& canvas, Variable variable, const Spotlight& spotlight) const;
  void drawSlot(Canvas& canvas, const Slot& slot, const Candidates& standing, bool isStruck, bool isAssumed) const;

  void click(const wxMouseEvent& event, Prod::Kind kind);
  void offerValues(Variable variable, Prod::Kind kind, wxPoint point);
  /// The values that the cursor can rest on in a row.
  Candidates stopsOf(Variable variable) const;
  void moveCursor(Variable variable, int value);
  void moveCursor(Direction direction);
  void describeCursor();

  SharedModel arrangedFor_;
  CandidateLayout layout_;
  std::vector<Note> notes_;
  Variable cursorRow_{};
  int cursorValue_ = 0;
  bool usesKeyboard_ = true;
};

}  // namespace alphametic::ui
