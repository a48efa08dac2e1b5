// What the keyboard and the gamepad do on the Play screen.

#include <wx/textctrl.h>

#include "ui/views/kit/focus.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/play/play_screen.hpp"

namespace alphametic::ui {

bool PlayScreen::paletteHasFocus() const { return std::find(keys_.begin(), keys_.end(), FindFocus()) != keys_.end(); }

bool PlayScreen::onKey(const wxKeyEvent& event) {
  if (event.GetKeyCode() == WXK_ESCAPE) {
    onPad(play_.isPaused() ? PadButton::back : PadButton::pause);
    return true;
  }
  if (!play_.isPaused() && !play_.run().isWon()) return onPlayingKey(event);
  const wxWindow* focused = FindFocus();
  const auto direction = arrowOf(event);
  const bool isSideways = direction == Direction::left || direction == Direction::right;
  const bool keepsArrows = isSideways ? dynamic_cast<const wxTextCtrl*>(focused) != nullptr
                                      : dynamic_cast<const DrawnView*>(focused) != nullptr;
  if (!direction || (keepsArrows && play_.isPaused())) return false;
  moveFocus(play_.isPaused() ? static_cast<wxWindow*>(menu_) : this, *direction);
  return true;
}

bool PlayScreen::onPlayingKey(const wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  if (const auto digit = typedDigit(event)) {
    play_.pressDigit(*digit, true);
  } else if (key == WXK_BACK || key == WXK_DELETE || key == WXK_NUMPAD_DELETE) {
    play_.clear(key == WXK_BACK);
  } else if (const auto letter = play_.run().model()->structure().findLetter(typedCharacter(event))) {
    play_.select(letter);
  } else if (const auto direction = arrowOf(event); direction && !reasons_->HasFocus()) {
    if (paletteHasFocus()) {
      moveFocus(this, *direction);
    } else {
      boxes_->selectTowards(*direction);
    }
  } else {
    return false;
  }
  boxes_->showCursor(false);
  return true;
}

void PlayScreen::onPad(PadButton button) {
  if (!IsShownOnScreen()) return;
  const bool onBoard = boxes_->HasFocus() && !play_.isPaused() && !play_.run().isWon();
  if (button == PadButton::pause) return play_.setPaused(!play_.isPaused());
  if (button == PadButton::back && play_.isPaused()) return menu_->back();
  boxes_->showCursor(true);
  showFocusRing(this);
  switch (button) {
    case PadButton::press: return onBoard ? boxes_->pressCursor() : pressFocused();
    case PadButton::back: return onBoard ? keys_.front()->SetFocus() : boxes_->SetFocus();
    case PadButton::erase: return play_.clear(false);
    case PadButton::hint: return play_.hint();
    default: break;
  }
  const auto direction = static_cast<Direction>(button);
  if (onBoard && (boxes_->moveCursor(direction) || direction == Direction::left || direction == Direction::right))
    return;
  moveFocus(play_.isPaused() ? static_cast<wxWindow*>(menu_) : this, direction);
}

}  // namespace alphametic::ui
