#pragma once

#include <wx/button.h>
#include <wx/dataview.h>

#include "ui/controllers/puzzle_list.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// A list as a native list, with the buttons that send its puzzles elsewhere.
class PuzzleListView : public wxPanel {
 public:
  PuzzleListView(wxWindow* parent, std::string_view name, PuzzleList& puzzles, Host& host, std::vector<PuzzleList::Key> keys);

  WorksheetSource worksheetSource(std::string title) const;
  /// Removes the selected puzzles from the user's own collections.
  void removeChosen();
  wxDataViewCtrl& list() const { return *list_; }

 private:
  class Rows;

  std::vector<LibraryEntry> chosenEntries() const;
  void sortBy(PuzzleList::Key key);
  void showRows(bool onlyGrown);
  void fitColumns();
  void enableButtons();
  void openFirst(bool inAssistant);

  PuzzleList& puzzles_;
  Host& host_;
  std::vector<PuzzleList::Key> keys_;
  wxDataViewCtrl* list_;
  Rows* rows_;
  std::vector<wxButton*> buttons_;
  wxButton* remove_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
