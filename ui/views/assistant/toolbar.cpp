#include "ui/views/assistant/toolbar.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/layout.hpp"
#include "ui/views/assistant/assistant_menus.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"

namespace alphametic::ui {

Toolbar::Toolbar(wxWindow* parent, Assistant& assistant) : wxPanel(parent), assistant_(assistant) {
  auto* rows = new wxBoxSizer(wxVERTICAL);
  rows->Add(makeEntryRow(), 0, wxEXPAND | wxBOTTOM, spacing - 2);
  rows->Add(makeButtonRow(), 0, wxEXPAND);
  SetSizer(rows);

  subscriptions_.push_back(assistant.puzzleChanged.subscribe([this] { showPuzzle(); }));
  subscriptions_.push_back(assistant.changed.subscribe([this] { showState(); }));
  subscriptions_.push_back(assistant.census().changed.subscribe([this] { showCensus(); }));
  subscriptions_.push_back(
      assistant.textRejected.subscribe([this](const InputError& error) { pointAt(error.place()); }));
  showPuzzle();
  showCensus();
  showState();
}

wxSizer* Toolbar::makeEntryRow() {
  entry_ =
      makeEntry(this, "Puzzle", "Type or paste a puzzle, then press Enter", [this] { assistant_.load(enteredText()); });
  entry_->Bind(wxEVT_TEXT_PASTE, [this](wxClipboardTextEvent& event) { paste(event); });
  rules_ =
      makeButton(this, "Base 10 ▾", [this] { popUp(rules_, rulesMenu(assistant_, [this] { return enteredText(); })); });
  rules_->SetToolTip("The base, and which words may start with 0");
  census_ = makeNote(this, 1);
  census_->SetName("Census");
  stopCounting_ = makeButton(this, "Cancel", [this] { assistant_.census().stopCounting(); });
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(entry_, 3, wxEXPAND);
  row->Add(rules_, 0, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing - 2);
  auto* verdict = new wxBoxSizer(wxHORIZONTAL);
  verdict->Add(census_, 1, wxALIGN_CENTER_VERTICAL);
  verdict->Add(stopCounting_, 0, wxALIGN_CENTER_VERTICAL);
  row->Add(verdict, 2, wxEXPAND | wxLEFT, spacing + 4);
  return row;
}

wxSizer* Toolbar::makeButtonRow() {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto add = [&](auto* button, const char* tip) {
    keepFocusOnClick(button);
    button->SetToolTip(toWx(tip));
    row->Add(button, 0, wxEXPAND | wxLEFT, row->IsEmpty() ? 0 : 4);
    return button;
  };
  undo_ = add(makeButton(this, "Undo", [this] { assistant_.undo(); }), "Take back the last move (Ctrl+Z)");
  redo_ = add(makeButton(this, "Redo", [this] { assistant_.redo(); }), "Make it again (Ctrl+Y)");
  restart_ = add(makeButton(this, "Restart", [this] { assistant_.restart(); }), "Go back to the start (Ctrl+R)");
  row->AddStretchSpacer();
  add(makeButton(this, "Hint", [this] { assistant_.hint(); }),
      "Where to look, then the technique, then the whole step (Ctrl+H)");
  add(makeButton(
          this, "Step", [this] { assistant_.step(); }, "primary"),
      "Make one deduction (F8)");
  run_ = add(makeButton(this, "Pause", [this] { assistant_.toggleRun(); }), "Go on until stuck or solved (F5)");
  run_->SetMinSize(run_->GetBestSize());
  speed_ = add(makeButton(this, "▾", [this] { popUp(speed_, speedMenu(assistant_)); }), "How fast Run goes");
  setAccessibleName(speed_, "Speed");
  auto_ = add(makeToggle(this, "Auto",
                         [this](bool on) { assistant_.changeSettings([on](Settings& all) { all.autoRun = on; }); }),
              "Make the easy deductions after each move of yours (Ctrl+U)");
  row->AddStretchSpacer();
  add(makeButton(this, "Am I right?", [this] { assistant_.askProgress(); }),
      "Check your moves, without giving digits away (Ctrl+K)");
  practice_ = add(makeToggle(this, "Practice", [this](bool on) { assistant_.setPractising(on); }),
                  "Give your own reason for each strike (Ctrl+T)");
  techniques_ = add(makeButton(this, "Techniques ▾", [this] { popUp(techniques_, techniqueMenu(assistant_)); }),
                    "Choose what the solver may use");
  return row;
}

void Toolbar::focusEntry() {
  entry_->SetFocus();
  entry_->SelectAll();
}

void Toolbar::paste(wxClipboardTextEvent& event) {
  // Several lines are a whole puzzle, and are read at once.
  const std::string text = clipboardText();
  if (text.find_first_of("\r\n") == std::string::npos) return event.Skip();
  entry_->ChangeValue(toWx(text));
  assistant_.load(text);
}

void Toolbar::pointAt(Place place) {
  if (!entry_->HasFocus() || place.line < 1) return;
  const std::string text = enteredText();
  const auto lines = split(text, "\n");
  long start = place.column - 1;
  for (int line = 1; line < place.line && line <= std::ssize(lines); ++line)
    start += static_cast<long>(countCodePoints(lines[line - 1])) + 1;
  entry_->SetSelection(start, start + 1);
}

void Toolbar::showPuzzle() {
  if (!assistant_.hasPuzzle()) return;
  entry_->ChangeValue(toWx(inReadingOrder(spell(assistant_.model().puzzle()))));  // The reader drops the marks again.
}

void Toolbar::showCensus() {
  setMessage(census_, assistant_.census().summary());
  if (stopCounting_->Show(assistant_.census().isCounting())) Layout();
}

void Toolbar::showState() {
  const bool canUndo = assistant_.hasPuzzle() && assistant_.engine().canUndo();
  undo_->Enable(canUndo);
  restart_->Enable(canUndo);
  redo_->Enable(assistant_.hasPuzzle() && assistant_.engine().canRedo());
  setText(run_, assistant_.isRunning() ? "Pause" : "Run");
  auto_->SetValue(assistant_.settings().autoRun);
  practice_->SetValue(assistant_.isPractising());
  const Options options = assistant_.options();
  if (setText(rules_, "Base " + std::to_string(options.base) + (options.zeros == ZeroRule::none ? " ▾" : ", zeros ▾")))
    Layout();
}

}  // namespace alphametic::ui
