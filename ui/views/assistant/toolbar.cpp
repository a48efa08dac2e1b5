#include "ui/views/assistant/toolbar.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/views/assistant/assistant_menus.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"

namespace alphametic::ui {

namespace {

wxButton* makeMenuButton(wxWindow* parent, std::string_view label, std::function<MenuItems()> menu) {
  wxButton* made = makeButton(parent, label, [] {});
  made->Bind(wxEVT_BUTTON, [made, menu = std::move(menu)](wxCommandEvent&) { popUp(made, menu()); });
  return made;
}

}  // namespace

Toolbar::Toolbar(wxWindow* parent, Assistant& assistant) : wxPanel(parent), assistant_(assistant) {
  auto* rows = new wxBoxSizer(wxVERTICAL);
  rows->Add(makeEntryRow(), 0, wxEXPAND | wxBOTTOM, spacing - 2);
  rows->Add(makeButtonRow(), 0, wxEXPAND);
  SetSizer(rows);

  subscriptions_.push_back(
      assistant.opener.textRejected.subscribe([this](const InputError& error) { pointAt(error.place()); }));
}

void Toolbar::follow(framework::Signal<>& signal, const std::function<void()>& show) {
  subscriptions_.push_back(signal.subscribe(show));
  show();
}

wxSizer* Toolbar::makeEntryRow() {
  entry_ = makeEntry(this, "Puzzle", "Type or paste a puzzle, then press Enter", [this] {
    entry_->DiscardEdits();
    assistant_.opener.load(enteredText());
  });
  entry_->Bind(wxEVT_TEXT_PASTE, [this](wxClipboardTextEvent& event) { paste(event); });
  follow(assistant_.puzzleChanged, [this] {  // The reader drops the direction marks again.
    if (assistant_.hasPuzzle() && !isTyping()) entry_->ChangeValue(toWx(inReadingOrder(assistant_.problem.spelling())));
  });

  auto* rules =
      makeMenuButton(this, "Base 10 ▾", [this] { return rulesMenu(assistant_, [this] { return enteredText(); }); });
  rules->SetToolTip("This puzzle's base, and which words may start with 0");
  follow(assistant_.changed, [this, rules] {
    const Options options = assistant_.problem.options();
    const Text label =
        say(options.zeros == ZeroRule::none ? "Base {base} ▾" : "Base {base}, zeros ▾", {{"base", options.base}});
    if (setText(rules, label.plain())) Layout();
  });

  auto* count = makeNote(this, 1);
  count->SetName("Solution count");
  auto* stop = makeButton(this, "Cancel", [this] { assistant_.work.count.stopCounting(); });
  const auto showCount = [this, count, stop] {
    setMessage(count, assistant_.answers.countSummary());
    if (stop->Show(assistant_.work.count.isCounting())) Layout();
  };
  follow(assistant_.work.count.changed, showCount);
  follow(assistant_.changed, showCount);

  auto* worked = makeToggle(this, "Worked solution", [this](bool) { assistant_.explainer.toggleWorkedSolution(); });
  keepFocusOnClick(withTip("Read a short solution, a line at a time (F7)", worked));
  follow(assistant_.changed, [this, worked] {
    worked->Enable(assistant_.hasPuzzle());
    worked->SetValue(assistant_.work.isShowing(Walkthrough::Kind::solution));
  });

  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(entry_, 3, wxEXPAND);
  row->Add(rules, 0, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing - 2);
  auto* verdict = new wxBoxSizer(wxHORIZONTAL);
  verdict->Add(count, 1, wxALIGN_CENTER_VERTICAL);
  verdict->Add(stop, 0, wxALIGN_CENTER_VERTICAL);
  row->Add(verdict, 2, wxEXPAND | wxLEFT, spacing + 4);
  row->Add(worked, 0, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing - 2);
  return row;
}

wxSizer* Toolbar::makeButtonRow() {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  const auto add = [&](auto* control, const char* tip) {
    keepFocusOnClick(control);
    control->SetToolTip(toWx(tip));
    row->Add(control, 0, wxEXPAND | wxLEFT, row->IsEmpty() ? 0 : 4);
    return control;
  };
  const auto addButton = [&](const char* label, void (*act)(Assistant&), const char* tip) {
    return add(makeButton(this, label, [this, act] { act(assistant_); }), tip);
  };
  auto* undo = addButton(
      "Undo", [](Assistant& it) { it.moves.undo(); }, "Take back the last move (Ctrl+Z)");
  auto* redo = addButton(
      "Redo", [](Assistant& it) { it.moves.redo(); }, "Make it again (Ctrl+Y)");
  auto* restart = addButton(
      "Restart", [](Assistant& it) { it.moves.restart(); }, "Go back to the start (Ctrl+R)");
  row->AddStretchSpacer();
  addButton(
      "Hint", [](Assistant& it) { it.hints.give(); },
      "The next idea: where to look, then the technique, then the whole step (Ctrl+H)");
  setStyle(addButton(
               "Step", [](Assistant& it) { it.steps.step(); }, "Make one deduction (F8)"),
           "primary");
  auto* run = addButton(
      "Pause", [](Assistant& it) { it.steps.toggleRun(); }, "Go on until stuck or solved (F5)");
  run->SetMinSize(run->GetBestSize());
  auto* speed = add(makeMenuButton(this, "▾", [this] { return speedMenu(assistant_); }), "How fast Run goes");
  setAccessibleName(speed, "Speed");
  auto* automatic = add(makeMenuButton(this, "Auto: everything ▾", [this] { return autoMenu(assistant_); }),
                        "What the solver does by itself after each move of yours (Ctrl+U)");
  automatic->SetMinSize(automatic->GetBestSize());
  row->AddStretchSpacer();
  addButton(
      "Am I right?", [](Assistant& it) { it.hints.checkProgress(); },
      "Check your moves, without giving digits away (Ctrl+K)");
  auto* practice = add(makeToggle(this, "Practice", [this](bool on) { assistant_.practice.setOn(on); }),
                       "Give your own reason for each move (Ctrl+T)");

  follow(assistant_.changed, [=, this] {
    undo->Enable(assistant_.hasPuzzle() && assistant_.document().canUndo());
    restart->Enable(undo->IsThisEnabled());
    redo->Enable(assistant_.hasPuzzle() && assistant_.document().canRedo());
    setText(run, assistant_.work.isRunning() ? "Pause" : "Run");
    const char* level = autoLevelNames[static_cast<std::size_t>(assistant_.settings().autoLevel)];
    setText(automatic, say("Auto: {level} ▾", {{"level", level}}).plain());
    practice->SetValue(assistant_.practice.isOn());
  });
  return row;
}

bool Toolbar::isTyping() const { return entry_->HasFocus() && entry_->IsModified(); }

void Toolbar::focusEntry() {
  entry_->SetFocus();
  entry_->SelectAll();
}

void Toolbar::paste(wxClipboardTextEvent& event) {
  // Several lines are a whole puzzle, and are read at once.
  const std::string text = clipboardText();
  if (text.find_first_of("\r\n") == std::string::npos) return event.Skip();
  entry_->ChangeValue(toWx(text));
  assistant_.opener.load(text);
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

}  // namespace alphametic::ui
