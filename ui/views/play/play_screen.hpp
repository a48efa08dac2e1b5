#pragma once

#include <wx/stattext.h>
#include <wx/tglbtn.h>

#include <memory>
#include <optional>
#include <string>

#include "ui/views/kit/card_view.hpp"
#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/text_view.hpp"
#include "ui/views/play/boxes_view.hpp"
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
  WorksheetSource worksheetSource() const override { return {{play_.run().puzzle()}}; }
  std::string tip() const override {
    return "Click a letter, then a digit, or just type · Each letter is a different digit · Make the sum true";
  }

  std::optional<Card> guidance() override { return controllers_.courseOffer(); }

  void openMenu(PauseMenu::Page page);
  void copyCode();

 private:
  wxSizer* makeHeading();

  wxSizer* makeFooter();
  void update();
  void showButtons();
  void focusOnGame();
  void showClock();
  void scale();
  PlayInput input() { return {play_, *this, *boxes_, keys_->keys(), card_->text(), *menu_}; }

  Controllers& controllers_;
  Play& play_;
  wxButton* level_ = nullptr;
  wxStaticText* clock_ = nullptr;
  wxButton* reread_ = nullptr;
  wxButton* nudge_ = nullptr;
  wxButton* hint_ = nullptr;
  wxButton* pause_ = nullptr;
  BoxesView* boxes_ = nullptr;
  CardView* card_ = nullptr;
  std::unique_ptr<DigitKeys> keys_;
  wxStaticText* message_ = nullptr;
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
