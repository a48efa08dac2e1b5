#include "ui/views/play/play_screen.hpp"

#include <fmt/format.h>
#include <wx/toplevel.h>

#include <algorithm>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "ui/controllers/controllers.hpp"
#include "ui/controllers/play/play_cards.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/play/daily_page.hpp"

namespace alphametic::ui {

PlayScreen::PlayScreen(wxWindow* parent, Controllers& controllers)
    : Screen(parent), controllers_(controllers), play_(controllers.play) {
  constexpr int margin = spacing + 4;
  wxSizer* heading = makeHeading();
  auto* boardSheet = new Sheet(this);
  boxes_ = boardSheet->hold(new BoxesView(boardSheet, play_));
  card_ = new CardView(this, "Beside the board", wxVERTICAL, 4);
  wxSizer* middle = makeRow({{boardSheet, 8}, {card_, 5}});
  keys_ = std::make_unique<DigitKeys>(this, play_);
  message_ = makeLabel(this, "", "message", wxALIGN_CENTER_HORIZONTAL);
  message_->SetName("Message");
  wxSizer* above = makeColumn({heading, {middle, 1}, {keys_->sizer(), 0, wxALIGN_CENTER}}, margin);
  SetSizer(padded(makeColumn({{above, 1}, {message_, 0, wxALIGN_CENTER}, makeFooter()}, spacing - 2), margin,
                  wxALL & ~wxBOTTOM));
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
  level_->SetToolTip("Choose another level (Ctrl+D)");
  level_->SetName("Level");
  clock_ = makeLabel(this, "", "clock");
  clock_->SetName("Clock");
  reread_ =
      withTip("The last hint's reason (Ctrl+Shift+H)", makeButton(this, "Reread", [this] { play_.rereadHint(); }));
  nudge_ = withTip("Free: where to look, and with which idea (Ctrl+M)",
                   makeButton(this, "Nudge", [this] { play_.nudge(); }));
  hint_ = withTip("One digit, and why (Ctrl+H)", makeButton(this, "Hint", [this] { play_.hint(); }));
  pause_ = makeButton(this, "Pause", [this] { openMenu(PauseMenu::Page::menu); });
  for (wxButton* button : {level_, reread_, nudge_, hint_, pause_}) keepFocusOnClick(button);
  return makeRow({{makeRow({level_}), 1}, clock_, {makeRow({Slot(1), reread_, nudge_, hint_, pause_}, spacing - 2), 1}},
                 0);
}

wxSizer* PlayScreen::makeFooter() {
  wxButton* help = makeButton(this, "How to play", [this] { openMenu(PauseMenu::Page::rules); });
  daily_ = withTip("Today's puzzle, and the calendar",
                   makeButton(this, "Daily", [this] { openMenu(PauseMenu::Page::daily); }));
  undo_ = withTip("Ctrl+Z", makeButton(this, "Undo", [this] { play_.undo(); }));
  redo_ = withTip("Ctrl+Y", makeButton(this, "Redo", [this] { play_.redo(); }));
  pencil_ = makeToggle(this, "Pencil", [this](bool on) { play_.setPencilling(on); });
  pencil_->SetToolTip("Note possible digits under letters and carries (Ctrl+E)");
  code_ = makeButton(this, "Copy code", [this] { copyCode(); });
  wxButton* study = withTip("Open this position in the Assistant (Ctrl+G)",
                            makeButton(this, "Study this puzzle", [this] { controllers_.studyGame(); }));
  for (wxWindow* button : std::initializer_list<wxWindow*>{help, daily_, undo_, redo_, pencil_, code_, study})
    keepFocusOnClick(button);
  return makeRow(
      {{makeRow({help, daily_}), 1}, makeRow({undo_, redo_, pencil_}, 4), {makeRow({Slot(1), code_, study}), 1}});
}

void PlayScreen::scale() {
  const wxSize room = GetClientSize();
  keys_->setSide(std::clamp(std::min(room.x / 14, room.y / 10), 46, 96));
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
  code_->Show(!code.empty());
  code_->SetToolTip(toWx(code + " gives the same puzzle on any machine. Enter a code under Pause, Levels."));
  reread_->Show(run.state().lastHint && !play_.coach().showsReason() && !run.isWon());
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
  (play_.run().isWon() ? static_cast<wxWindow*>(card_->actions().first()) : boxes_)->SetFocus();
}

void PlayScreen::update() {
  const bool turned = std::exchange(showsWin_, play_.run().isWon()) != play_.run().isWon();
  const bool justResumed = !play_.isPaused() && menu_->IsShown();
  showButtons();
  keys_->update();
  showClock();
  setMessage(message_, play_.isPaused() ? Message{} : play_.message());

  const WaysOn ways{[this] { controllers_.showNeatSolution(); }, [this] { openMenu(PauseMenu::Page::levels); },
                    [this] { openMenu(PauseMenu::Page::daily); },
                    [this] { copyDailyResult(controllers_, play_.run().state().deal.daily.value_or(DailyTag{})); }};
  const auto card = play_.isPaused() ? std::nullopt : sideCard(play_, ways);
  if (!card && card_->IsDescendant(FindFocus())) boxes_->SetFocus();
  card_->Show(card.has_value());
  menu_->follow();
  Layout();
  card_->show(card.value_or(Card{}), boxes_);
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

void PlayScreen::copyCode() {
  const std::string& code = play_.run().state().deal.code;
  if (code.empty()) return controllers_.notices.readOut.notify("This puzzle has no code.");
  copyToClipboard(code);
  play_.tell({say("Copied {code}", {{"code", code}}).plain(), Tone::good});
}

}  // namespace alphametic::ui
