#include "ui/views/assistant/candidate_view.hpp"

#include "alphametic/text/conditions.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/assistant/condition_commands.hpp"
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

Size CandidateView::arrange(Size space) {
  if (!assistant().hasPuzzle()) return {};
  const SharedModel before = std::exchange(arrangedFor_, assistant().document().model());
  // A note, or a digit that is brought back, gives the same puzzle a new model.
  if (!before || (before != arrangedFor_ && before->puzzle() != arrangedFor_->puzzle())) {
    anchor_.reset();
    cursorRow_ = {};
    const Board& board = assistant().board();
    cursorValue_ = board.size() == 0 || board[cursorRow_].empty() ? 0 : board[cursorRow_].min();
  }
  describeCursor();
  return CandidateTable::arrange(space);
}

void CandidateView::draw(Canvas& canvas, const Rect& area) {
  CandidateTable::draw(canvas, area);
  for (const Values& gone : markedRun()) {
    for (const Slot& slot : slotsOf(gone.variable)) {
      if (gone.values.contains(slot.value)) drawSlot(canvas, slot, assistant().board()[gone.variable], true, false);
    }
  }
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
  setAnchor(std::nullopt);
  if (namePlace(*variable).contains(point)) {
    moveCursor(*variable, cursorValue_);
    return offerLetterMenu();
  }
  for (const Slot& slot : slotsOf(*variable)) {
    if (!slot.rect.contains(point)) continue;
    // The second half of a double click would bring back the digit that the first discarded.
    if (event.ButtonDClick() && *variable == cursorRow_ && slot.value == cursorValue_) return;
    moveCursor(*variable, slot.value);
    if (slot.isRange) return offerValues(*variable, kind, event.GetPosition());
    return kind == Prod::Kind::select ? assistant().press({kind, *variable, slot.value})
                                      : setAnchor(Anchor{*variable, slot.value, true});
  }
}

void CandidateView::drag(const wxMouseEvent& event) {
  const Point point = pointOf(event);
  const Variable row = variableAt(point).value_or(cursorRow_);
  const Variable reached =
      assistant().structure().isUnknown(row) && assistant().structure().isUnknown(cursorRow_) ? row : cursorRow_;
  const std::vector<Slot> slots = slotsOf(reached);
  if (slots.empty()) return;
  const int value = std::ranges::min(slots, {}, [&](const Slot& slot) {
                      return std::max(slot.rect.x - point.x, point.x - slot.rect.right());
                    }).value;
  if (reached == cursorRow_ && value == cursorValue_) return;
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
  if (!anchor_ || (anchor_->row == cursorRow_ && anchor_->value == cursorValue_)) return {};
  const Candidates values =
      Candidates::range(std::min(anchor_->value, cursorValue_), std::max(anchor_->value, cursorValue_));
  std::vector<Values> run;
  for (std::size_t index = indexOf(std::min(anchor_->row, cursorRow_));
       index <= indexOf(std::max(anchor_->row, cursorRow_)); ++index) {
    const Variable row = framework::variableAt(index);
    const Candidates& standing = assistant().board()[row];
    // A sweep down the table passes over the letters that are solved.
    if (!(standing & values).empty() && (anchor_->row == cursorRow_ || !standing.solved()))
      run.push_back({row, standing & values});
  }
  return run;
}

void CandidateView::extendRun(Direction direction) {
  if (!anchor_) setAnchor(Anchor{cursorRow_, cursorValue_});
  // A run neither wraps round nor reaches into another carry's row.
  const std::size_t row = indexOf(cursorRow_);
  const std::size_t unknowns = assistant().structure().unknowns.size();
  if ((direction == Direction::up && (row == 0 || row >= unknowns)) ||
      (direction == Direction::down && row + 1 >= unknowns))
    return;
  moveCursor(direction);
  Refresh();
}

void CandidateView::discard() {
  if (!anchor_) moveCursor(cursorRow_, cursorValue_);
  const bool isRun = anchor_ && (anchor_->row != cursorRow_ || anchor_->value != cursorValue_);
  std::vector<Values> run = markedRun();
  setAnchor(std::nullopt);
  isRun ? assistant().marks.strike(std::move(run)) : assistant().marks.toggle(cursorRow_, cursorValue_);
}

void CandidateView::offerLetterMenu() {
  if (!assistant().hasPuzzle() || assistant().structure().names.empty()) return;
  const Structure& structure = assistant().structure();
  PencilMarks& marks = assistant().marks;
  MenuItems items;
  if (structure.isUnknown(cursorRow_)) {
    for (const DigitSort sort : digitSorts) {
      items.push_back({say("Keep only {sort} for {name}",
                           {{"sort", sortText(sort, structure.base())}, {"name", structure.nameOf(cursorRow_)}})
                           .plain(),
                       {},
                       [this, model = arrangedFor_, row = cursorRow_, sort] {
                         if (model == arrangedFor_) assistant().marks.keep(row, sort);
                       },
                       [&marks, row = cursorRow_, sort] { return marks.canKeep(row, sort); }});
    }
    items.emplace_back();
  }
  items.push_back(
      {"Note a relation…", {}, [this] { CallAfter([this] { askForNote(wxGetTopLevelParent(this), assistant()); }); }});
  for (const Condition& note : marks.notes()) {
    items.push_back({say("Take back the note {note}", {{"note", conditionText(structure, note)}}).plain(),
                     {},
                     [&marks, note] { marks.takeBack(note); }});
  }
  const Rect name = namePlace(cursorRow_);
  reveal(name);
  popUp(this, items, ScreenToClient(onScreen({name.x, name.bottom()})));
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
  setAnchor(std::nullopt);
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
  const bool asksForMenu = key == WXK_MENU || key == WXK_WINDOWS_MENU || (key == WXK_F10 && event.ShiftDown());
  if (!named && !direction && !digit && !selects && !discards && !asksForMenu) return false;
  usesKeyboard_ = true;
  const bool marksRun = direction && event.ShiftDown();
  if (!marksRun && !discards) setAnchor(std::nullopt);
  if (asksForMenu) {
    offerLetterMenu();
  } else if (discards) {
    discard();
  } else if (marksRun) {
    extendRun(*direction);
  } else if (named) {
    goTo(*named);
  } else if (direction) {
    moveCursor(*direction);
  } else {
    moveCursor(cursorRow_, digit.value_or(cursorValue_));
    if (!digit) assistant().press({Prod::Kind::select, cursorRow_, cursorValue_});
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
  Text spoken = say(isSupposed ? "{row}, {value}, {state} under a supposition. Candidates: {left}."
                               : "{row}, {value}, {state}. Candidates: {left}.",
                    {{"row", row}, {"value", cursorValue_}, {"state", state}, {"left", left}});
  if (!standing.contains(cursorValue_) && assistant().marks.canBringBack(cursorRow_, cursorValue_))
    spoken.then("Delete brings it back.");
  std::vector<Text> marked;
  for (const Values& gone : markedRun())
    marked.push_back(say("{values} from {name}",
                         {{"values", valuesText(gone.values, "and")}, {"name", structure.nameOf(gone.variable)}}));
  if (!marked.empty()) spoken = say("Delete discards {marked}.", {{"marked", listOf(marked)}});
  setAccessibleName(this, spoken.plain());
}

}  // namespace alphametic::ui
