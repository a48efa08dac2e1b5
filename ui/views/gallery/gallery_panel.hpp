#pragma once

#include <wx/panel.h>

#include <string_view>
#include <vector>

#include "ui/controllers/controllers.hpp"
#include "ui/views/gallery/gallery_view.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// A gallery, with the buttons that send its puzzles elsewhere.
class GalleryPanel final : public wxPanel {
 public:
  GalleryPanel(Screen* parent, std::string_view name, PuzzleList& puzzles, Controllers& controllers);

  WorksheetSource worksheetSource() const;
  /// Takes the selected puzzles out of the user's own collections, or deletes the selected work once they agree.
  void removeChosen();
  void showSummary(const Message& summary) { setMessage(summary_, summary); }
  GalleryView& gallery() const { return *gallery_; }

 private:
  std::vector<LibraryEntry> chosenEntries() const;
  void enableButtons();
  void openFirst(bool inAssistant);

  PuzzleList& puzzles_;
  Controllers& controllers_;
  GalleryView* gallery_;
  wxButton* play_ = nullptr;
  wxButton* study_ = nullptr;
  wxButton* collect_ = nullptr;
  wxButton* remove_ = nullptr;
  wxStaticText* summary_ = nullptr;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
