#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "ui/controllers/library_controller.hpp"
#include "ui/views/puzzle_list_view.hpp"

namespace alphametic::ui {

/// The graded puzzles, with filters.
class LibraryScreen final : public Screen {
 public:
  LibraryScreen(wxWindow* parent, LibraryController& library, Host& host);

  void entered() override;
  bool onKey(const wxKeyEvent& event) override;
  WorksheetSource worksheetSource() const override {
    return puzzles_->worksheetSource(library_.filter().collection.value_or(""));
  }
  std::string tip() const override {
    return "Double-click a puzzle to play it · Ctrl+click or Shift+click to pick several for a worksheet";
  }
  /// Clears the other filters.
  void showCollection(std::string name);

 private:
  void filter();
  void showCollections();
  void showSummary();

  LibraryController& library_;
  wxChoice* grade_ = nullptr;
  wxChoice* theme_ = nullptr;
  wxChoice* technique_ = nullptr;
  wxCheckBox* unsolved_ = nullptr;
  wxTextCtrl* word_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxButton* grading_ = nullptr;
  PuzzleListView* puzzles_ = nullptr;
  std::vector<std::string> collections_;
  std::optional<std::string> awaited_;  ///< A collection to show once it has been read.
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
