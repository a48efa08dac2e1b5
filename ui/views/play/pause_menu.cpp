#include "ui/views/play/pause_menu.hpp"

#include <wx/app.h>

#include <array>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/help.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/play/daily_page.hpp"
#include "ui/views/play/level_tracks.hpp"
#include "ui/views/play/statistics_view.hpp"

namespace alphametic::ui {
PauseMenu::PauseMenu(wxWindow* parent, Controllers& controllers)
    : Sheet(parent), controllers_(controllers), play_(controllers.play) {
  setTone(Tone::notice);
  Hide();
}

void PauseMenu::open(Page page) {
  constexpr std::array titles{"Paused",     "How to Play",        "Controls and strategy",
                              "Difficulty", "The Daily",          "Settings",
                              "Statistics", "Why your sum works", ""};
  page_ = page;
  if (page == Page::menu) skipsMenu_ = false;
  subscriptions_.clear();
  if (panel_ != nullptr) {
    panel_->Hide();
    wxTheApp->ScheduleForDestruction(panel_);  // One of its buttons may be the caller.
  }
  panel_ = new wxPanel(this);
  panel_->SetThemeEnabled(false);  // It takes the colour of the sheet under it.
  std::string title = page == Page::menu && play_.run().isWon() ? "Menu" : titles[static_cast<std::size_t>(page)];
  if (page == Page::question) title = play_.question().value_or(Card{}).title.plain();
  panel_->SetSizer(new wxBoxSizer(wxVERTICAL));
  panel_->GetSizer()->Add(makeLabel(panel_, title, "heading"), 0, wxALIGN_CENTER | wxBOTTOM, spacing + 2);
  wxWindow* firstFocus = fill(*panel_->GetSizer());
  SetSizer(padded(panel_, 2 * spacing));
  Show();
  fitToParent();
  Raise();
  firstFocus->SetFocus();
  showFocusRing(this);
}

void PauseMenu::openFromGame(Page page) {
  skipsMenu_ = true;
  open(page);
}

void PauseMenu::follow() {
  if (!play_.isPaused()) {
    Hide();
  } else if (!IsShown() || play_.question().has_value() != (page_ == Page::question)) {
    open(play_.question() ? Page::question : Page::menu);
  }
}

void PauseMenu::back() {
  if (page_ == Page::menu || page_ == Page::question || skipsMenu_) return play_.setPaused(false);
  open(Page::menu);
}

void PauseMenu::fitToParent() {
  if (!IsShown()) return;
  const wxSize room = GetParent()->GetClientSize();
  const bool scrolls =
      page_ == Page::rules || page_ == Page::tips || page_ == Page::statistics || page_ == Page::ownSum;
  wxSize size =
      scrolls ? wxSize(static_cast<int>(textSize() * 50), static_cast<int>(textSize() * 35)) : GetSizer()->GetMinSize();
  size.IncTo({static_cast<int>(textSize() * 30), 0});
  // A page that would cut through the heading and the buttons around the board covers them instead.
  const wxSize most = room - wxSize(spacing, 0);
  if (size.y > room.y - textSize() * 7) size = most;
  size.DecTo(most);
  SetSize((room.x - size.x) / 2, (room.y - size.y) / 2, size.x, size.y);
  Layout();
}

wxWindow* PauseMenu::fill(wxSizer& column) {
  switch (page_) {
    case Page::menu: return fillMenu(column);
    case Page::levels: return fillLevels(column);
    case Page::daily: {
      auto* daily = new DailyPage(panel_, controllers_, [this] { back(); });
      column.Add(daily, 1, wxEXPAND);
      return daily->mainButton();
    }
    case Page::ownSum: return fillOwnSum(column);
    case Page::question: return fillQuestion(column);
    case Page::settings: return fillSettings(column);
    case Page::statistics: break;
    default: return fillHelp(column);
  }
  column.Add(makeStatisticsView(panel_, controllers_.profile.statistics), 1, wxEXPAND);
  return addClose(column);
}

wxWindow* PauseMenu::addClose(wxSizer& column, std::vector<Slot> beside) {
  wxButton* close = makePrimaryButton(panel_, "Close", [this] { back(); });
  beside.emplace_back(close);
  column.Add(makeRow(beside), 0, wxTOP | (page_ == Page::levels ? int{wxEXPAND} : wxALIGN_CENTER), spacing + 2);
  return close;
}

wxWindow* PauseMenu::fillMenu(wxSizer& column) {
  const auto opens = [this](Page page) { return [this, page] { open(page); }; };
  const std::vector<Action> entries{{"Resume", [this] { play_.setPaused(false); }},
                                    {"Restart", [this] { play_.restart(); }},
                                    {"New Game", [this] { play_.nextGame(); }},
                                    {"How to Play", opens(Page::rules)},
                                    {"Difficulty", opens(Page::levels)},
                                    {"Settings", opens(Page::settings)},
                                    {"Statistics", opens(Page::statistics)},
                                    {"Quit", [this] { wxGetTopLevelParent(this)->Close(); }}};
  auto* grid = new wxGridSizer(2, spacing, spacing);
  for (const Action& entry : entries) grid->Add(makeButton(panel_, entry.label, entry.perform, "large"), 0, wxEXPAND);
  column.Add(grid, 0, wxEXPAND);
  wxWindow* resume = grid->GetChildren().front()->GetWindow();
  setStyle(resume, "primary");
  return resume;
}

wxWindow* PauseMenu::fillHelp(wxSizer& column) {
  const bool isFirst = page_ == Page::rules;
  auto* text = new TextView(panel_, "How to Play");
  text->show(isFirst ? rulesText() : strategyText());
  column.Add(text, 1, wxEXPAND);
  const auto turn = [this, isFirst] { open(isFirst ? Page::tips : Page::rules); };
  return addClose(column, {makeButton(panel_, isFirst ? "Controls and strategy ›" : "‹ The rules", turn)});
}

wxWindow* PauseMenu::fillOwnSum(wxSizer& column) {
  const Run& run = play_.run();
  std::vector<Paragraph> paragraphs;
  if (run.isWon()) {  // A button outlives its card for a moment.
    const OwnSum told = explainOwnSum(run);
    paragraphs.push_back({say("{puzzle} became {sum}", {{"puzzle", typeset(spell(run.puzzle()))},
                                                        {"sum", typeset(spell(run.puzzle(), run.digits()))}}),
                          Paragraph::Style::heading});
    for (const Text& line : told.columns) paragraphs.push_back({line});
    paragraphs.push_back(
        {told.forced.size() > 1 ? "What had to be" : "No digit was forced", Paragraph::Style::heading});
    for (const Text& line : told.forced) paragraphs.push_back({line});
  }
  auto* text = new TextView(panel_, "Your sum");
  text->show(std::move(paragraphs));
  column.Add(text, 1, wxEXPAND);
  return addClose(column);
}

wxWindow* PauseMenu::fillQuestion(wxSizer& column) {
  const Card question = play_.question().value_or(Card{});
  wxStaticText* text = makeNote(panel_, 5, wxALIGN_CENTER_HORIZONTAL);
  text->SetName("Question");
  setText(text, question.text.plain());
  column.Add(text, 0, wxEXPAND);
  auto* answers = new wxGridSizer(2, spacing, spacing);
  for (const Action& answer : question.actions)
    answers->Add(makeButton(panel_, answer.label, answer.perform, "large"), 0, wxEXPAND);
  column.Add(answers, 0, wxEXPAND | wxTOP, spacing);
  if (answers->IsEmpty()) return panel_;
  wxWindow* safe = answers->GetChildren().front()->GetWindow();
  setStyle(safe, "primary");
  return safe;
}

wxWindow* PauseMenu::fillLevels(wxSizer& column) {
  wxWindow* firstFocus = addLevelTracks(panel_, column, controllers_, [this] { open(Page::daily); });

  const auto code = std::make_shared<wxTextCtrl*>();
  const auto playCode = [this, code] { controllers_.openCode((*code)->GetValue().utf8_string()); };
  *code = makeEntry(panel_, "Code", "Or enter the code of a puzzle", playCode);
  addClose(column, {{*code, 1}, makeButton(panel_, "Play this code", playCode)});
  wxStaticText* complaint = makeNote(panel_, 1, wxALIGN_CENTER_HORIZONTAL);
  column.Add(complaint, 0, wxEXPAND | wxTOP, 2);
  (*code)->Bind(wxEVT_TEXT, [complaint](wxCommandEvent&) { setMessage(complaint, {}); });
  subscriptions_.push_back(play_.dealRefused.subscribe([complaint](const std::string& cause) {
    setMessage(complaint, {capitalised(cause), Tone::bad});
  }));
  return firstFocus;
}

wxWindow* PauseMenu::fillSettings(wxSizer& column) {
  std::vector<Slot> themes{makeLabel(panel_, "Theme")};
  for (const auto& [theme, label] : themeLabels) {
    wxToggleButton* button = makeToggle(panel_, label, [this, theme = theme](bool) { controllers_.setTheme(theme); });
    const auto show = [this, button, theme = theme] { button->SetValue(play_.settings().theme == theme); };
    show();
    subscriptions_.push_back(controllers_.themeChanged.subscribe(show));
    themes.emplace_back(button, 1);
  }
  column.Add(makeRow(themes), 0, wxEXPAND | wxBOTTOM, spacing);
  for (const auto& [label, setting] : {std::pair{"Show the clock", &Settings::showClock},
                                       {"Reduce motion", &Settings::reduceMotion},
                                       {"Mark false columns while playing", &Settings::markFalseColumns},
                                       {"Show pencil marks", &Settings::pencilMarks}}) {
    const auto set = [this, setting = setting](bool on) {
      play_.changeSettings([=](Settings& all) { all.*setting = on; });
    };
    column.Add(makeCheckBox(panel_, label, play_.settings().*setting, set), 0, wxEXPAND | wxTOP, spacing);
  }
  return addClose(column);
}

}  // namespace alphametic::ui
