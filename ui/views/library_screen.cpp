#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/study/rating.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/puzzle_list_view.hpp"

namespace alphametic::ui {
namespace {

/// The graded puzzles, with filters.
class LibraryScreen final : public Screen {
 public:
  LibraryScreen(wxWindow* parent, Controllers& controllers) : Screen(parent), library_(controllers.library) {
    const auto refilter = [this](const auto&) { filter(); };
    grade_ = makeChoice(this, "Grade", {"Any difficulty"}, refilter);
    for (int grade = easiestGrade; grade <= hardestGrade; ++grade) grade_->Append(toWx(gradeLabel(grade)));
    theme_ = makeChoice(this, "Theme", {}, refilter);
    technique_ = makeChoice(this, "Technique to practise", {"Any technique"}, refilter);
    for (const TechniqueInfo& info : techniqueCatalogue()) technique_->Append(toWx(info.name));
    unsolved_ = makeCheckBox(this, "Not solved yet", false, refilter);
    word_ = makeEntry(this, "Word to look for", "Look for a word", [this] { list_->list().SetFocus(); });
    word_->Bind(wxEVT_TEXT, refilter);
    word_->SetMinSize({GetCharWidth() * 24, -1});
    summary_ = makeNote(this, 1);
    rate_ = makeButton(this, "", [this] { library_.isGrading() ? library_.stopGrading() : library_.refresh(); });
    manage_ = makeMenuButton(this, "Collection", [this, &controllers](wxButton* button) {
      const std::string name = library_.ownCollection().value_or("");
      popUp(button, {{"Rename…",
                      {},
                      [this, &controllers, name] {
                        CallAfter([this, &controllers, name] { askToRenameCollection(this, controllers, name); });
                      }},
                     {"Delete…", {}, [this, &controllers, name] {
                        CallAfter([this, &controllers, name] { askToDeleteCollection(this, controllers, name); });
                      }}});
    });
    list_ = new PuzzleListView(this, "Puzzles", library_.puzzles(), controllers, PuzzleList::Key::solved);
    wxSizer* filters = makeRow({grade_, theme_, technique_, unsolved_});
    wxSizer* search = makeRow({word_, {summary_, 1}, rate_, manage_}, spacing + 4);
    SetSizer(padded(makeColumn({filters, search, {list_, 1}}), spacing, wxALL & ~wxBOTTOM));
    subscriptions_ = {library_.loaded.subscribe([this] { showFilter(); }),
                      library_.changed.subscribe([this] { showSummary(); })};
    showFilter();
  }

  void entered() override {
    library_.refresh();
    list_->list().SetFocus();
  }

  bool onKey(const wxKeyEvent& event) override {
    if (event.GetKeyCode() == WXK_ESCAPE) library_.stopGrading();
    if (event.GetKeyCode() != WXK_DELETE || !list_->list().HasFocus()) return false;
    list_->removeChosen();
    return true;
  }

  WorksheetSource worksheetSource() const override { return list_->worksheetSource(); }
  std::string tip() const override {
    return "Double-click a puzzle to play it · Ctrl+click or Shift+click to pick several for a worksheet";
  }

 private:
  void showSummary() {
    setMessage(summary_, {library_.summary()});
    const bool isRelabelled = setText(rate_, library_.isGrading() ? "Stop rating" : "Rate them");
    const bool isToggled = manage_->Show(library_.ownCollection().has_value());
    if (rate_->Show(library_.hasUngraded()) || isRelabelled || isToggled) Layout();
  }

  void showFilter() {
    constexpr std::size_t longestName = 24;
    const LibraryController::Filter& chosen = library_.filter();
    grade_->SetSelection(chosen.grade.value_or(0));
    if (!chosen.technique) technique_->SetSelection(0);
    if (chosen.word.empty()) word_->ChangeValue({});
    unsolved_->SetValue(chosen.unsolvedOnly);
    collections_ = library_.collections();
    theme_->Clear();
    theme_->SetSelection(theme_->Append("All themes"));
    for (const std::string& name : collections_) {
      const int place = theme_->Append(toWx(shortened(name, longestName)));
      if (chosen.collection == name) theme_->SetSelection(place);
    }
    for (wxChoice* choice : {grade_, theme_, technique_}) choice->SetMinSize(wxDefaultSize);
    Layout();
  }

  void filter() {
    LibraryController::Filter chosen{.unsolvedOnly = unsolved_->GetValue(), .word = word_->GetValue().utf8_string()};
    if (const int place = grade_->GetSelection(); place > 0) chosen.grade = place;
    if (const int place = theme_->GetSelection(); place > 0) chosen.collection = collections_[place - 1];
    if (const int place = technique_->GetSelection(); place > 0)
      chosen.technique = techniqueCatalogue()[place - 1].technique;
    library_.setFilter(std::move(chosen));
  }

  LibraryController& library_;
  wxChoice* grade_;
  wxChoice* theme_;
  wxChoice* technique_;
  wxCheckBox* unsolved_;
  wxTextCtrl* word_;
  wxStaticText* summary_;
  wxButton* rate_;
  wxButton* manage_;
  PuzzleListView* list_;
  std::vector<std::string> collections_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace

Screen* makeLibraryScreen(wxWindow* parent, Controllers& controllers) { return new LibraryScreen(parent, controllers); }

}  // namespace alphametic::ui
