#include "ui/views/learn/lesson_board.hpp"

#include <optional>

namespace alphametic::ui {

LessonSum::LessonSum(wxWindow* parent, Learn& learn) : SumDrawing(parent, learn) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_RIGHT_DOWN}) {
    Bind(type, [this, &learn](wxMouseEvent& event) {
      const auto variable = learn.hasPuzzle() ? variableAt(pointOf(event)) : std::nullopt;
      if (!variable) return;
      const auto slot = carrySlotAt(pointOf(event));
      if (!slot || slot->isRange) return picked.notify(*variable);
      learn.press({event.LeftDown() ? UserMove::Kind::select : UserMove::Kind::discard, *variable, slot->value});
    });
  }
  observePuzzle();
}

LessonCandidates::LessonCandidates(wxWindow* parent, Learn& learn) : CandidateCursor(parent, learn), learn_(learn) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN, wxEVT_RIGHT_DCLICK}) {
    Bind(type, [this](wxMouseEvent& event) {
      click(pointOf(event), event.GetButton() == wxMOUSE_BTN_LEFT ? UserMove::Kind::select : UserMove::Kind::discard);
    });
  }
  observePuzzle();
}

void LessonCandidates::start() {
  // A ring round one digit would look like a hint.
  goTo(learn_.exercise().goal().value_or(Values{}).variable, std::nullopt, false);
  learn_.hover(std::nullopt);
}

void LessonCandidates::draw(Canvas& canvas, const Rect& area) {
  CandidateTable::draw(canvas, area);
  drawCursor(canvas);
}

void LessonCandidates::click(Point point, UserMove::Kind kind) {
  const auto variable = learn_.hasPuzzle() ? variableAt(point) : std::nullopt;
  if (!variable) return;
  setUsesKeyboard(false);
  for (const Slot& slot : slotsOf(*variable)) {
    if (slot.rect.contains(point) && !slot.isRange) return learn_.press({kind, *variable, slot.value});
  }
}

bool LessonCandidates::onKey(const wxKeyEvent& event) {
  if (!learn_.hasPuzzle() || event.HasModifiers()) return false;
  const auto kind = moveOfKey(event);
  if (!kind) return moveCursorByKey(event);
  setUsesKeyboard(true);
  learn_.press({*kind, cursorRow(), cursorValue()});
  return true;
}

}  // namespace alphametic::ui
