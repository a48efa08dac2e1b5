#include "ui/views/assistant/candidate_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/text/conditions.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/assistant/condition_commands.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {

CandidateView::CandidateView(wxWindow* parent, Assistant& assistant)
    : CandidateCursor(parent, assistant), assistant_(assistant) {
  // GTK sends a second quick click as a press and then as a double click, which wxWidgets reduces to the latter.
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event, UserMove::Kind::select); });
  for (const auto& type : {wxEVT_RIGHT_DOWN, wxEVT_RIGHT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event, UserMove::Kind::discard); });
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    event.Skip();
    if (anchor_ && anchor_->isDragged) event.RightIsDown() ? drag(event) : setAnchor(std::nullopt);
  });
  Bind(wxEVT_RIGHT_UP, [this](wxMouseEvent& event) {
    if (!anchor_ || !anchor_->isDragged) return;
    drag(event);
    discard();
  });
  Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
    anchor_&& event.GetKeyCode() == WXK_ESCAPE ? setAnchor(std::nullopt) : event.Skip();
  });
  Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
    event.Skip();
    setAnchor(std::nullopt);
  });
  observePuzzle();
}

void CandidateView::cursorWasReset() {
  if (std::exchange(anchor_, std::nullopt)) Refresh();
}

void CandidateView::draw(Canvas& canvas, const Rect& area) {
  CandidateTable::draw(canvas, area);
  for (const Values& gone : markedRun()) {
    for (const Slot& slot : slotsOf(gone.variable)) {
      if (gone.values.contains(slot.value)) drawSlot(canvas, slot, CandidateLook::struck);
    }
  }
  drawCursor(canvas);
}

void CandidateView::click(const wxMouseEvent& event, UserMove::Kind kind) {
  SetFocus();
  const Point point = pointOf(event);
  const auto variable = assistant_.hasPuzzle() ? variableAt(point) : std::nullopt;
  if (!variable) return;
  setUsesKeyboard(false);
  setAnchor(std::nullopt);
  if (namePlace(*variable).contains(point)) {
    moveCursor(*variable, cursorValue());
    return offerLetterMenu();
  }
  for (const Slot& slot : slotsOf(*variable)) {
    if (!slot.rect.contains(point)) continue;
    // The second half of a double click would bring back the digit that the first discarded.
    if (event.ButtonDClick() && *variable == cursorRow() && slot.value == cursorValue()) return;
    moveCursor(*variable, slot.value);
    if (slot.isRange) return offerValues(*variable, kind, event.GetPosition());
    return kind == UserMove::Kind::select ? assistant_.moves.press({kind, *variable, slot.value})
                                          : setAnchor(Anchor{*variable, slot.value, true});
  }
}

void CandidateView::drag(const wxMouseEvent& event) {
  const Point point = pointOf(event);
  const Variable row = variableAt(point).value_or(cursorRow());
  const Variable reached =
      assistant_.structure().isLetter(row) && assistant_.structure().isLetter(cursorRow()) ? row : cursorRow();
  const std::vector<Slot> slots = slotsOf(reached);
  if (slots.empty()) return;
  const int value = std::ranges::min(slots, {}, [&](const Slot& slot) {
                      return std::max(slot.rect.x - point.x, point.x - slot.rect.right());
                    }).value;
  if (reached == cursorRow() && value == cursorValue()) return;
  moveCursor(reached, value);
  Refresh();
}

void CandidateView::setAnchor(std::optional<Anchor> anchor) {
  if (!anchor && !anchor_) return;
  const bool wasMarked = !markedRun().empty();
  anchor_ = anchor;
  if (!wasMarked) return;
  Refresh();
  describeCursor();
}

std::vector<Values> CandidateView::markedRun() const {
  if (!anchor_ || (anchor_->row == cursorRow() && anchor_->value == cursorValue())) return {};
  const Candidates values =
      Candidates::range(std::min(anchor_->value, cursorValue()), std::max(anchor_->value, cursorValue()));
  std::vector<Values> run;
  for (std::size_t index = indexOf(std::min(anchor_->row, cursorRow()));
       index <= indexOf(std::max(anchor_->row, cursorRow())); ++index) {
    const Variable row = framework::variableAt(index);
    const Candidates& standing = assistant_.board()[row];
    // A sweep down the table passes over the letters that are solved.
    if (!(standing & values).empty() && (anchor_->row == cursorRow() || !standing.solved()))
      run.push_back({row, standing & values});
  }
  return run;
}

void CandidateView::extendRun(Direction direction) {
  if (!anchor_) setAnchor(Anchor{cursorRow(), cursorValue()});
  // A run neither wraps round nor leaves the letters' rows.
  const std::size_t row = indexOf(cursorRow());
  const std::size_t letters = assistant_.structure().letters.size();
  if ((direction == Direction::up && (row == 0 || row >= letters)) ||
      (direction == Direction::down && row + 1 >= letters))
    return;
  moveCursor(direction);
  Refresh();
}

void CandidateView::discard() {
  if (!anchor_) moveCursor(cursorRow(), cursorValue());
  const bool isRun = anchor_ && (anchor_->row != cursorRow() || anchor_->value != cursorValue());
  std::vector<Values> run = markedRun();
  setAnchor(std::nullopt);
  isRun ? assistant_.marks.strike(std::move(run)) : assistant_.marks.toggle(cursorRow(), cursorValue());
}

void CandidateView::offerLetterMenu() {
  if (!assistant_.hasPuzzle() || assistant_.structure().names.empty()) return;
  const Structure& structure = assistant_.structure();
  PencilMarks& marks = assistant_.marks;
  MenuItems items;
  if (structure.isUnknown(cursorRow())) {
    for (const DigitSort sort : digitSorts) {
      items.push_back({say("Keep only {sort} for {name}",
                           {{"sort", sortText(sort, structure.base())}, {"name", nameText(structure, cursorRow())}})
                           .plain(),
                       {},
                       [this, model = arrangedFor(), row = cursorRow(), sort] {
                         if (model == arrangedFor()) assistant_.marks.keep(row, sort);
                       },
                       [&marks, row = cursorRow(), sort] { return marks.canKeep(row, sort); }});
    }
    items.emplace_back();
  }
  items.push_back(
      {"Note a relation…", {}, [this] { CallAfter([this] { askForNote(wxGetTopLevelParent(this), assistant_); }); }});
  for (const Condition& note : marks.notes()) {
    items.push_back({say("Take back the note {note}", {{"note", conditionText(structure, note)}}).plain(),
                     {},
                     [&marks, note] { marks.takeBack(note); }});
  }
  const Rect name = namePlace(cursorRow());
  reveal(name);
  popUp(this, items, ScreenToClient(onScreen({name.x, name.bottom()})));
}

void CandidateView::offerValues(Variable variable, UserMove::Kind kind, wxPoint point) {
  constexpr int perMenu = 20;
  const Candidates& standing = assistant_.board()[variable];
  MenuItems groups;
  for (const int value : standing) {
    if (groups.empty() || std::ssize(groups.back().items) == perMenu) groups.push_back({"From " + numberText(value)});
    groups.back().items.push_back(
        {fmt::format("{} {}", kind == UserMove::Kind::select ? "Choose" : "Discard", numberText(value)),
         {},
         [this, model = arrangedFor(), click = UserMove{kind, variable, value}] {
           if (model == arrangedFor()) assistant_.moves.press(click);
         }});
  }
  popUp(this, groups.size() == 1 ? groups.front().items : groups, point);
}

bool CandidateView::fillsBlank(const wxKeyEvent& event) {
  const Variable blank = cursorRow();
  if (!assistant_.structure().isBlank(blank) || !hasRow(blank)) return false;
  if (const auto digit = typedDigit(event); digit && *digit < assistant_.structure().base()) {
    moveCursor(blank, *digit);
    assistant_.moves.fill(blank, *digit);
    return true;
  }
  if (event.GetKeyCode() != WXK_BACK || !assistant_.board()[blank].solved()) return false;
  assistant_.moves.clear(blank);
  return true;
}

bool CandidateView::onKey(const wxKeyEvent& event) {
  if (!assistant_.hasPuzzle() || assistant_.structure().names.empty() || event.HasModifiers()) return false;
  const int key = event.GetKeyCode();
  if (fillsBlank(event)) return true;
  const auto move = moveOfKey(event);
  const auto runsOn = event.ShiftDown() ? arrowOf(event) : std::nullopt;
  const bool asksForMenu = key == WXK_MENU || key == WXK_WINDOWS_MENU || (key == WXK_F10 && event.ShiftDown());
  if (!move && !runsOn && !asksForMenu) return moveCursorByKey(event);

  setUsesKeyboard(true);
  if (!runsOn && move != UserMove::Kind::discard) setAnchor(std::nullopt);
  if (asksForMenu) {
    offerLetterMenu();
  } else if (runsOn) {
    extendRun(*runsOn);
  } else if (move == UserMove::Kind::discard) {
    discard();
  } else {
    moveCursor(cursorRow(), cursorValue());
    assistant_.moves.press({UserMove::Kind::select, cursorRow(), cursorValue()});
  }
  return true;
}

Text CandidateView::cursorText() const {
  const Structure& structure = assistant_.structure();
  Text spoken = CandidateCursor::cursorText();
  if (!assistant_.board()[cursorRow()].contains(cursorValue()) &&
      assistant_.marks.canBringBack(cursorRow(), cursorValue()))
    spoken.then("Delete brings it back.");
  std::vector<Text> marked;
  for (const Values& gone : markedRun())
    marked.push_back(say("{values} from {name}",
                         {{"values", valuesText(gone.values, "and")}, {"name", nameText(structure, gone.variable)}}));
  return marked.empty() ? spoken : say("Delete discards {marked}.", {{"marked", listOf(marked)}});
}

}  // namespace alphametic::ui
