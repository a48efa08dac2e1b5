#include "ui/views/maker_screen.hpp"

#include "alphametic/reading/layout.hpp"
#include "ui/views/dialogs.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr int gaugeSteps = 1000;

}  // namespace

MakerScreen::MakerScreen(wxWindow* parent, Maker& maker, Host& host)
    : Screen(parent),
      maker_(maker),
      host_(host),
      subscription_(maker.changed.subscribe([this] { update(); })) {
  auto* columns = new wxBoxSizer(wxHORIZONTAL);
  columns->Add(makeForm(), 0, wxEXPAND | wxRIGHT, 2 * spacing);
  columns->Add(makeResults(), 1, wxEXPAND);
  auto* padded = new wxBoxSizer(wxVERTICAL);
  padded->Add(columns, 1, wxEXPAND | wxLEFT | wxRIGHT | wxTOP, spacing);
  SetSizer(padded);
  showForm(maker.form());
  update();
}

wxSizer* MakerScreen::makeForm() {
  auto* sources = new wxBoxSizer(wxHORIZONTAL);
  sources->Add(makeLabel(this, "Words", "strong"), 1, wxALIGN_CENTER_VERTICAL);
  const auto themes = std::make_shared<wxButton*>();
  sources->Add(*themes = makeButton(this, "Theme ▾", [this, themes] {
                 maker_.readThemes([this, themes](const std::vector<Theme>& all) { offerThemes(*themes, all); });
               }));
  sources->Add(makeButton(this, "Open…", [this] { chooseList(); }), 0, wxLEFT, 4);
  words_ = makeTextArea(this, "Words");
  words_->SetMinSize({static_cast<int>(textSize() * 19), 60});
  setAccessibleName(words_, "Words, separated by lines, commas or spaces");

  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(sources, 0, wxEXPAND);
  column->Add(words_, 1, wxEXPAND | wxTOP | wxBOTTOM, spacing - 2);
  column->Add(makeOptions(), 0, wxEXPAND);
  column->Add(repeats_ = makeCheckBox(this, "A word may be used again", false, [this](bool) { findAgain(); }), 0,
              wxTOP | wxBOTTOM, spacing);
  find_ = makeButton(
      this, "Find", [this] { maker_.isBusy() ? maker_.cancel() : find(Maker::Method::plain); }, "primary");
  wxButton* numbers = makeButton(this, "Number words", [this] { find(Maker::Method::numberWords); });
  numbers->SetToolTip("Find doubly true sums, such as FORTY + TEN + TEN = SIXTY");
  auto* buttons = new wxBoxSizer(wxHORIZONTAL);
  buttons->Add(find_, 1, wxRIGHT, spacing - 2);
  buttons->Add(numbers);
  column->Add(buttons, 0, wxEXPAND);
  return column;
}

wxSizer* MakerScreen::makeOptions() {
  auto* grid = new wxFlexGridSizer(2, spacing - 2, spacing);
  grid->AddGrowableCol(1);
  const auto addLabel = [&](std::string_view text) { grid->Add(makeLabel(this, text), 0, wxALIGN_CENTER_VERTICAL); };
  const auto changed = [this](int) { findAgain(); };
  std::vector<std::string> counts;
  for (int count = fewestAddends; count <= mostAddends; ++count) counts.push_back(std::to_string(count));
  addLabel("Add up");
  addends_ = {makeChoice(this, "Fewest words to add up", counts, changed),
              makeChoice(this, "Most words to add up", counts, changed)};
  auto* row = new wxBoxSizer(wxHORIZONTAL);
  row->Add(addends_[0], 1);
  row->Add(makeLabel(this, "to"), 0, wxALIGN_CENTER_VERTICAL | wxLEFT | wxRIGHT, spacing - 2);
  row->Add(addends_[1], 1);
  row->Add(makeLabel(this, "words"), 0, wxALIGN_CENTER_VERTICAL | wxLEFT, spacing - 2);
  grid->Add(row, 0, wxEXPAND);

  std::vector<std::string> grades;
  for (int grade = easiestGrade; grade <= hardestGrade; ++grade) grades.push_back(gradeLabel(grade));
  for (std::size_t end = 0; end < grades_.size(); ++end) {
    const std::string name = end == 0 ? "Easiest" : "Hardest";
    addLabel(name);
    grid->Add(grades_[end] = makeChoice(this, name + " grade", grades, changed), 0, wxEXPAND);
  }
  addLabel("Result");
  grid->Add(result_ = makeEntry(this, "Result word", "Any word", [this] { find(Maker::Method::plain); }), 0,
            wxEXPAND);
  return grid;
}

wxSizer* MakerScreen::makeResults() {
  status_ = makeNote(this, 2);
  status_->SetName("Maker status");
  remarks_ = makeNote(this, 2);
  gauge_ = new wxGauge(this, wxID_ANY, gaugeSteps);
  setAccessibleName(gauge_, "Progress");
  offers_ = new wxBoxSizer(wxHORIZONTAL);
  wxButton* givens = makeButton(this, "Give away some digits", [this] { find(Maker::Method::addGivens); });
  givens->SetToolTip("Add the fewest given digits that leave one solution, at the difficulty that you chose");
  wxButton* borrow = makeButton(this, "Complete with other words", [this] { find(Maker::Method::borrowWords); });
  borrow->SetToolTip("Fill the gaps in a sum with words from the themes");
  offers_->Add(givens, 0, wxRIGHT, spacing - 2);
  offers_->Add(borrow);
  puzzles_ = new PuzzleListView(this, "Puzzles found", maker_.puzzles(), host_,
                         {PuzzleList::Key::puzzle, PuzzleList::Key::grade, PuzzleList::Key::hardest});

  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(status_, 0, wxEXPAND);
  column->Add(gauge_, 0, wxEXPAND | wxBOTTOM, spacing);
  column->Add(offers_, 0, wxBOTTOM, spacing);
  column->Add(remarks_, 0, wxEXPAND);
  column->Add(puzzles_, 1, wxEXPAND);
  return column;
}

void MakerScreen::offerThemes(wxWindow* anchor, const std::vector<Theme>& themes) {
  MenuItems items;
  for (const Theme& theme : themes) {
    std::string words = theme.words;
    for (std::size_t at = words.find('\n'); at + 1 < words.size() && at != std::string::npos; at = words.find('\n'))
      words.replace(at, 1, ", ");
    items.push_back({theme.name, {}, [this, words] { addTheme(words); }});
  }
  if (!items.empty() && anchor->IsShownOnScreen() && !isMenuOpen()) popUp(anchor, items);
}

/// One theme replaces another, but words of the user's own stay.
void MakerScreen::addTheme(const std::string& words) {
  std::string text = words_->GetValue().utf8_string();
  if (text.ends_with(lastTheme_)) text.resize(text.size() - lastTheme_.size());
  if (!text.empty() && !text.ends_with('\n')) text += '\n';
  words_->ChangeValue(toWx(text + words));
  lastTheme_ = words;
}

void MakerScreen::chooseList() {
  if (const auto path = askToOpen(this, "Open a list of words", "Text and CSV files|*.txt;*.csv;*.tsv|All files|*"))
    openList(*path);
}

void MakerScreen::openList(const std::filesystem::path& path) {
  maker_.readList(path, [this](const std::string& text) { words_->ChangeValue(toWx(text)); });
}

MakerForm MakerScreen::form() const {
  return {words_->GetValue().utf8_string(),
          result_->GetValue().utf8_string(),
          fewestAddends + addends_[0]->GetSelection(),
          fewestAddends + addends_[1]->GetSelection(),
          easiestGrade + grades_[0]->GetSelection(),
          easiestGrade + grades_[1]->GetSelection(),
          repeats_->GetValue()};
}

void MakerScreen::showForm(const MakerForm& form) {
  words_->ChangeValue(toWx(form.words));
  result_->ChangeValue(toWx(form.result));
  addends_[0]->SetSelection(form.fewestAddends - fewestAddends);
  addends_[1]->SetSelection(form.mostAddends - fewestAddends);
  grades_[0]->SetSelection(form.easiest - easiestGrade);
  grades_[1]->SetSelection(form.hardest - easiestGrade);
  repeats_->SetValue(form.repeats);
}

void MakerScreen::find(Maker::Method method) { maker_.find(form(), method); }

/// Results must not stay beside options that would not give them.
void MakerScreen::findAgain() {
  if (const auto method = maker_.method()) find(*method);
}

void MakerScreen::update() {
  const bool justEnded = gauge_->IsShown() && !maker_.isBusy() && IsShownOnScreen();
  setMessage(status_, maker_.status());
  setMessage(remarks_, {maker_.remarks(), Tone::warning});
  setText(find_, maker_.isBusy() ? "Cancel" : "Find");
  gauge_->SetValue(std::clamp(static_cast<int>(maker_.progress() * gaugeSteps), 0, gaugeSteps));
  gauge_->Show(maker_.isBusy());
  remarks_->Show(!maker_.remarks().empty());
  offers_->ShowItems(maker_.offersHelp());
  Layout();
  if (justEnded || maker_.status().tone == Tone::bad)
    announce(this, maker_.status().text + " " + maker_.remarks());
}

bool MakerScreen::onKey(const wxKeyEvent& event) {
  if (event.GetKeyCode() == WXK_ESCAPE && maker_.isBusy()) {
    maker_.cancel();
  } else if (event.GetModifiers() == wxMOD_CONTROL && event.GetKeyCode() == WXK_RETURN) {
    find(Maker::Method::plain);
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
