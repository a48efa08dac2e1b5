#include "ui/views/play/play_screen.hpp"

#include <fmt/format.h>
#include <wx/toplevel.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "alphametic/base/text.hpp"
#include "ui/controllers/controllers.hpp"
#include "ui/controllers/play/play_cards.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/play/daily_page.hpp"

namespace alphametic::ui {

PlayScreen::PlayScreen(wxWindow* parent, Controllers& controllers)
    : Screen(parent), controllers_(controllers), play_(controllers.play) {
  constexpr int margin = spacing + 4;
  wxSizer* heading = makeHeading();
  boxes_ = new BoxesView(this, play_);
  coach_ = new CoachView(this);
  keys_ = std::make_unique<DigitKeys>(this, play_);
  auto* ways = new wxBoxSizer(wxHORIZONTAL);
  waysOn_ = std::make_unique<ActionRow>(this, ways, 4, "large");
  below_ = makeRow({Slot(1), keys_->sizer(), {ways, 0, wxALIGN_CENTER_VERTICAL}, Slot(1)}, 0);
  SetSizer(padded(makeColumn({heading, {boxes_, 1}, coach_, below_, makeFooter()}), margin, wxALL & ~wxBOTTOM));

  menu_ = new PauseMenu(this, controllers);

  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { scale(); });
  clockTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    play_.tick();
    showClock();
  });
  wxGetTopLevelParent(this)->Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
    windowIsActive_ = event.GetActive();
    event.Skip();
  });
  wxGetTopLevelParent(this)->Bind(wxEVT_ICONIZE, [this](wxIconizeEvent& event) {
    play_.setShown(!event.IsIconized() && controllers_.page() == Page::play);
  });
  gamepads_ = watchGamepads([this](PadButton button) {
    if (windowIsActive_) input().onPad(button);
  });
  subscription_ = play_.changed.subscribe([this] { update(); });
}

wxSizer* PlayScreen::makeHeading() {
  level_ = makeButton(this, "", [this] { openMenu(PauseMenu::Page::levels); });
  setStyle(level_, "heading");
  level_->SetToolTip("Choose the difficulty (Ctrl+D)");
  level_->SetName("Level");
  clock_ = makeLabel(this, "", "clock");
  clock_->SetName("Clock");
  nudge_ = withTip("Free: a question to help you on. Ask again for more (Ctrl+M)",
                   makeButton(this, "Nudge", [this] { play_.nudge(); }));
  hint_ = withTip("One digit, and why (Ctrl+H)", makeButton(this, "Hint", [this] { play_.hint(); }));
  pause_ = makeButton(this, "Pause", [this] { openMenu(PauseMenu::Page::menu); });
  for (wxButton* button : {level_, nudge_, hint_, pause_}) keepFocusOnClick(button);
  return makeRow({{makeRow({level_}), 1}, clock_, {makeRow({Slot(1), nudge_, hint_, pause_}, spacing - 2), 1}}, 0);
}

wxSizer* PlayScreen::makeFooter() {
  wxButton* help = makeButton(this, "How to play", [this] { openMenu(PauseMenu::Page::rules); });
  daily_ = withTip("Today's puzzle, and the calendar",
                   makeButton(this, "Daily", [this] { openMenu(PauseMenu::Page::daily); }));
  undo_ = withTip("Ctrl+Z", makeButton(this, "Undo", [this] { play_.undo(); }));
  redo_ = withTip("Ctrl+Y", makeButton(this, "Redo", [this] { play_.redo(); }));
  pencil_ = makeToggle(this, "Pencil", [this](bool on) { play_.setPencilling(on); });
  pencil_->SetToolTip("Note possible digits under letters and carries (Ctrl+E)");
  code_ = makeButton(this, "Copy code", [this] { copyCode(controllers_, play_.run().state().deal.code); });
  wxButton* study = withTip("Open this position in the Assistant (Ctrl+G)",
                            makeButton(this, "Study this puzzle", [this] { controllers_.studyGame(); }));
  for (wxWindow* button : std::initializer_list<wxWindow*>{help, daily_, undo_, redo_, pencil_, code_, study})
    keepFocusOnClick(button);
  return makeRow(
      {{makeRow({help, daily_}), 1}, makeRow({undo_, redo_, pencil_}, 4), {makeRow({Slot(1), code_, study}), 1}});
}

void PlayScreen::scale() {
  const wxSize room = GetClientSize();
  const int side = std::clamp(std::min(room.x / 14, room.y / 11), 46, 96);
  keys_->setSide(side);
  below_->SetMinSize(0, side + 4);
  coach_->SetMinSize({100, static_cast<int>(textSize() * 4.6)});
  Layout();
  menu_->fitToParent();
}

void PlayScreen::showClock() {
  const bool resized = clock_->Show(play_.settings().showClock);
  const std::size_t before = clock_->GetLabel().length();
  setText(clock_, clockText(play_.elapsed()));
  if (resized || clock_->GetLabel().length() != before) Layout();
}

void PlayScreen::showButtons() {
  const Run& run = play_.run();
  const std::string& code = run.state().deal.code;
  setText(level_, gameName(run.state().deal) + " ▾");
  setText(hint_, fmt::format("Hint ({} left)", run.hintsLeft()));
  setText(pause_, run.isWon() ? "Menu" : "Pause");
  setText(daily_, play_.book().dailies().results.contains(play_.book().today()) ? "Daily ✓" : "Daily");
  code_->SetToolTip(
      toWx(shortened(code, 60) + " gives the same puzzle on any machine. Enter a code under Pause, Difficulty."));
  for (wxWindow* button : std::initializer_list<wxWindow*>{undo_, redo_, pencil_}) button->Show(play_.hasOneAnswer());
  pencil_->SetValue(play_.isPencilling());

  const std::map<wxWindow*, bool> moves{
      {nudge_, true}, {hint_, true}, {pencil_, true}, {undo_, run.canUndo()}, {redo_, run.canRedo()}};
  for (wxWindow* child : GetChildren()) {
    const bool isUsable = moves.contains(child) ? moves.at(child) && play_.acceptsMoves() : !play_.isPaused();
    if (!isUsable && !play_.isPaused() && child->HasFocus()) boxes_->SetFocus();
    if (child != menu_) child->Enable(isUsable);
  }
}

void PlayScreen::focusOnGame() {
  (play_.run().isWon() ? static_cast<wxWindow*>(waysOn_->first()) : boxes_)->SetFocus();
}

void PlayScreen::update() {
  const bool turned = std::exchange(showsWin_, play_.run().isWon()) != play_.run().isWon();
  const bool justResumed = !play_.isPaused() && menu_->IsShown();
  showButtons();
  keys_->update();
  showClock();
  const WaysOn ways{
      [this] { play_.hasOneAnswer() ? controllers_.showNeatSolution() : openMenu(PauseMenu::Page::ownSum); },
      [this] { openMenu(PauseMenu::Page::levels); }, [this] { openMenu(PauseMenu::Page::daily); },
      [this] { copyDailyResult(controllers_, play_.run().state().deal.daily.value_or(DailyTag{})); }};
  const Card card = coachCard(play_, ways);
  coach_->show(play_.isPaused() ? Text() : card.text, play_.isPaused() ? Tone::plain : card.tone);
  below_->Show(keys_->sizer(), !showsWin_);
  waysOn_->show(card.actions, boxes_);
  menu_->follow();
  Layout();
  if (turned) footerChanged.notify();
  if ((turned || justResumed) && !play_.isPaused() && IsShownOnScreen()) focusOnGame();
}

void PlayScreen::entered() {
  constexpr int millisecondsPerTick = 200;
  play_.setShown(true);
  clockTimer_.Start(millisecondsPerTick);
  update();
  if (play_.isPaused()) return menu_->reopen();
  focusOnGame();
}

void PlayScreen::openMenu(PauseMenu::Page page) {
  if (play_.question()) play_.setPaused(false);
  if (play_.isPaused()) return menu_->open(page);
  play_.setPaused(true);
  menu_->openFromGame(page);
}

WorksheetSource PlayScreen::worksheetSource() const {
  const Level level = play_.run().state().deal.level;
  return {.chosen = {play_.run().puzzle()},
          .missingLevel = hasMissingDigits(level) ? std::optional(level) : std::nullopt};
}

}  // namespace alphametic::ui
