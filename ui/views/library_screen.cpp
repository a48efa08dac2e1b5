#include "ui/views/library_screen.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/reading/layout.hpp"
#include "alphametic/study/rating.hpp"
#include "ui/views/kit/controls.hpp"

namespace alphametic::ui {

LibraryScreen::LibraryScreen(wxWindow* parent, LibraryController& library, Host& host) : Screen(parent), library_(library) {
  std::vector<std::string> grades{"Any difficulty"};
  for (int grade = easiestGrade; grade <= hardestGrade; ++grade) grades.push_back(gradeLabel(grade));
  std::vector<std::string> techniques{"Any technique"};
  for (const TechniqueInfo& info : techniqueCatalogue()) techniques.emplace_back(info.name);
  const auto refilter = [this](const auto&) { filter(); };
  grade_ = makeChoice(this, "Grade", grades, refilter);
  theme_ = makeChoice(this, "Theme", {"All themes"}, refilter);
  technique_ = makeChoice(this, "Technique to practise", techniques, refilter);
  unsolved_ = makeCheckBox(this, "Not solved yet", false, refilter);
  word_ = makeEntry(this, "Word to look for", "Look for a word", [this] { puzzles_->list().SetFocus(); });
  word_->Bind(wxEVT_TEXT, refilter);
  word_->SetMinSize({GetCharWidth() * 24, -1});
  summary_ = makeNote(this, 1);
  grading_ =
      makeButton(this, "Stop rating", [this] { library_.isGrading() ? library_.stopGrading() : library_.refresh(); });
  using Key = PuzzleList::Key;
  puzzles_ = new PuzzleListView(this, "Puzzles", library.puzzles(), host,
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
  column->Add(puzzles_, 1, wxEXPAND | wxLEFT | wxRIGHT, spacing);
  SetSizer(column);
  subscriptions_ = {library.loaded.subscribe([this] { showCollections(); }),
                    library.changed.subscribe([this] { showSummary(); })};
  showCollections();
}

void LibraryScreen::showSummary() {
  setMessage(summary_, {library_.summary()});
  const bool isRelabelled = setText(grading_, library_.isGrading() ? "Stop rating" : "Rate them");
  if (grading_->Show(library_.hasUngraded()) || isRelabelled) Layout();
}

void LibraryScreen::entered() {
  library_.refresh();
  puzzles_->list().SetFocus();
}

bool LibraryScreen::onKey(const wxKeyEvent& event) {
  if (event.GetKeyCode() == WXK_ESCAPE) library_.stopGrading();
  if (event.GetKeyCode() != WXK_DELETE || !puzzles_->list().HasFocus()) return false;
  puzzles_->removeChosen();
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
  collections_ = library_.collections();
  const auto wanted = awaited_ ? awaited_ : library_.filter().collection;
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
  LibraryController::Filter chosen;
  if (grade_->GetSelection() > 0) chosen.grade = grade_->GetSelection();
  if (theme_->GetSelection() > 0) chosen.collection = collections_[theme_->GetSelection() - 1];
  if (technique_->GetSelection() > 0) chosen.technique = techniqueCatalogue()[technique_->GetSelection() - 1].technique;
  chosen.word = word_->GetValue().utf8_string();
  chosen.unsolvedOnly = unsolved_->GetValue();
  library_.setFilter(std::move(chosen));
}

}  // namespace alphametic::ui
