#pragma once

#include <wx/stattext.h>
#include <wx/tglbtn.h>

#include "ui/views/kit/sheet.hpp"
#include "ui/views/kit/text_view.hpp"
#include "ui/views/play/boxes_view.hpp"
#include "ui/views/play/gamepad.hpp"
#include "ui/views/play/pause_menu.hpp"

namespace alphametic::ui {

/// The game. Its input is in play_input.cpp.
class PlayScreen final : public Screen {
 public:
  PlayScreen(wxWindow* parent, Play& play, Host& host);

  void entered() override;
  void left() override { play_.setShown(false); }
  bool onKey(const wxKeyEvent& event) override;
  WorksheetSource worksheetSource() const override { return {{play_.run().puzzle()}}; }
  std::string tip() const override {
    return "Click a letter, then a digit, or just type · Each letter is a different digit · Make the sum true";
  }

  void openMenu(PauseMenu::Page page);
  void study();
  void copyCode();
  BoxesView& boxes() const { return *boxes_; }
  PauseMenu& pauseMenu() const { return *menu_; }

 private:
  wxSizer* makeHeading();
  wxSizer* makePalette();
  wxSizer* makeVictory();
  wxSizer* makeFooter();
  void update();
  void showPalette();
  void showClock();
  void scale();
  bool onPlayingKey(const wxKeyEvent& event);
  void onPad(PadButton button);
  bool paletteHasFocus() const;

  Play& play_;
  Host& host_;
  wxButton* level_ = nullptr;
  wxStaticText* clock_ = nullptr;
  wxToggleButton* pencil_ = nullptr;
  wxButton* hint_ = nullptr;
  wxButton* pause_ = nullptr;
  BoxesView* boxes_ = nullptr;
  Sheet* reasonsSheet_ = nullptr;
  TextView* reasons_ = nullptr;
  std::vector<wxButton*> keys_;  ///< The ten digits, then Del.
  std::array<std::string, 10> keyHolders_;
  wxSizer* paletteSizer_ = nullptr;
  wxSizer* victorySizer_ = nullptr;
  wxStaticText* summary_ = nullptr;
  wxButton* next_ = nullptr;
  wxStaticText* message_ = nullptr;
  wxButton* help_ = nullptr;
  wxButton* code_ = nullptr;
  wxButton* study_ = nullptr;
  PauseMenu* menu_ = nullptr;
  wxTimer clockTimer_;
  bool windowIsActive_ = true;
  Gamepad gamepad_;
  std::vector<framework::Subscription> subscriptions_;
};

}  // namespace alphametic::ui
