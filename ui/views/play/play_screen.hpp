#pragma once

#include <wx/stattext.h>
#include <wx/tglbtn.h>

#include <memory>
#include <optional>
#include <string>

#include "ui/views/kit/action_row.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/text_view.hpp"
#include "ui/views/play/boxes_view.hpp"
#include "ui/views/play/coach_view.hpp"
#include "ui/views/play/digit_keys.hpp"
#include "ui/views/play/pause_menu.hpp"
#include "ui/views/play/play_input.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

/// The game: the board, with its digits and buttons around it.
class PlayScreen final : public Screen {
 public:
  PlayScreen(wxWindow* parent, Controllers& controllers);

  void entered() override;
  void left() override { play_.setShown(false); }
  bool onKey(const wxKeyEvent& event) override { return input().onKey(event); }
  WorksheetSource worksheetSource() const override;
  std::string tip() const override {
    return "Click a letter or a box, then a digit, or just type · A nudge is always free";
  }

  std::optional<Card> guidance() override { return controllers_.courseOffer(); }

  void openMenu(PauseMenu::Page page);

 private:
  wxSizer* makeHeading();

  wxSizer* makeFooter();
  void update();
  void showButtons();
  void focusOnGame();
  void showClock();
  void scale();
  PlayInput input() { return {play_, *this, *boxes_, keys_->keys(), *menu_}; }

  Controllers& controllers_;
  Play& play_;
  wxButton* level_ = nullptr;
  wxStaticText* clock_ = nullptr;
  wxButton* nudge_ = nullptr;
  wxButton* hint_ = nullptr;
  wxButton* pause_ = nullptr;
  BoxesView* boxes_ = nullptr;
  CoachView* coach_ = nullptr;
  wxSizer* below_ = nullptr;  ///< The digits, or after a win the ways on.
  std::unique_ptr<ActionRow> waysOn_;
  std::unique_ptr<DigitKeys> keys_;
  wxButton* daily_ = nullptr;
  wxButton* undo_ = nullptr;
  wxButton* redo_ = nullptr;
  wxToggleButton* pencil_ = nullptr;
  wxButton* code_ = nullptr;
  PauseMenu* menu_ = nullptr;
  wxTimer clockTimer_;
  bool windowIsActive_ = true;
  bool showsWin_ = false;
  std::unique_ptr<wxTimer> gamepads_;
  framework::Subscription subscription_;
};

}  // namespace alphametic::ui
