#pragma once

#include "ui/controllers/browser.hpp"
#include "ui/wx/kit/controls.hpp"
#include "ui/wx/lists/shelf_view.hpp"

namespace alphametic::ui {

/// The graded puzzles, with filters.
class LibraryScreen final : public Screen {
 public:
  LibraryScreen(wxWindow* parent, Browser& browser, Host& host);

  void entered() override;
  std::vector<Puzzle> chosenPuzzles() const override { return shelf_->chosenPuzzles(); }
  std::string tip() const override {
    return "Double-click a puzzle to play it · Ctrl+click or Shift+click to pick several for a worksheet";
  }
  ShelfView& shelf() const { return *shelf_; }

 private:
  void filter();
  void showCollections();

  Browser& browser_;
  wxChoice* grade_ = nullptr;
  wxChoice* theme_ = nullptr;
  wxChoice* technique_ = nullptr;
  wxCheckBox* unsolved_ = nullptr;
  wxStaticText* summary_ = nullptr;
  ShelfView* shelf_ = nullptr;
  std::vector<std::string> collections_;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
