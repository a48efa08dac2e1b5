#include "ui/views/assistant/assistant_screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "alphametic/text/phrases.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

AssistantScreen::AssistantScreen(wxWindow* parent, Assistant& assistant)
    : Screen(parent),
      assistant_(assistant),

      toolbar_(new Toolbar(this, assistant)),
      boardColumn_(new wxBoxSizer(wxVERTICAL)) {
  problem_ = new ProblemSheet(this, assistant);
  auto* candidateSheet = new Sheet(this);
  candidates_ = candidateSheet->hold(new CandidateView(candidateSheet, assistant));
  boardColumn_->Add(problem_, 2, wxEXPAND | wxBOTTOM, spacing);
  boardColumn_->Add(candidateSheet, 3, wxEXPAND);

  auto* talkColumn = new wxBoxSizer(wxVERTICAL);
  card_ = new CardView(this, "Card", wxHORIZONTAL, 3);
  talkColumn->Add(card_, 2, wxEXPAND);
  side_ = new SidePanel(this, assistant);
  talkColumn->Add(side_, 3, wxEXPAND | wxTOP, spacing);

  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(boardColumn_, 16, wxEXPAND | wxRIGHT, spacing);
  columns->Add(talkColumn, 10, wxEXPAND);
  walkthrough_ = new WalkthroughPanel(this, assistant);
  walkthrough_->Hide();
  columns->Add(walkthrough_, 17, wxEXPAND);
  auto* whole = new wxBoxSizer(wxVERTICAL);
  whole->Add(toolbar_, 0, wxEXPAND | wxALL, spacing);
  whole->Add(columns, 1, wxEXPAND | wxLEFT | wxRIGHT, spacing);
  SetSizer(whole);

  Bind(wxEVT_SIZE, [this](wxSizeEvent&) {
    fitToPuzzle();
    fitCard();
  });
  runTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    assistant_.steps.tick();
    update();
  });
  keepTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { assistant_.work.keep(); });
  patienceTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { showCard(); });
  subscriptions_.push_back(assistant.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(assistant.work.count.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(assistant.puzzleChanged.subscribe([this, hadPuzzle = assistant.hasPuzzle()]() mutable {
    fitToPuzzle();
    // The first puzzle comes unasked, and must not take the focus from someone who came to type one.
    const bool isFirst = !std::exchange(hadPuzzle, true);
    if (toolbar_->isTyping()) return;
    expectsEnter_ = expectsEnter_ || (toolbar_->entryHasFocus() && !isFirst && !wasEntered_);
    if (toolbar_->entryHasFocus()) isFirst ? toolbar_->focusEntry() : candidates_->SetFocus();
  }));
  subscriptions_.push_back(
      problem_->sum().picked.subscribe([this](Variable variable) { candidates_->goTo(variable); }));

  fitToPuzzle();
  update();
}

void AssistantScreen::fitToPuzzle() {
  if (assistant_.hasPuzzle()) shareBoardColumn();
  Layout();
}

/// Shares the height between the sum and the candidates by how many lines each has. A tall, narrow figure such as a
/// long division stands beside them instead, if neither then has to scroll sideways.
void AssistantScreen::shareBoardColumn() {
  const Structure& structure = assistant_.structure();
  const std::size_t lines =
      std::max(assistant_.document().paper().lines.size(), clausesOf(structure.puzzle).size() + 2);
  const std::size_t rows = std::max(structure.unknowns.size(), structure.carries.size() + 3);
  const Paper& paper = assistant_.document().paper();
  const int sumWidth = static_cast<int>(problem_->sum().leastWidth()) + 2 * Sheet::padding;
  const int tableWidth = static_cast<int>(candidates_->leastWidth()) + 2 * Sheet::padding;
  const int width = GetClientSize().x - 4 * spacing;
  const int talkWidth = walkthrough_->IsShown() ? width * 2 / 5 : side_->GetEffectiveMinSize().x;
  const bool isTall = paper.lines.size() > 9 && paper.width <= 12 && sumWidth + tableWidth + talkWidth <= width;
  wxSizerItem* problem = boardColumn_->GetItem(std::size_t{0});
  boardColumn_->SetOrientation(isTall ? wxHORIZONTAL : wxVERTICAL);
  problem->SetFlag(wxEXPAND | (isProjecting_ ? 0 : (isTall ? wxRIGHT : wxBOTTOM)));
  problem->SetProportion(isTall ? sumWidth : static_cast<int>(std::clamp<std::size_t>(lines, 5, 10)) * 12);
  boardColumn_->GetItem(std::size_t{1})
      ->SetProportion(isTall ? tableWidth : static_cast<int>(std::clamp<std::size_t>(rows, 8, 11)) * 11);
  GetSizer()->GetItem(boardColumn_, true)->SetProportion(isProjecting_ ? 12 : (isTall ? 26 : 16));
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
  if (assistant_.work.walkthrough()) showWalkthrough();
  // Most waits are over in a moment, and a card that said so would only flicker.
  if (!assistant_.work.isKeepingUserWaiting()) {
    patienceTimer_.Stop();
    showCard();
  } else if (!patienceTimer_.IsRunning()) {
    patienceTimer_.StartOnce(millisecondsOfPatience);
  }
}

void AssistantScreen::showWalkthrough() {
  const bool isOn = assistant_.work.walkthrough() != nullptr;
  if (isOn != walkthrough_->IsShown()) {
    const wxWindow* focused = FindFocus();
    const auto hasFocus = [&](const wxWindow* sheet) { return focused != nullptr && focused->GetParent() == sheet; };
    if (hasFocus(walkthrough_) || hasFocus(card_) || hasFocus(side_)) candidates_->SetFocus();
    walkthrough_->Show(isOn);
    card_->Show(!isOn);
    side_->Show(!isOn && !cardHasQuotes_ && !isProjecting_);
    fitToPuzzle();
  }
  const bool isNew = lines().walkthrough() != assistant_.work.walkthrough();
  walkthrough_->update();
  // Whoever asks why not is at the candidates, and may well ask again.
  if (isNew && assistant_.work.isShowing(Walkthrough::Kind::solution) && IsShownOnScreen()) lines().SetFocus();
}

void AssistantScreen::showTab(SidePanel::Tab tab) {
  if (!side_->IsShown()) assistant_.work.backToNow();
  side_->showTab(tab, true);
}

void AssistantScreen::showCard() {
  showWalkthrough();
  Card card = assistant_.card();
  cardHasQuotes_ = !card.quotes.empty();
  if (cardHasQuotes_ && side_->IsDescendant(FindFocus())) candidates_->SetFocus();
  if (side_->Show(card_->IsShown() && !cardHasQuotes_ && !isProjecting_)) Layout();
  card_->show(std::move(card), candidates_);
  fitCard();
}

/// The card borrows height from the list below it when its text needs that.
void AssistantScreen::fitCard() {
  if (!side_->IsShown()) return;
  const int shared = card_->GetSize().y + side_->GetSize().y;
  const int needed = card_->neededHeight();
  const wxSize least(100, needed > shared * 2 / 5 ? std::min(needed, shared * 2 / 3) : 100);
  if (least == card_->GetMinSize()) return;
  card_->SetMinSize(least);
  card_->GetContainingSizer()->Layout();
}

void AssistantScreen::entered() {
  assistant_.opener.resume();
  candidates_->SetFocus();
}

void AssistantScreen::left() {
  if (assistant_.work.isRunning()) assistant_.steps.toggleRun();
}

void AssistantScreen::setProjecting(bool projecting) {
  isProjecting_ = projecting;
  toolbar_->Show(!projecting);
  candidates_->GetParent()->Show(!projecting);
  if (!assistant_.work.walkthrough()) projecting ? card_->text().SetFocus() : candidates_->SetFocus();
  fitToPuzzle();
  showCard();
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
  wasEntered_ = event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
  if (wasEntered_ && expectsEnter_ && candidates_->HasFocus() && !assistant_.engine().canUndo()) return true;
  expectsEnter_ = false;
  if (isProjecting_ && !event.HasAnyModifiers() && onProjectorKey(event.GetKeyCode())) return true;
  if (event.GetKeyCode() == WXK_ESCAPE) {
    assistant_.escape();
    return true;
  }
  // Pasting anywhere on the screen means pasting a puzzle.
  if (!isPasteKey(event) || toolbar_->entryHasFocus()) return false;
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
  if (!assistant_.hasPuzzle()) return {};
  const auto& unknowns = assistant_.structure().unknowns;
  const auto solved =
      std::ranges::count_if(unknowns, [&](Variable v) { return assistant_.engine().board()[v].solved(); });
  const std::string all = counted(unknowns.size(), assistant_.model().puzzle().blankCount > 0 ? "digit" : "letter");
  return fmt::format("{} of {} {}", solved, all,
                     assistant_.guessing.isSupposing() ? "filled in, on a guess" : "solved");
}

std::string AssistantScreen::tip() const {
  return "Left-click a digit to choose it · Right-click to discard it · Click a faded digit to see why it went";
}

}  // namespace alphametic::ui
