#include "ui/views/assistant/reasoning_panel.hpp"

#include <algorithm>
#include <utility>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {

ReasoningPanel::ReasoningPanel(wxWindow* parent, Assistant& assistant, wxWindow* board, std::function<MenuItems()> more)
    : Sheet(parent), assistant_(assistant), board_(board), title_(makeNote(this, 1)) {
  setStyle(title_, "muted");
  link_ = makeButton(
      this, "",
      [&assistant] {
        assistant.work.walkthrough() ? assistant.work.backToNow() : assistant.explainer.toggleWorkedSolution();
      },
      "link");
  keepFocusOnClick(withTip("F7", link_));
  notes_ = new NotesView(this, assistant);
  lines_ = new LinesView(this);
  actions_ = std::make_unique<ActionRow>(this, nullptr, 3);
  drawer_ = new Drawer(this, assistant);
  makeSolverRow(std::move(more));
  makeReadingRow();
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { Layout(); });
}

void ReasoningPanel::makeSolverRow(std::function<MenuItems()> more) {
  solverRow_ = makeClearPanel(this);
  hint_ = withTip("The next idea: where to look, then what it is, then all of it (Ctrl+H)",
                  makePrimaryButton(solverRow_, "Hint", [this] { assistant_.hints.give(); }));
  wxButton* step =
      withTip("Make one deduction (F8)", makeButton(solverRow_, "Step", [this] { assistant_.steps.step(); }));
  run_ = withTip("Go on until stuck or solved (F5)",
                 makeButton(solverRow_, "Pause", [this] { assistant_.steps.toggleRun(); }));
  wxButton* menu =
      makeMenuButton(solverRow_, "More", [more = std::move(more)](wxButton* button) { popUp(button, more()); });
  for (wxButton* button : {hint_, step, run_, menu}) keepFocusOnClick(button);
  for (wxButton* button : {hint_, step, run_}) button->SetMinSize({40, button->GetBestSize().y});
  solverRow_->SetSizer(makeRow({{hint_, 5}, {step, 4}, {run_, 4}, menu}, spacing - 2));
}

void ReasoningPanel::makeReadingRow() {
  readingRow_ = makeClearPanel(this);
  const auto reading = [this](void (Walkthrough::*act)()) {
    return [this, act] {
      if (const auto walkthrough = assistant_.work.walkthrough()) std::invoke(act, *walkthrough);
    };
  };
  next_ = withTip("Space", makePrimaryButton(readingRow_, "Next line", reading(&Walkthrough::next)));
  previous_ = withTip("Backspace", makeButton(readingRow_, "Previous", reading(&Walkthrough::previous)));
  all_ = makeButton(readingRow_, "Show all", [this] {
    if (const auto walkthrough = assistant_.work.walkthrough())
      walkthrough->isAllRevealed() ? assistant_.explainer.showWhole() : walkthrough->revealAll();
  });
  for (wxButton* button : {next_, previous_, all_}) keepFocusOnClick(button);
  readingRow_->SetSizer(makeRow({{next_, 1}, previous_, all_}, spacing - 2));
}

void ReasoningPanel::showIf(wxWindow* part, bool isShown) {
  if (!isShown && part->IsDescendant(FindFocus()))
    (isProjecting_ ? static_cast<wxWindow*>(notes_) : board_)->SetFocus();
  part->Show(isShown);
}

void ReasoningPanel::setProjecting(bool projecting) {
  isProjecting_ = projecting;
  update(std::nullopt);
}

void ReasoningPanel::showWalkthrough(const Walkthrough& walkthrough) {
  const auto enable = [this](wxButton* button, bool isUseful) {
    if (!isUseful && button->HasFocus()) lines_->SetFocus();
    button->Enable(isUseful);
  };
  enable(previous_, walkthrough.place().line > 0);
  enable(next_, walkthrough.hasNext());
  enable(all_, !walkthrough.isAllRevealed() || walkthrough.isAbridged());
  if (setText(all_, walkthrough.isAllRevealed() && walkthrough.isAbridged() ? "The whole" : "Show all"))
    readingRow_->Layout();
  const bool isSolution = walkthrough.subject().kind == Walkthrough::Kind::solution;
  setText(title_, assistant_.work.isKeepingUserWaiting()
                      ? "Thinking…"
                      : (isSolution ? walkthrough.progress() : walkthrough.subject().title).plain());
}

void ReasoningPanel::update(const std::optional<Card>& card) {
  const auto walkthrough = assistant_.work.walkthrough();
  const bool isNew = lines_->walkthrough() != walkthrough;
  const bool isReading = walkthrough != nullptr;
  const bool takesFocus = card && card->takesFocus && !card_.takesFocus;
  if (card) card_ = isReading ? Card{} : *card;
  showIf(lines_, isReading);
  showIf(notes_, !isReading);
  showIf(readingRow_, isReading && !isProjecting_);
  showIf(solverRow_, !isReading && !isProjecting_);
  showIf(drawer_, !isReading && !isProjecting_ && assistant_.hasPuzzle() && drawer_->isWanted());
  showIf(title_, !isProjecting_);
  showIf(link_, !isProjecting_ && assistant_.hasPuzzle());
  setText(link_, isReading ? "Back to my board" : "Worked solution");
  if (isReading) {
    showWalkthrough(*walkthrough);
  } else {
    const bool listsOthers = assistant_.work.listed() == Listed::available;
    setText(title_, listsOthers ? assistant_.work.listing()->title().plain()
                                : (assistant_.practice.isOn() ? "Your reasoning · Practice" : "Your reasoning"));
    notes_->show(card_, isProjecting_);
  }
  actions_->show(isReading ? std::vector<Action>{} : card_.actions, board_);
  setStyle(hint_, "primary", !actions_->hasPrimary());
  setText(run_, assistant_.work.isRunning() ? "Pause" : "Run");
  if (drawer_->IsShown()) drawer_->update();
  Layout();
  lines_->show(walkthrough);
  if (takesFocus) actions_->first()->SetFocus();
  // Whoever asks why not is at the candidates, and may well ask again.
  if (isNew && assistant_.work.isShowing(Walkthrough::Kind::solution) && IsShownOnScreen()) lines_->SetFocus();
}

bool ReasoningPanel::Layout() {
  const wxRect whole = wxRect(GetClientSize()).Deflate(padding);
  if (readingRow_ == nullptr || whole.width < 250 || whole.height < 160) return true;
  const wxSize link = link_->GetBestSize();
  const int bar = isProjecting_ ? 0 : hint_->GetBestSize().y;
  const int top = whole.y + (isProjecting_ ? 0 : bar + spacing / 2);
  title_->SetSize(whole.x + spacing, whole.y, std::max(20, whole.width - link.x - spacing), std::max(bar, 1));
  link_->SetSize(whole.x + whole.width - link.x, whole.y + (bar - link.y) / 2, link.x, link.y);
  int bottom = whole.y + whole.height - bar;
  for (wxPanel* row : {solverRow_, readingRow_}) {
    if (row->IsShown()) row->SetSize(whole.x, bottom, whole.width, bar);
  }
  bottom -= spacing;
  const int width = whole.width + padding / 2;  // The scrollbar stands in the margin.
  lines_->SetSize(whole.x, top, width, bottom - top);
  if (drawer_->IsShown()) {
    const int height = (bottom - top) * 11 / 20;
    drawer_->SetSize(whole.x, bottom - height, whole.width, height);
    bottom -= height + spacing / 2;
  }
  // The buttons of what was said follow its words, for as long as there is room.
  const int buttons = actions_->heightWithin(whole.width - spacing);
  const int height =
      std::max(40, std::min(notes_->neededHeight(width), bottom - top - (buttons > 0 ? buttons + spacing / 2 : 0)));
  notes_->SetSize(whole.x, top, width, height);
  actions_->flowInto({whole.x + spacing, top + height + spacing / 2}, whole.width - spacing);
  return true;
}

}  // namespace alphametic::ui
