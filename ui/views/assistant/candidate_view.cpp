#include "ui/views/assistant/candidate_view.hpp"

#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {

CandidateView::CandidateView(wxWindow* parent, Assistant& assistant) : CandidateTable(parent, assistant) {
  // GTK sends a second quick click as a press and then as a double click, which wxWidgets reduces to the latter.
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event, Prod::Kind::select); });
  for (const auto& type : {wxEVT_RIGHT_DOWN, wxEVT_RIGHT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event, Prod::Kind::discard); });
  observePuzzle();
}

Size CandidateView::arrange(Size space) {
  if (!assistant().hasPuzzle()) return {};
  if (const SharedModel& model = assistant().document().model(); std::exchange(arrangedFor_, model) != model) {
    cursorRow_ = {};
    const Board& board = assistant().board();
    cursorValue_ = board.size() == 0 || board[cursorRow_].empty() ? 0 : board[cursorRow_].min();
  }
  describeCursor();
  return CandidateTable::arrange(space);
}

void CandidateView::draw(Canvas& canvas, const Rect& area) {
  CandidateTable::draw(canvas, area);
  if (!assistant().hasPuzzle() || assistant().structure().names.empty() || !HasFocus() || !usesKeyboard_) return;
  if (const auto slot = slotOf(cursorRow_, cursorValue_)) {
    if (slot->isRange) drawSlot(canvas, {slot->rect, cursorValue_}, assistant().board()[cursorRow_], false, false);
    canvas.outline(slot->rect, palette().accent, slot->rect.height * 0.2, 2.5);
  }
}

void CandidateView::redrawVariable(Variable variable) {
  CandidateTable::redrawVariable(variable);
  if (variable == cursorRow_) describeCursor();
}

void CandidateView::click(const wxMouseEvent& event, Prod::Kind kind) {
  SetFocus();
  const Point point = pointOf(event);
  const auto variable = assistant().hasPuzzle() ? variableAt(point) : std::nullopt;
  if (!variable) return;
  usesKeyboard_ = false;
  for (const Slot& slot : slotsOf(*variable)) {
    if (!slot.rect.contains(point)) continue;
    // The second half of a double click would ask why the digit that the first discarded has gone.
    if (event.ButtonDClick() && *variable == cursorRow_ && slot.value == cursorValue_) return;
    moveCursor(*variable, slot.value);
    return slot.isRange ? offerValues(*variable, kind, event.GetPosition())
                        : assistant().press({kind, *variable, slot.value});
  }
}

void CandidateView::offerValues(Variable variable, Prod::Kind kind, wxPoint point) {
  constexpr int perMenu = 20;
  const Candidates& standing = assistant().board()[variable];
  MenuItems groups;
  for (const int value : standing) {
    if (groups.empty() || std::ssize(groups.back().items) == perMenu) groups.push_back({"From " + numberText(value)});
    groups.back().items.push_back(
        {fmt::format("{} {}", kind == Prod::Kind::select ? "Choose" : "Discard", numberText(value)),
         {},
         [this, model = arrangedFor_, prod = Prod{kind, variable, value}] {
           if (model == arrangedFor_) assistant().press(prod);
         }});
  }
  popUp(this, groups.size() == 1 ? groups.front().items : groups, point);
}

Candidates CandidateView::stopsOf(Variable variable) const {
  const Candidates& start = assistant().model().rules().start()[variable];
  const Candidates& standing = assistant().board()[variable];
  const std::vector<Slot> slots = slotsOf(variable);
  return standing.empty() || std::ssize(slots) == start.size() ? start : standing;
}

void CandidateView::moveCursor(Variable variable, int value) {
  redrawVariable(std::exchange(cursorRow_, variable));
  const Candidates stops = stopsOf(variable);
  cursorValue_ = stops.min();
  for (const int stop : stops)
    cursorValue_ = std::abs(stop - value) < std::abs(cursorValue_ - value) ? stop : cursorValue_;
  redrawVariable(variable);
  if (const auto slot = slotOf(variable, cursorValue_); slot && usesKeyboard_) reveal(slot->rect);
  assistant().hover(variable);
}

void CandidateView::moveCursor(Direction direction) {
  const std::size_t rows = assistant().structure().names.size();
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

void CandidateView::goTo(Variable variable, std::optional<int> value) {
  usesKeyboard_ = true;
  const Candidates& standing = assistant().board()[variable];
  moveCursor(variable, value.value_or(standing.empty() ? 0 : standing.min()));
  SetFocus();
}

bool CandidateView::onKey(const wxKeyEvent& event) {
  if (!assistant().hasPuzzle() || assistant().structure().names.empty() || event.HasModifiers()) return false;
  const int key = event.GetKeyCode();
  const auto named = assistant().structure().findLetter(typedCharacter(event));
  const auto direction = arrowOf(event);
  const auto digit = typedDigit(event);
  const bool selects = key == WXK_RETURN || key == WXK_NUMPAD_ENTER || key == WXK_SPACE;
  const bool discards = key == WXK_DELETE || key == WXK_NUMPAD_DELETE || key == WXK_BACK;
  if (!named && !direction && !digit && !selects && !discards) return false;

  usesKeyboard_ = true;
  if (named) {
    goTo(*named);
  } else if (direction) {
    moveCursor(*direction);
  } else {
    moveCursor(cursorRow_, digit.value_or(cursorValue_));
    if (!digit) assistant().press({selects ? Prod::Kind::select : Prod::Kind::discard, cursorRow_, cursorValue_});
  }
  return true;
}

void CandidateView::describeCursor() {
  const Structure& structure = assistant().structure();
  if (structure.names.empty()) return;
  const Candidates& standing = assistant().board()[cursorRow_];
  const Text row = structure.isCarry(cursorRow_)
                       ? say("{name}, the carry into {column}",
                             {{"name", structure.nameOf(cursorRow_)},
                              {"column", columnName(structure, structure.columnEnteredBy(cursorRow_))}})
                       : structure.nameOf(cursorRow_);
  const std::string_view state = !standing.contains(cursorValue_) ? "gone" : (standing.solved() ? "solved" : "open");
  const Text left = standing.empty() ? Text("none") : valuesText(standing, "and");
  const bool isSupposed = assistant().spotlight().isUnproven(assistant().board(), cursorRow_, cursorValue_);
  const Text spoken = say(isSupposed ? "{row}, {value}, {state} under a supposition. Candidates: {left}."
                                     : "{row}, {value}, {state}. Candidates: {left}.",
                          {{"row", row}, {"value", cursorValue_}, {"state", state}, {"left", left}});
  setAccessibleName(this, spoken.plain());
}

}  // namespace alphametic::ui
