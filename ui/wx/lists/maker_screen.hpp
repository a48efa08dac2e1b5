#pragma once

#include <wx/gauge.h>

#include "ui/controllers/workshop.hpp"
#include "ui/wx/kit/controls.hpp"
#include "ui/wx/lists/shelf_view.hpp"

namespace alphametic::ui {

/// Makes puzzles from the user's words.
class MakerScreen final : public Screen {
 public:
  MakerScreen(wxWindow* parent, Workshop& workshop, const Folders& folders, Host& host);

  void entered() override { words_->SetFocus(); }
  bool onKey(const wxKeyEvent& event) override;
  std::vector<Puzzle> chosenPuzzles() const override { return shelf_->chosenPuzzles(); }
  std::string tip() const override {
    return "Ctrl+Enter finds puzzles · Ctrl+click or Shift+click to pick several for a worksheet";
  }

  void openList(const std::filesystem::path& path);
  ShelfView& shelf() const { return *shelf_; }

 private:
  wxSizer* makeForm();
  wxSizer* makeOptions();
  wxSizer* makeResults();
  void chooseList();
  void offerThemes(wxWindow* anchor);
  void find(Workshop::Method method);
  void update();

  Workshop& workshop_;
  Folders folders_;
  Host& host_;
  wxTextCtrl* words_ = nullptr;
  wxTextCtrl* result_ = nullptr;
  std::array<wxChoice*, 2> addends_{};
  std::array<wxChoice*, 2> grades_{};
  wxCheckBox* repeats_ = nullptr;
  wxButton* find_ = nullptr;
  wxStaticText* status_ = nullptr;
  wxStaticText* remarks_ = nullptr;
  wxGauge* gauge_ = nullptr;
  wxSizer* offers_ = nullptr;
  ShelfView* shelf_ = nullptr;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
