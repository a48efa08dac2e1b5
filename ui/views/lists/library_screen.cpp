#include "ui/views/lists/library_screen.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/reading/layout.hpp"
#include "alphametic/study/rating.hpp"
#include "ui/views/kit/controls.hpp"

namespace alphametic::ui {

LibraryScreen::LibraryScreen(wxWindow* parent, Browser& browser, Host& host) : Screen(parent), browser_(browser) {
  std::vector<std::string> grades{"Any difficulty"};
  for (int grade = easiestGrade; grade <= hardestGrade; ++grade) grades.push_back(gradeLabel(grade));
  std::vector<std::string> techniques{"Any technique"};
  for (const TechniqueInfo& info : techniqueCatalogue()) techniques.emplace_back(info.name);
  const auto refilter = [this](const auto&) { filter(); };
  grade_ = makeChoice(this, "Grade", grades, refilter);
  theme_ = makeChoice(this, "Theme", {"All themes"}, refilter);
  technique_ = makeChoice(this, "Technique to practise", techniques, refilter);
  unsolved_ = makeCheckBox(this, "Not solved yet", false, refilter);
  word_ = makeEntry(this, "Word to look for", "Look for a word", [this] { shelf_->list().SetFocus(); });
  word_->Bind(wxEVT_TEXT, refilter);
  word_->SetMinSize({GetCharWidth() * 24, -1});
  summary_ = makeNote(this, 1);
  grading_ =
      makeButton(this, "Stop rating", [this] { browser_.isGrading() ? browser_.stopGrading() : browser_.refresh(); });
  using Key = Shelf::Key;
  shelf_ = new ShelfView(this, "Puzzles", browser.shelf(), host,
                         {Key::puzzle, Key::grade, Key::hardest, Key::collection, Key::solved});

  auto* filters = new wxBoxSizer(wxHORIZONTAL);
  for (wxWindow* control : std::initializer_list<wxWindow*>{grade_, theme_, technique_, unsolved_}) {
    filters->Add(control, 0, wxALIGN_CENTER_VERTICAL | wxRIGHT, spacing);
  }
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(filters, 0, wxEXPAND | wxALL, spacing);
  auto* search = new wxBoxSizer(wxHORIZONTAL);
  search->Add(word_, 0, wxRIGHT, spacing + 4);
  search->Add(summary_, 1, wxALIGN_CENTER_VERTICAL);
  search->Add(grading_, 0, wxALIGN_CENTER_VERTICAL);
  column->Add(search, 0, wxEXPAND | wxLEFT | wxRIGHT | wxBOTTOM, spacing);
  column->Add(shelf_, 1, wxEXPAND | wxLEFT | wxRIGHT, spacing);
  SetSizer(column);
  subscriptions_ = {browser.loaded.subscribe([this] { showCollections(); }),
                    browser.changed.subscribe([this] { showSummary(); })};
  showCollections();
}

void LibraryScreen::showSummary() {
  setMessage(summary_, {browser_.summary()});
  const bool isRelabelled = setText(grading_, browser_.isGrading() ? "Stop rating" : "Rate them");
  if (grading_->Show(browser_.hasUngraded()) || isRelabelled) Layout();
}

void LibraryScreen::entered() {
  browser_.refresh();
  shelf_->list().SetFocus();
}

bool LibraryScreen::onKey(const wxKeyEvent& event) {
  if (event.GetKeyCode() == WXK_ESCAPE) browser_.stopGrading();
  if (event.GetKeyCode() != WXK_DELETE || !shelf_->list().HasFocus()) return false;
  shelf_->removeChosen();
  return true;
}

void LibraryScreen::showCollection(std::string name) {
  grade_->SetSelection(0);
  technique_->SetSelection(0);
  unsolved_->SetValue(false);
  word_->ChangeValue({});
  awaited_ = std::move(name);
  showCollections();
}

void LibraryScreen::showCollections() {
  constexpr std::size_t longestName = 24;
  collections_ = browser_.collections();
  const auto wanted = awaited_ ? awaited_ : browser_.filter().collection;
  theme_->Clear();
  theme_->Append("All themes");
  theme_->SetSelection(0);
  for (const std::string& name : collections_) {
    const int place = theme_->Append(toWx(shortened(name, longestName)));
    if (wanted == name) theme_->SetSelection(place);
    if (awaited_ == name) awaited_.reset();
  }
  theme_->SetMinSize(wxDefaultSize);
  Layout();
  filter();
}

void LibraryScreen::filter() {
  Browser::Filter chosen;
  if (grade_->GetSelection() > 0) chosen.grade = grade_->GetSelection();
  if (theme_->GetSelection() > 0) chosen.collection = collections_[theme_->GetSelection() - 1];
  if (technique_->GetSelection() > 0) chosen.technique = techniqueCatalogue()[technique_->GetSelection() - 1].technique;
  chosen.word = word_->GetValue().utf8_string();
  chosen.unsolvedOnly = unsolved_->GetValue();
  browser_.setFilter(std::move(chosen));
}

}  // namespace alphametic::ui
