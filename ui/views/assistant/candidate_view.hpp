#pragma once

#include <optional>
#include <vector>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/board/candidate_cursor.hpp"

namespace alphametic::ui {

/// The Assistant's candidates: left-click or Enter selects a value, and right-click or Delete discards it
/// or brings it back. A right-drag, or Shift and the arrows, marks a run to discard.
class CandidateView final : public CandidateCursor {
 public:
  CandidateView(wxWindow* parent, Assistant& assistant);

  /// Opens the menu of the letter that the cursor is at.
  void offerLetterMenu();

 private:
  /// Where a run began. It ends at the cursor.
  struct Anchor {
    Variable row{};
    int value = 0;
    bool isDragged = false;
  };

  void draw(Canvas& canvas, const Rect& area) override;
  bool onKey(const wxKeyEvent& event) override;
  Text cursorText() const override;
  void cursorWasReset() override;

  /// A digit goes straight into the blank in hand, and Backspace takes it out. Returns whether the key was used.
  bool fillsBlank(const wxKeyEvent& event);
  void click(const wxMouseEvent& event, UserMove::Kind kind);
  void drag(const wxMouseEvent& event);
  void extendRun(Direction direction);
  void setAnchor(std::optional<Anchor> anchor);
  /// The candidates that Delete, or letting go, would discard. Empty while no run is marked.
  std::vector<Values> markedRun() const;
  /// Acts on the run, or else on the value at the cursor.
  void discard();
  void offerValues(Variable variable, UserMove::Kind kind, wxPoint point);
  Assistant& assistant_;
  std::optional<Anchor> anchor_;
};

}  // namespace alphametic::ui
