#include <vector>

#include "alphametic/study/rating.hpp"
#include "ui/controllers/controllers.hpp"
#include "ui/views/file_commands.hpp"
#include "ui/views/gallery/gallery_panel.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/menus.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {
namespace {

/// Shelves of puzzles, with a search and a choice of grade.
class LibraryScreen final : public Screen {
 public:
  LibraryScreen(wxWindow* parent, Controllers& controllers)
      : Screen(parent), controllers_(controllers), library_(controllers.library) {
    back_ = withTip("Esc", makeButton(this, "‹ Shelves", [this] { showShelf({}, false); }));
    search_ = makeEntry(this, "Search", "Search by word, kind or idea", [this] { puzzles_->gallery().SetFocus(); });
    search_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
      // A search is of all the shelves.
      refilter(
          [this](Filter& filter) { filter = {.grade = filter.grade, .search = search_->GetValue().utf8_string()}; });
    });
    for (int grade = 0; grade <= hardestGrade; ++grade) {
      const auto choose = [this, grade](bool) {
        refilter([grade](Filter& filter) { filter.grade = grade == 0 ? std::nullopt : std::optional(grade); });
      };
      grades_.push_back(makeToggle(this, grade == 0 ? "All" : gradeName(grade), choose, "chip"));
    }
    rate_ = makeButton(this, "", [this] { library_.isGrading() ? library_.stopGrading() : library_.refresh(); });
    manage_ = makeMenuButton(this, "Collection", [this](wxButton* button) { offerCommands(button); });
    puzzles_ = new GalleryPanel(this, "Puzzles", library_.puzzles(), controllers);
    wxSizer* top = makeRow(
        {makeRow({back_, manage_, rate_}, spacing / 2), {search_, 1}, makeRow({grades_.begin(), grades_.end()}, 0)},
        spacing / 2);
    SetSizer(padded(makeColumn({top, {puzzles_, 1}}), spacing + 2, wxALL & ~wxBOTTOM));
    subscriptions_ = {library_.changed.subscribe([this] { update(); }),
                      puzzles_->gallery().shelfWanted.subscribe([this](const PuzzleList::Item& item) {
                        showShelf(item.work ? std::nullopt : std::optional(item.entry.collection),
                                  item.work != nullptr);
                      })};
    update();
  }

  void entered() override {
    controllers_.keep();
    library_.refresh();
    puzzles_->gallery().SetFocus();
  }

  bool onKey(const wxKeyEvent& event) override {
    const int key = event.GetKeyCode();
    if (key == WXK_ESCAPE) {
      library_.isGrading() ? library_.stopGrading() : library_.setFilter({});
    } else if (key == WXK_DELETE && puzzles_->gallery().HasFocus()) {
      puzzles_->removeChosen();
    } else if (key == 'F' && event.GetModifiers() == wxMOD_CONTROL) {
      search_->SetFocus();
    } else {
      return false;
    }
    return true;
  }

  WorksheetSource worksheetSource() const override { return puzzles_->worksheetSource(); }
  std::string tip() const override {
    return "Double-click a puzzle to play it · Ctrl+click or Shift+click to pick several for a worksheet";
  }

 private:
  using Filter = LibraryController::Filter;

  void refilter(const std::function<void(Filter&)>& change) {
    Filter filter = library_.filter();
    change(filter);
    library_.setFilter(std::move(filter));
  }

  void showShelf(const std::optional<std::string>& collection, bool isRecent) {
    puzzles_->gallery().SetFocus();
    refilter([&](Filter& filter) {
      filter.collection = collection;
      filter.isRecent = isRecent;
    });
  }

  void offerCommands(wxButton* button) {
    const auto asking = [this](void (*ask)(wxWindow*, Controllers&, const std::string&)) {
      return [this, ask, name = library_.ownCollection().value_or("")] {
        CallAfter([=, this] { ask(this, controllers_, name); });
      };
    };
    popUp(button, {{"Rename…", {}, asking(askToRenameCollection)}, {"Delete…", {}, asking(askToDeleteCollection)}});
  }

  void update() {
    const Filter& filter = library_.filter();
    for (std::size_t grade = 0; grade < grades_.size(); ++grade)
      grades_[grade]->SetValue(filter.grade.value_or(0) == static_cast<int>(grade));
    if (filter.search.empty()) search_->ChangeValue({});
    puzzles_->showSummary({library_.summary()});
    setText(rate_, library_.isGrading() ? "Stop rating" : "Rate them");
    rate_->Show(library_.hasUngraded());
    back_->Show(library_.showsOneShelf());
    manage_->Show(library_.ownCollection().has_value());
    Layout();
  }

  Controllers& controllers_;
  LibraryController& library_;
  wxButton* back_;
  wxTextCtrl* search_;
  std::vector<wxToggleButton*> grades_;
  wxButton* rate_;
  wxButton* manage_;
  GalleryPanel* puzzles_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace

Screen* makeLibraryScreen(wxWindow* parent, Controllers& controllers) { return new LibraryScreen(parent, controllers); }

}  // namespace alphametic::ui
