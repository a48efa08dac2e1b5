#include "ui/wx/lists/library_screen.hpp"

#include "alphametic/notation/text.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic::ui {

LibraryScreen::LibraryScreen(wxWindow* parent, Browser& browser, Host& host)
    : Screen(parent), browser_(browser), subscription_(browser.loaded.subscribe([this] { showCollections(); })) {
  std::vector<std::string> grades{"All grades"};
  for (int grade = easiestGrade; grade <= hardestGrade; ++grade) grades.push_back(gradeLabel(grade));
  std::vector<std::string> techniques{"Any technique"};
  for (const TechniqueInfo& info : techniqueCatalogue()) techniques.emplace_back(info.name);
  const auto refilter = [this](auto) { filter(); };
  grade_ = makeChoice(this, "Grade", grades, refilter);
  theme_ = makeChoice(this, "Theme", {"All themes"}, refilter);
  technique_ = makeChoice(this, "Technique to practise", techniques, refilter);
  unsolved_ = makeCheckBox(this, "Not solved yet", false, refilter);
  summary_ = makeNote(this, 1);
  using Key = Shelf::Key;
  shelf_ = new ShelfView(this, "Puzzles", browser.shelf(), host,
                         {Key::puzzle, Key::grade, Key::hardest, Key::collection, Key::solved});

  auto* filters = new wxBoxSizer(wxHORIZONTAL);
  for (wxWindow* control : std::initializer_list<wxWindow*>{grade_, theme_, technique_, unsolved_}) {
    filters->Add(control, 0, wxALIGN_CENTER_VERTICAL | wxRIGHT, spacing);
  }
  auto* column = new wxBoxSizer(wxVERTICAL);
  column->Add(filters, 0, wxEXPAND | wxALL, spacing);
  column->Add(summary_, 0, wxEXPAND | wxLEFT | wxRIGHT, spacing + 2);
  column->AddSpacer(4);
  column->Add(shelf_, 1, wxEXPAND | wxLEFT | wxRIGHT, spacing);
  SetSizer(column);
}

void LibraryScreen::entered() {
  browser_.refresh();
  shelf_->list().SetFocus();
}

void LibraryScreen::showCollections() {
  constexpr std::size_t longestName = 24;
  collections_ = browser_.collections();
  theme_->Clear();
  theme_->Append("All themes");
  theme_->SetSelection(0);
  for (const std::string& name : collections_) {
    const int place = theme_->Append(toWx(shortened(name, longestName)));
    if (browser_.filter().collection == name) theme_->SetSelection(place);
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
  chosen.unsolvedOnly = unsolved_->GetValue();
  browser_.setFilter(std::move(chosen));
  setMessage(summary_, {browser_.summary()});
}

}  // namespace alphametic::ui
