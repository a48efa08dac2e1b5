#include "ui/views/play/pause_menu.hpp"

#include "alphametic/reading/layout.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/help_text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/focus.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/play/statistics_view.hpp"

namespace alphametic::ui {
namespace {

/// A page that takes the colour of the sheet under it.
class ClearPanel : public wxPanel {
 public:
  explicit ClearPanel(wxWindow* parent) : wxPanel(parent) { wxPanel::SetThemeEnabled(false); }
};

}  // namespace

PauseMenu::PauseMenu(wxWindow* parent, Play& play, Host& host) : Sheet(parent), play_(play), host_(host) {
  setTone(Tone::notice);
  SetSizer(new wxBoxSizer(wxVERTICAL));
  Hide();
}

void PauseMenu::open(Page page) {
  page_ = page;
  if (page == Page::menu) skipsMenu_ = false;
  if (!pages_.contains(page)) pages_[page] = build(page);
  for (const auto& [other, built] : pages_) built.window->Show(other == page);
  if (pages_[page].refresh) pages_[page].refresh();
  Show();
  fitToParent();
  Raise();
  pages_[page].firstFocus->SetFocus();
  showFocusRing(this);
}

void PauseMenu::openFromGame(Page page) {
  skipsMenu_ = true;
  open(page);
}

void PauseMenu::back() {
  if (page_ == Page::menu || skipsMenu_) return play_.setPaused(false);
  open(Page::menu);
}

void PauseMenu::fitToParent() {
  if (!IsShown()) return;
  const wxSize room = GetParent()->GetClientSize();
  const bool scrolls = page_ == Page::rules || page_ == Page::tips || page_ == Page::statistics;
  wxSize size =
      scrolls ? wxSize(static_cast<int>(textSize() * 50), static_cast<int>(textSize() * 35)) : GetSizer()->GetMinSize();
  size.IncTo({static_cast<int>(textSize() * 30), 0});
  // A page that would cut through the heading and the buttons around the board covers them instead.
  const wxSize most = room - wxSize(spacing, spacing);
  if (size.y > room.y - textSize() * 7) size = most;
  size.DecTo(most);
  SetSize((room.x - size.x) / 2, (room.y - size.y) / 2, size.x, size.y);
  Layout();
}

PauseMenu::Built PauseMenu::build(Page page) {
  constexpr std::array<std::string_view, 6> titles{"Paused",     "How to Play", "Controls and strategy",
                                                   "Difficulty", "Settings",    "Statistics"};
  auto* window = new ClearPanel(this);
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(makeLabel(window, titles[static_cast<std::size_t>(page)], "heading"), 0, wxALIGN_CENTER | wxBOTTOM,
              spacing + 2);
  window->SetSizer(column);
  GetSizer()->Add(window, 1, wxEXPAND | wxALL, 2 * spacing);
  switch (page) {
    case Page::menu: return buildMenu(window, column);
    case Page::difficulty: return buildDifficulty(window, column);
    case Page::settings: return buildSettings(window, column);
    case Page::statistics: return buildStatistics(window, column);
    default: return buildHelp(window, column, page);
  }
}

wxButton* PauseMenu::addClose(wxWindow* window, wxSizer* column, wxButton* beside) {
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  if (beside != nullptr) row->Add(beside, 0, wxRIGHT, spacing);
  wxButton* close = makeButton(
      window, "Close", [this] { back(); }, "primary");
  row->Add(close);
  column->Add(row, 0, wxALIGN_CENTER | wxTOP, spacing + 2);
  return close;
}

PauseMenu::Built PauseMenu::buildMenu(wxWindow* window, wxSizer* column) {
  const auto opens = [this](Page page) { return [this, page] { open(page); }; };
  const std::vector<Action> entries{
      {"Resume", [this] { play_.setPaused(false); }}, {"Restart", [this] { play_.restart(); }},
      {"New Game", [this] { play_.nextGame(); }},     {"How to Play", opens(Page::rules)},
      {"Difficulty", opens(Page::difficulty)},        {"Settings", opens(Page::settings)},
      {"Statistics", opens(Page::statistics)},        {"Quit", [this] { host_.quit(); }}};
  auto* grid = new wxGridSizer(2, spacing, spacing);
  for (const Action& entry : entries) grid->Add(makeButton(window, entry.label, entry.perform, "large"), 0, wxEXPAND);
  column->Add(grid, 0, wxEXPAND);
  wxWindow* resume = grid->GetItem(std::size_t{0})->GetWindow();
  setStyle(resume, "primary");
  auto* title = static_cast<wxControl*>(column->GetItem(std::size_t{0})->GetWindow());
  return {window, resume, [this, title] { setText(title, play_.run().isWon() ? "Menu" : "Paused"); }};
}

PauseMenu::Built PauseMenu::buildHelp(wxWindow* window, wxSizer* column, Page page) {
  const bool isFirst = page == Page::rules;
  auto* text = new TextView(window, "How to Play");
  text->show(isFirst ? rulesText() : strategyText());
  column->Add(text, 1, wxEXPAND);
  wxButton* turn = makeButton(window, isFirst ? "Controls and strategy ›" : "‹ The rules",
                              [this, isFirst] { open(isFirst ? Page::tips : Page::rules); });
  return {window, addClose(window, column, turn)};
}

PauseMenu::Built PauseMenu::buildDifficulty(wxWindow* window, wxSizer* column) {
  column->Add(makeLabel(window, "Choosing one ends this game and deals a new one.", "muted"), 0,
              wxALIGN_CENTER | wxBOTTOM, spacing);
  auto* grid = new wxGridSizer(2, spacing - 2, spacing);
  std::map<Level, wxButton*> buttons;
  for (const Level level : {Level::easy, Level::words1, Level::medium, Level::words2, Level::hard, Level::words3,
                            Level::expert, Level::words4, Level::daily, Level::words5}) {
    const LevelInfo& info = infoOf(level);
    wxButton* button = makeButton(window, info.name, [this, level] { play_.newGame(level); });
    button->SetLabelMarkup("<b>" + toWx(info.name) + "</b>\n<small>" + toWx(info.summary) + "</small>");
    button->SetName(toWx(info.name));
    centreLines(button);
    grid->Add(button, 0, wxEXPAND);
    buttons[level] = button;
  }
  column->Add(grid, 1, wxEXPAND);

  wxStaticText* complaint = makeNote(window, 1, wxALIGN_CENTER_HORIZONTAL);
  const auto code = std::make_shared<wxTextCtrl*>();
  const auto playCode = [this, code] { play_.playCode((*code)->GetValue().utf8_string()); };
  refusals_ = play_.dealRefused.subscribe([complaint](const std::string& cause) {
    setMessage(complaint, {capitalised(cause), Tone::bad});
  });
  *code = makeEntry(window, "Code", "Or enter the code of a deal", playCode);
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(*code, 1, wxEXPAND | wxRIGHT, spacing);
  row->Add(makeButton(window, "Play this code", playCode), 0, wxEXPAND | wxRIGHT, spacing);
  row->Add(makeButton(
               window, "Close", [this] { back(); }, "primary"),
           0, wxEXPAND);
  column->Add(row, 0, wxEXPAND | wxTOP, spacing + 2);
  column->Add(complaint, 0, wxEXPAND | wxTOP, 2);
  return {window, grid->GetItem(std::size_t{0})->GetWindow(), [this, buttons, code, complaint] {
            for (const auto& [level, button] : buttons) {
              const bool isCurrent = level == play_.run().state().deal.level;
              setStyle(button, "current", isCurrent);
              if (isCurrent) pages_[Page::difficulty].firstFocus = button;
            }
            (*code)->Clear();
            setMessage(complaint, {});
          }};
}

PauseMenu::Built PauseMenu::buildSettings(wxWindow* window, wxSizer* column) {
  std::vector<std::function<void()>> refreshers;
  auto* themes = new wxBoxSizer(wxHORIZONTAL);
  themes->Add(makeLabel(window, "Theme"), 0, wxALIGN_CENTER_VERTICAL | wxRIGHT, spacing);
  for (const auto& [theme, label] : themeLabels) {
    wxToggleButton* button = makeToggle(window, label, [this, theme = theme](bool) {
      host_.setTheme(theme);
      pages_[Page::settings].refresh();
    });
    themes->Add(button, 1, wxLEFT, 4);
    refreshers.emplace_back([this, button, theme = theme] { button->SetValue(play_.settings().theme == theme); });
  }
  column->Add(themes, 0, wxEXPAND | wxBOTTOM, spacing);
  for (const auto& [label, setting] : {std::pair{"Show the clock", &Settings::showClock},
                                       {"Reduce motion", &Settings::reduceMotion},
                                       {"Mark false columns while playing", &Settings::markFalseColumns},
                                       {"Show pencil marks in word puzzles", &Settings::pencilMarks}}) {
    wxCheckBox* box = makeCheckBox(window, label, false, [this, setting = setting](bool on) {
      play_.changeSettings([=](Settings& all) { all.*setting = on; });
    });
    column->Add(box, 0, wxEXPAND | wxTOP, spacing);
    refreshers.emplace_back([this, box, setting = setting] { box->SetValue(play_.settings().*setting); });
  }
  return {window, addClose(window, column), [refreshers] {
            for (const auto& refresh : refreshers) refresh();
          }};
}

PauseMenu::Built PauseMenu::buildStatistics(wxWindow* window, wxSizer* column) {
  auto* table = new StatisticsView(window);
  column->Add(table, 1, wxEXPAND);
  return {window, addClose(window, column), [this, table] {
            const auto show = [this, table] { table->show(play_.statistics()); };
            show();
            statistics_ = play_.reloadStatistics(show);
          }};
}

}  // namespace alphametic::ui
