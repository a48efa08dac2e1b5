#pragma once

#include "ui/views/assistant/candidate_table.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// The table of candidates with a cursor: left-click or Enter selects a value, and right-click or Delete discards it
/// or brings it back. A right-drag, or Shift and the arrows, marks a run to discard.
class CandidateView final : public CandidateTable {
 public:
  CandidateView(wxWindow* parent, Assistant& assistant);

  /// Puts the keyboard's cursor in a variable's row, and takes the focus.
  void goTo(Variable variable, std::optional<int> value = std::nullopt);

  /// Opens the menu of the letter that the cursor is at.
  void offerLetterMenu();

 private:
  /// Where a run began. It ends at the cursor.
  struct Anchor {
    Variable row{};
    int value = 0;
    bool isDragged = false;
  };

  Size arrange(Size space) override;
  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  void redrawVariable(Variable variable) override;

  void click(const wxMouseEvent& event, Prod::Kind kind);
  void drag(const wxMouseEvent& event);
  void extendRun(Direction direction);
  void setAnchor(std::optional<Anchor> anchor);
  /// The candidates that Delete, or letting go, would discard. Empty while no run is marked.
  std::vector<Values> markedRun() const;
  /// Acts on the run, or else on the value at the cursor.
  void discard();
  void offerValues(Variable variable, Prod::Kind kind, wxPoint point);
  /// The values that the cursor can rest on in a row.
  Candidates stopsOf(Variable variable) const;
  void moveCursor(Variable variable, int value);
  void moveCursor(Direction direction);
  void describeCursor();

  SharedModel arrangedFor_;
  Variable cursorRow_{};
  int cursorValue_ = 0;
  std::optional<Anchor> anchor_;
  bool usesKeyboard_ = true;
};

}  // namespace alphametic::ui
