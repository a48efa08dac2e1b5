#include "ui/views/assistant/assistant_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/views/assistant/condition_commands.hpp"
#include "ui/views/assistant/conditions_view.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

AssistantScreen::AssistantScreen(wxWindow* parent, Assistant& assistant, std::function<MenuItems()> more)
    : Screen(parent),
      assistant_(assistant),
      split_(new wxSplitterWindow(this, wxID_ANY, wxDefaultPosition, {780, 500},
                                  wxSP_LIVE_UPDATE | wxSP_3DSASH | wxSP_NO_XP_THEME)) {
  constexpr int narrowestPane = 290;
  wxWindow* boardSheet = makeBoard();
  panel_ = new ReasoningPanel(split_, assistant, candidates_, std::move(more));
  split_->SetMinimumPaneSize(narrowestPane);
  split_->SplitVertically(boardSheet, panel_);
  split_->Bind(wxEVT_SIZE,
               [this](wxSizeEvent&) { split_->SetSashPosition(static_cast<int>(boardShare_ * split_->GetSize().x)); });
  split_->Bind(wxEVT_SPLITTER_SASH_POS_CHANGED, [this](wxSplitterEvent& event) {
    boardShare_ = static_cast<double>(event.GetSashPosition()) / split_->GetSize().x;
  });
  SetSizer(padded(split_, spacing + 2, wxALL & ~wxBOTTOM));

  runTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    assistant_.steps.tick();
    update();
  });
  keepTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { assistant_.work.keep(); });
  patienceTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { panel_->update(assistant_.card()); });
  subscriptions_.push_back(assistant.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(assistant.work.count.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(assistant.editor.changed.subscribe([this] { showEditor(); }));
  subscriptions_.push_back(assistant.puzzleChanged.subscribe([this, hadPuzzle = assistant.hasPuzzle()]() mutable {
    // The first puzzle comes unasked, and must not take the focus from someone who came to type one.
    const bool isFirst = !std::exchange(hadPuzzle, true);
    if (bar_->isTyping()) return;
    expectsEnter_ = expectsEnter_ || (bar_->entryHasFocus() && !isFirst && !wasEntered_);
    if (bar_->entryHasFocus()) isFirst ? bar_->focusEntry() : candidates_->SetFocus();
  }));
  // The card's button is still being pressed.
  subscriptions_.push_back(assistant.work.restatementWanted.subscribe(
      [this] { CallAfter([this] { askForRestatement(this, assistant_); }); }));
  update();
}

wxWindow* AssistantScreen::makeBoard() {
  auto* sheet = new Sheet(split_);
  bar_ = new PuzzleBar(sheet, assistant_);
  board_ = new BoardPanel(sheet, assistant_);
  sum_ = new SumView(board_, assistant_);
  auto* conditions = new ConditionsView(board_, assistant_);
  candidates_ = new CandidateView(board_, assistant_);
  board_->hold({sum_, candidates_, conditions, [conditions] { return conditions->naturalSize(); }});
  sheet->SetSizer(padded(makeColumn({bar_, {board_, 1}}, spacing / 2), Sheet::padding));
  subscriptions_.push_back(conditions->reshaped.subscribe([this] { board_->Layout(); }));
  subscriptions_.push_back(
      sum_->picked.subscribe([this](Variable variable) { candidates_->goTo(variable, std::nullopt, false); }));
  return sheet;
}

void AssistantScreen::showEditor() {
  const bool isOpen = assistant_.editor.isOpen();
  if (editor_ == nullptr) {
    editor_ = new EditorSheet(this, assistant_.editor);
    GetSizer()->Add(editor_, 1, wxEXPAND | (wxALL & ~wxBOTTOM), spacing + 2);
  }
  editor_->Show(isOpen);
  if (isOpen) editor_->update();
  if (!split_->Show(!isOpen)) return;
  Layout();
  footerChanged.notify();
  isOpen ? editor_->start() : candidates_->SetFocus();
}

void AssistantScreen::update() {
  constexpr std::array<int, 4> millisecondsPerStep{2500, 700, 120, 1};
  constexpr int millisecondsToKeep = 300;
  constexpr int millisecondsOfPatience = 150;
  if (assistant_.work.isRunning() && !runTimer_.IsRunning())
    runTimer_.StartOnce(millisecondsPerStep[static_cast<std::size_t>(assistant_.settings().speed)]);
  if (!assistant_.work.isRunning()) runTimer_.Stop();
  footerChanged.notify();
  if (!keepTimer_.IsRunning()) keepTimer_.StartOnce(millisecondsToKeep);
  // Most waits are over in a moment, and a card that said so would only flicker.
  const bool isWaiting = assistant_.work.isKeepingUserWaiting();
  if (!isWaiting) patienceTimer_.Stop();
  if (isWaiting && !patienceTimer_.IsRunning()) patienceTimer_.StartOnce(millisecondsOfPatience);
  panel_->update(isWaiting ? std::nullopt : std::optional(assistant_.card()));
}

void AssistantScreen::entered() {
  assistant_.opener.resume();
  assistant_.editor.isOpen() ? editor_->start() : candidates_->SetFocus();
}

void AssistantScreen::left() {
  if (assistant_.work.isRunning()) assistant_.steps.toggleRun();
}

void AssistantScreen::setProjecting(bool projecting) {
  isProjecting_ = projecting;
  assistant_.editor.close();
  bar_->Show(!projecting);
  board_->showTable(!projecting);
  bar_->GetParent()->Layout();
  panel_->setProjecting(projecting);
  if (!assistant_.work.walkthrough()) projecting ? panel_->notes().SetFocus() : candidates_->SetFocus();
}

/// A presenter's clicker sends Page Down and Page Up. A worked solution has such keys of its own.
bool AssistantScreen::onProjectorKey(int key) {
  const bool goesOn = key == WXK_SPACE || key == WXK_PAGEDOWN || key == WXK_RIGHT;
  if (assistant_.work.walkthrough() || (!goesOn && key != WXK_BACK && key != WXK_PAGEUP && key != WXK_LEFT))
    return false;
  goesOn ? assistant_.steps.step() : assistant_.moves.undo();
  return true;
}

bool AssistantScreen::onKey(const wxKeyEvent& event) {
  if (assistant_.editor.isOpen()) return editor_->onKey(event);
  wasEntered_ = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
  if (wasEntered_ && expectsEnter_ && candidates_->HasFocus() && !assistant_.engine().canUndo()) return true;
  expectsEnter_ = false;
  if (isProjecting_ && !event.HasAnyModifiers() && onProjectorKey(event.GetKeyCode())) return true;
  if (event.GetKeyCode() == WXK_ESCAPE) {
    assistant_.escape();
    return true;
  }
  // Pasting anywhere on the screen means pasting a puzzle.
  if (!isPasteKey(event) || bar_->entryHasFocus()) return false;
  expectsEnter_ = true;
  assistant_.opener.load(clipboardText());
  return true;
}

WorksheetSource AssistantScreen::worksheetSource() const {
  if (!assistant_.hasPuzzle()) return {};
  return {.chosen = {assistant_.model().puzzle()},
          .refusal = worksheetRefusal(assistant_.document().account()).plain()};
}

std::string AssistantScreen::progress() const {
  if (!assistant_.hasPuzzle() || assistant_.editor.isOpen()) return {};
  const auto& unknowns = assistant_.structure().unknowns;
  const auto solved =
      std::ranges::count_if(unknowns, [&](Variable v) { return assistant_.engine().board()[v].solved(); });
  const std::string all = counted(unknowns.size(), assistant_.model().puzzle().blankCount > 0 ? "digit" : "letter");
  return fmt::format("{} of {} {}", solved, all,
                     assistant_.guessing.isSupposing() ? "filled in, on a guess" : "solved");
}

std::string AssistantScreen::tip() const {
  if (assistant_.editor.isOpen())
    return "Enter goes to the next number · Space or ? is a blank · Ctrl+Enter when you are done";
  return "Click a digit to choose it · Right-click to discard it · Click a dot to see why it went";
}

}  // namespace alphametic::ui
