#pragma once

#include <wx/button.h>
#include <wx/dataview.h>

#include <string_view>
#include <vector>

#include "ui/controllers/controllers.hpp"
#include "ui/controllers/puzzle_list.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// The puzzles as a native list, with the buttons that send them elsewhere.
class PuzzleListView : public wxPanel {
 public:
  /// It has a column for each key up to `last`.
  PuzzleListView(Screen* parent, std::string_view name, PuzzleList& puzzles, Controllers& controllers,
                 PuzzleList::Key last);

  WorksheetSource worksheetSource() const;
  /// Removes the selected puzzles from the user's own collections.
  void removeChosen();
  wxDataViewCtrl& list() const { return *list_; }

 private:
  std::vector<LibraryEntry> chosenEntries() const;
  void sortBy(unsigned column);
  void offerSorting(wxButton* anchor);
  void showRows(bool onlyGrown);
  void fitColumns();
  void enableButtons();
  void openFirst(bool inAssistant);

  PuzzleList& puzzles_;
  Controllers& controllers_;
  wxDataViewCtrl* list_;
  wxDataViewVirtualListModel* rows_;
  std::vector<wxButton*> buttons_;
  wxButton* remove_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
