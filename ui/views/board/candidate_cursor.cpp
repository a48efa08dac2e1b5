#include "ui/views/board/candidate_cursor.hpp"

#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {

std::optional<UserMove::Kind> moveOfKey(const wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER || key == WXK_SPACE) return UserMove::Kind::select;
  if (key == WXK_DELETE || key == WXK_NUMPAD_DELETE || key == WXK_BACK) return UserMove::Kind::discard;
  return std::nullopt;
}

Size CandidateCursor::arrange(Size space) {
  if (!source().hasPuzzle()) return {};
  const SharedModel before = std::exchange(arrangedFor_, source().sharedModel());
  // A note, or a digit that is brought back, gives the same puzzle a new model.
  if (!before || (before != arrangedFor_ && before->puzzle() != arrangedFor_->puzzle())) {
    cursorRow_ = {};
    const Board& board = source().board();
    cursorValue_ = board.size() == 0 || board[cursorRow_].empty() ? 0 : board[cursorRow_].min();
    cursorWasReset();
  }
  describeCursor();
  return CandidateTable::arrange(space);
}

void CandidateCursor::drawCursor(Canvas& canvas) const {
  if (!source().hasPuzzle() || source().structure().names.empty() || !showsFocus() || !usesKeyboard_ ||
      !hasRow(cursorRow_))
    return;
  if (const auto slot = slotOf(cursorRow_, cursorValue_)) {
    if (slot->isRange) drawSlot(canvas, {slot->rect, cursorValue_}, CandidateLook::open);
    canvas.outline(slot->rect, palette().accent, slot->rect.height * 0.28, 2);
  }
}

Candidates CandidateCursor::stopsOf(Variable variable) const {
  const Candidates& start = source().model().rules().start()[variable];
  const Candidates& standing = source().board()[variable];
  const std::vector<Slot> slots = slotsOf(variable);
  return standing.empty() || std::ssize(slots) == start.size() ? start : standing;
}

void CandidateCursor::moveCursor(Variable variable, int value) {
  redrawVariable(std::exchange(cursorRow_, variable));
  source().takeInHand(source().structure().isLetter(variable) ? std::nullopt : std::optional(variable));
  const Candidates stops = stopsOf(variable);
  cursorValue_ = stops.min();
  for (const int stop : stops)
    cursorValue_ = std::abs(stop - value) < std::abs(cursorValue_ - value) ? stop : cursorValue_;
  redrawVariable(variable);
  if (const auto slot = slotOf(variable, cursorValue_); slot && usesKeyboard_) reveal(slot->rect);
  source().hover(variable);
}

void CandidateCursor::moveCursor(Direction direction) {
  const std::size_t rows = source().structure().names.size();
  if (direction == Direction::up || direction == Direction::down) {
    return moveCursor(framework::variableAt((indexOf(cursorRow_) + (direction == Direction::up ? rows - 1 : 1)) % rows),
                      cursorValue_);
  }
  int next = cursorValue_;
  for (const int stop : stopsOf(cursorRow_)) {
    if (direction == Direction::left ? stop < cursorValue_ : stop > cursorValue_ && next == cursorValue_) next = stop;
  }
  moveCursor(cursorRow_, next);
}

void CandidateCursor::redrawVariable(Variable variable) {
  CandidateTable::redrawVariable(variable);
  if (variable == cursorRow_) describeCursor();
}

void CandidateCursor::goTo(Variable variable, std::optional<int> value, bool isByKeyboard) {
  if (source().structure().names.empty()) return;
  cursorWasReset();
  usesKeyboard_ = isByKeyboard;
  const Candidates& standing = source().board()[variable];
  moveCursor(variable, value.value_or(standing.empty() ? 0 : standing.min()));
  SetFocus();
}

bool CandidateCursor::moveCursorByKey(const wxKeyEvent& event) {
  const auto named = source().structure().findLetter(typedCharacter(event));
  const auto direction = arrowOf(event);
  const auto digit = typedDigit(event);
  if (!named && !direction && !digit) return false;
  cursorWasReset();
  usesKeyboard_ = true;
  if (named) {
    goTo(*named);
  } else {
    direction ? moveCursor(*direction) : moveCursor(cursorRow_, digit.value_or(0));
  }
  return true;
}

Text CandidateCursor::cursorText() const {
  const Structure& structure = source().structure();
  const Candidates& standing = source().board()[cursorRow_];
  const Text row = structure.isCarry(cursorRow_)
                       ? say("{name}, the carry into {column}",
                             {{"name", structure.nameOf(cursorRow_)},
                              {"column", columnName(structure, structure.columnEnteredBy(cursorRow_))}})
                       : say("{Name}", {{"name", nameText(structure, cursorRow_)}});
  const std::string_view state = !standing.contains(cursorValue_) ? "gone" : (standing.solved() ? "solved" : "open");
  const Text left = standing.empty() ? Text("none") : valuesText(standing, "and");
  const bool isSupposed = source().highlight().isUnproven(source().board(), cursorRow_, cursorValue_);
  return say(isSupposed ? "{row}, {value}, {state} under a supposition. Candidates: {left}."
                        : "{row}, {value}, {state}. Candidates: {left}.",
             {{"row", row}, {"value", cursorValue_}, {"state", state}, {"left", left}});
}

void CandidateCursor::describeCursor() {
  if (!source().structure().names.empty()) setAccessibleName(this, cursorText().plain());
}

}  // namespace alphametic::ui
