#include "ui/views/play/play_screen.hpp"

#include <fmt/format.h>
#include <wx/toplevel.h>

#include "alphametic/reading/layout.hpp"
#include "ui/controllers/controllers.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

PlayScreen::PlayScreen(wxWindow* parent, Controllers& controllers)
    : Screen(parent), controllers_(controllers), play_(controllers.play) {
  constexpr int margin = spacing + 4;
  wxSizer* heading = makeHeading();
  auto* boardSheet = new Sheet(this);
  boxes_ = boardSheet->hold(new BoxesView(boardSheet, play_));
  reasonsSheet_ = new Sheet(this);
  reasons_ = reasonsSheet_->hold(new TextView(reasonsSheet_, "Reasons"));
  wxSizer* middle = makeRow({Slot(1), {boardSheet, 8}, {reasonsSheet_, 5}, Slot(1)});
  paletteSizer_ = makePalette();
  victorySizer_ = makeVictory();
  victorySizer_->ShowItems(false);
  message_ = makeLabel(this, "", "message", wxALIGN_CENTER_HORIZONTAL);
  message_->SetName("Message");
  wxSizer* above = makeColumn(
      {heading, {middle, 1}, {paletteSizer_, 0, wxALIGN_CENTER}, {victorySizer_, 0, wxALIGN_CENTER}}, margin);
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
  level_ = makeButton(this, "", [this] { openMenu(PauseMenu::Page::difficulty); });
  setStyle(level_, "heading");
  level_->SetToolTip("Choose another level (Ctrl+D)");
  level_->SetName("Level");
  clock_ = makeLabel(this, "", "clock");
  clock_->SetName("Clock");
  pencil_ = makeToggle(this, "Pencil", [this](bool on) { play_.setPencilling(on); });
  pencil_->SetToolTip("Note possible digits under letters and carries (Ctrl+E)");
  hint_ = makeButton(this, "Hint", [this] { play_.hint(); });
  pause_ = makeButton(this, "Pause", [this] { openMenu(PauseMenu::Page::menu); });
  for (wxWindow* button : std::initializer_list<wxWindow*>{level_, pencil_, hint_, pause_}) keepFocusOnClick(button);
  return makeRow({{makeRow({level_}), 1}, clock_, {makeRow({Slot(1), pencil_, hint_, pause_}), 1}}, 0);
}

wxSizer* PlayScreen::makePalette() {
  for (int digit = 0; digit <= 9; ++digit) {
    keys_.push_back(makeButton(this, std::to_string(digit), [this, digit] { play_.pressDigit(digit, false); }));
    keys_.back()->SetName(toWx(fmt::format("Digit {}", digit)));
  }
  wxSizer* digits = makeRow({keys_.begin(), keys_.end()});
  keys_.push_back(makeButton(this, "Del", [this] { play_.clear(false); }));
  setStyle(keys_.back(), "word");
  for (wxButton* key : keys_) {
    setStyle(key, "key");
    keepFocusOnClick(key);
  }
  return makeRow({digits, keys_.back()}, 2 * spacing);
}

wxSizer* PlayScreen::makeVictory() {
  wxStaticText* title = makeLabel(this, "You win!", "heading");
  setStyle(title, "good");
  summary_ = makeLabel(this, "", "summary");
  next_ = makePrimaryButton(this, "Next puzzle", [this] { play_.nextGame(); });
  wxButton* change = makeButton(this, "Change level", [this] { openMenu(PauseMenu::Page::difficulty); });
  for (wxButton* button : {next_, change}) setStyle(button, "large");
  return makeRow({{makeColumn({title, summary_}, 0), 0, wxALIGN_CENTER}, {makeRow({next_, change}), 0, wxALIGN_CENTER}},
                 4 * spacing);
}

wxSizer* PlayScreen::makeFooter() {
  wxButton* help = makeButton(this, "How to play", [this] { openMenu(PauseMenu::Page::rules); });
  code_ = makeButton(this, "Copy code", [this] { copyCode(); });
  code_->SetToolTip("This code gives the same puzzle on any machine. Enter one under Pause, Difficulty.");
  wxButton* study = makeButton(this, "Study this puzzle", [this] { controllers_.studyGame(); });
  study->SetToolTip("Open this position in the Assistant. The game then sets no record.");
  for (wxButton* button : {help, code_, study}) keepFocusOnClick(button);
  return makeRow({help, Slot(1), code_, study});
}

void PlayScreen::scale() {
  const wxSize room = GetClientSize();
  const int side = std::clamp(std::min(room.x / 14, room.y / 10), 40, 96);
  for (wxButton* key : keys_) key->SetMinSize({key == keys_.back() ? side * 5 / 4 : side, side});
  victorySizer_->SetMinSize(0, side);
  Layout();
  menu_->fitToParent();
}

void PlayScreen::showClock() {
  const bool resized = clock_->Show(play_.settings().showClock);
  const std::size_t before = clock_->GetLabel().length();
  setText(clock_, clockText(play_.elapsed()));
  if (resized || clock_->GetLabel().length() != before) Layout();
}

void PlayScreen::showPalette() {
  for (int digit = 0; digit <= 9; ++digit) {
    const auto letter = play_.run().holderOf(digit);
    const std::string holder = letter ? play_.run().puzzle().letters[*letter] : "";
    if (std::exchange(keyHolders_[digit], holder) == holder) continue;
    // It stays pressable, so that pressing it can say why it is refused. A letter never holds markup's signs.
    keys_[digit]->SetLabelMarkup(
        toWx(letter ? fmt::format("{}<span size='xx-small'>\u2009{}</span>", digit, holder) : std::to_string(digit)));
    setStyle(keys_[digit], "used", letter.has_value());
    setAccessibleName(keys_[digit], letter ? fmt::format("{}, used by {}", digit, holder) : std::to_string(digit));
  }
}

void PlayScreen::update() {
  const Run& run = play_.run();
  const bool isPlaying = !play_.isPaused() && !run.isWon();
  const bool justWon = run.isWon() && !next_->IsShown();
  const bool justResumed = !play_.isPaused() && (menu_->IsShown() || (!run.isWon() && next_->IsShown()));
  setText(level_, fmt::format("{} ▾", infoOf(run.state().deal.level).name));
  setText(hint_, fmt::format("Hint ({} left)", run.hintsLeft()));
  setText(pause_, run.isWon() ? "Menu" : "Pause");
  setText(code_, "Copy code " + run.state().deal.code);
  setText(summary_, play_.winSummary());
  setMessage(message_, play_.isPaused() ? Message{} : play_.message());
  code_->Show(!run.state().deal.code.empty());
  pencil_->Show(play_.offersPencil());
  pencil_->SetValue(play_.isPencilling());
  showPalette();
  showClock();

  std::vector<TextView::Paragraph> reasons;
  for (const HintReason& line : play_.reasons())
    reasons.push_back(reasons.empty()
                          ? TextView::Paragraph{line.text, TextView::Paragraph::Style::heading, Tone::notice}
                          : TextView::Paragraph{.text = line.text, .table = line.table});
  reasonsSheet_->Show(!reasons.empty() && isPlaying);
  paletteSizer_->ShowItems(!run.isWon());
  victorySizer_->ShowItems(run.isWon());
  for (wxWindow* child : GetChildren()) {
    if (child != menu_) child->Enable(!play_.isPaused());
  }
  hint_->Enable(isPlaying);
  pencil_->Enable(isPlaying);
  if (!play_.isPaused()) menu_->Hide();
  if (play_.isPaused() && !menu_->IsShown()) menu_->open(PauseMenu::Page::menu);
  Layout();
  reasons_->show(std::move(reasons));
  if ((justWon || justResumed) && IsShownOnScreen()) (run.isWon() ? static_cast<wxWindow*>(next_) : boxes_)->SetFocus();
}

void PlayScreen::entered() {
  constexpr int millisecondsPerTick = 200;
  play_.setShown(true);
  clockTimer_.Start(millisecondsPerTick);
  update();
  if (play_.isPaused()) return menu_->reopen();
  (play_.run().isWon() ? static_cast<wxWindow*>(next_) : boxes_)->SetFocus();
}

void PlayScreen::openMenu(PauseMenu::Page page) {
  if (play_.isPaused()) return menu_->open(page);
  play_.setPaused(true);
  menu_->openFromGame(page);
}

void PlayScreen::copyCode() {
  const std::string& code = play_.run().state().deal.code;
  if (code.empty()) return controllers_.notices.readOut.notify("This puzzle has no code.");
  copyToClipboard(code);
  const std::string news = say("Copied {code}", {{"code", code}}).plain();
  setMessage(message_, {news, Tone::good});
  Layout();
  controllers_.notices.readOut.notify(news);
}

}  // namespace alphametic::ui
