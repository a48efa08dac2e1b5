#pragma once

#include <wx/button.h>
#include <wx/dataview.h>

#include "ui/controllers/shelf.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// A shelf as a native list, with the buttons that send its puzzles elsewhere.
class ShelfView : public wxPanel {
 public:
  ShelfView(wxWindow* parent, std::string_view name, Shelf& shelf, Host& host, std::vector<Shelf::Key> keys);

  WorksheetSource worksheetSource(std::string title) const;
  /// Removes the selected puzzles from the user's own collections.
  void removeChosen();
  wxDataViewCtrl& list() const { return *list_; }

 private:
  class Rows;

  std::vector<LibraryEntry> chosenEntries() const;
  void sortBy(Shelf::Key key);
  void showRows(bool onlyGrown);
  void fitColumns();
  void enableButtons();
  void openFirst(bool inAssistant);

  Shelf& shelf_;
  Host& host_;
  std::vector<Shelf::Key> keys_;
  wxDataViewCtrl* list_;
  Rows* rows_;
  std::vector<wxButton*> buttons_;
  wxButton* remove_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
