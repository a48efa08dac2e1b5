#include "ui/views/play/play_screen.hpp"

#include <fmt/format.h>
#include <wx/toplevel.h>

#include "alphametic/reading/layout.hpp"
#include "ui/controllers/controllers.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/sheet.hpp"

namespace alphametic::ui {

PlayScreen::PlayScreen(wxWindow* parent, Play& play, Host& host)
    : Screen(parent), play_(play), host_(host), gamepad_([this](PadButton button) {
        if (windowIsActive_) onPad(button);
      }) {
  constexpr int margin = 2 * spacing;
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(makeHeading(), 0, wxEXPAND | wxLEFT | wxRIGHT | wxTOP, margin - 4);

  auto* boardSheet = new Sheet(this);
  boxes_ = boardSheet->hold(new BoxesView(boardSheet, play));
  reasonsSheet_ = new Sheet(this);
  reasons_ = reasonsSheet_->hold(new TextView(reasonsSheet_, "Reasons"));
  reasonsSheet_->Hide();
  auto* middle = new wxBoxSizer(wxHORIZONTAL);
  middle->AddStretchSpacer(1);
  middle->Add(boardSheet, 8, wxEXPAND);
  middle->Add(reasonsSheet_, 5, wxEXPAND | wxLEFT, spacing);
  middle->AddStretchSpacer(1);
  column->Add(middle, 1, wxEXPAND | wxALL, margin - 4);

  column->Add(paletteSizer_ = makePalette(), 0, wxALIGN_CENTER);
  column->Add(victorySizer_ = makeVictory(), 0, wxALIGN_CENTER);
  victorySizer_->ShowItems(false);
  message_ = makeLabel(this, "", "message", wxALIGN_CENTER_HORIZONTAL);
  message_->SetName("Message");
  column->Add(message_, 0, wxALIGN_CENTER | wxALL, spacing - 2);
  column->Add(makeFooter(), 0, wxEXPAND | wxLEFT | wxRIGHT, margin - 4);
  SetSizer(column);
  menu_ = new PauseMenu(this, play, host);

  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { scale(); });
  clockTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    play_.tick();
    showClock();
  });
  wxGetTopLevelParent(this)->Bind(wxEVT_ACTIVATE, [this](wxActivateEvent& event) {
    windowIsActive_ = event.GetActive();
    event.Skip();
  });
  subscriptions_.push_back(play.changed.subscribe([this] { update(); }));
}

wxSizer* PlayScreen::makeHeading() {
  level_ = makeButton(
      this, "", [this] { openMenu(PauseMenu::Page::difficulty); }, "heading");
  keepFocusOnClick(level_);
  level_->SetToolTip("Choose another level (Ctrl+D)");
  level_->SetName("Level");
  clock_ = makeLabel(this, "", "clock");
  clock_->SetName("Clock");
  pencil_ = makeToggle(this, "Pencil", [this](bool on) { play_.setPencilling(on); });
  pencil_->SetToolTip("Note possible digits under letters and carries (Ctrl+E)");
  hint_ = makeButton(this, "Hint", [this] { play_.hint(); });
  pause_ = makeButton(this, "Pause", [this] { openMenu(PauseMenu::Page::menu); });
  auto* left = new wxBoxSizer(wxHORIZONTAL);
  left->Add(level_, 0, wxEXPAND);
  auto* right = new wxBoxSizer(wxHORIZONTAL);
  right->AddStretchSpacer();
  for (wxWindow* button : std::initializer_list<wxWindow*>{pencil_, hint_, pause_}) {
    keepFocusOnClick(button);
    right->Add(button, 0, wxLEFT, spacing);
  }
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(left, 1, wxEXPAND);
  row->Add(clock_, 0, wxALIGN_CENTER_VERTICAL);
  row->Add(right, 1, wxEXPAND);
  return row;
}

wxSizer* PlayScreen::makePalette() {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (int digit = 0; digit <= 9; ++digit) {
    keys_.push_back(makeButton(
        this, std::to_string(digit), [this, digit] { play_.pressDigit(digit, false); }, "key"));
    keys_.back()->SetName(toWx(fmt::format("Digit {}", digit)));
  }
  keys_.push_back(makeButton(
      this, "Del", [this] { play_.clear(false); }, "key"));
  setStyle(keys_.back(), "word");
  for (wxButton* key : keys_) {
    keepFocusOnClick(key);
    row->Add(key, 0, wxLEFT, key == keys_.front() ? 0 : (key == keys_.back() ? 2 * spacing : spacing));
  }
  return row;
}

wxSizer* PlayScreen::makeVictory() {
  wxStaticText* title = makeLabel(this, "You win!", "heading");
  setStyle(title, "good");
  summary_ = makeLabel(this, "", "summary");
  next_ = makeButton(
      this, "Next puzzle", [this] { play_.nextGame(); }, "large");
  setStyle(next_, "primary");
  auto* words = new wxBoxSizer(wxVERTICAL);
  words->Add(title);
  words->Add(summary_);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(words, 0, wxALIGN_CENTER_VERTICAL | wxRIGHT, 4 * spacing);
  row->Add(next_, 0, wxALIGN_CENTER_VERTICAL);
  row->Add(makeButton(
               this, "Change level", [this] { openMenu(PauseMenu::Page::difficulty); }, "large"),
           0, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing);
  return row;
}

wxSizer* PlayScreen::makeFooter() {
  help_ = makeButton(this, "How to play", [this] { openMenu(PauseMenu::Page::rules); });
  code_ = makeButton(this, "Copy code", [this] { copyCode(); });
  code_->SetToolTip("This code gives the same puzzle on any machine. Enter one under Pause, Difficulty.");
  study_ = makeButton(this, "Study this puzzle", [this] { study(); });
  study_->SetToolTip("Open this position in the Assistant. The game then sets no record.");
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  for (wxButton* button : {help_, code_, study_}) {
    keepFocusOnClick(button);
    row->Add(button, 0, wxLEFT, button == study_ ? spacing : 0);
    if (button == help_) row->AddStretchSpacer();
  }
  return row;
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
  for (const std::string& line : play_.reasons())
    reasons.push_back(reasons.empty() ? TextView::Paragraph{line, TextView::Paragraph::Style::heading, Tone::notice}
                                      : TextView::Paragraph{line});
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
  if (play_.isPaused()) return menu_->open(menu_->page());
  (play_.run().isWon() ? static_cast<wxWindow*>(next_) : boxes_)->SetFocus();
}

void PlayScreen::openMenu(PauseMenu::Page page) {
  if (play_.isPaused()) return menu_->open(page);
  play_.setPaused(true);
  menu_->openFromGame(page);
}

void PlayScreen::study() {
  host_.studyPuzzle(play_.run().puzzle(), play_.study());
  host_.readOut("Press Step to see how to go on from here. Your game is waiting in the Play tab.");
}

void PlayScreen::copyCode() {
  const std::string& code = play_.run().state().deal.code;
  if (code.empty()) return host_.readOut("This puzzle has no code.");
  copyToClipboard(code);
  setMessage(message_, {"Copied " + code, Tone::good});
  Layout();
  host_.readOut("Copied " + code);
}

}  // namespace alphametic::ui
