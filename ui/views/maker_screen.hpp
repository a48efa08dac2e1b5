#pragma once

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/gauge.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "ui/controllers/maker.hpp"
#include "ui/views/puzzle_list_view.hpp"

namespace alphametic::ui {

/// Makes puzzles from the user's words.
class MakerScreen final : public Screen {
 public:
  MakerScreen(wxWindow* parent, Maker& maker, Host& host);

  void entered() override { words_->SetFocus(); }
  void left() override { maker_.keep(form()); }
  bool onKey(const wxKeyEvent& event) override;
  WorksheetSource worksheetSource() const override { return puzzles_->worksheetSource(maker_.heading()); }
  std::string tip() const override {
    return "Ctrl+Enter finds puzzles · Ctrl+click or Shift+click to pick several for a worksheet";
  }

  void openList(const std::filesystem::path& path);

 private:
  wxSizer* makeForm();
  wxSizer* makeOptions();
  wxSizer* makeResults();
  void chooseList();
  void addTheme(const std::string& words);
  void offerThemes(wxWindow* anchor, const std::vector<Theme>& themes);
  MakerForm form() const;
  void showForm(const MakerForm& form);
  void findAgain();
  void find(Maker::Method method);
  void update();

  Maker& maker_;
  std::string lastTheme_;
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
  PuzzleListView* puzzles_ = nullptr;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
