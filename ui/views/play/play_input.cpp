#include "ui/views/play/play_input.hpp"

#include <wx/textctrl.h>

#include <algorithm>
#include <climits>
#include <optional>
#include <vector>

#include "ui/views/kit/controls.hpp"

namespace alphametic::ui {
namespace {

void collectFocusable(wxWindow* window, std::vector<wxWindow*>& found) {
  for (wxWindow* child : window->GetChildren()) {
    if (!child->IsShown() || !child->IsEnabled() || child->IsTopLevel()) continue;
    if (!child->GetChildren().empty()) {
      collectFocusable(child, found);
    } else if (child->AcceptsFocus()) {
      found.push_back(child);
    }
  }
}

/// Far to the side counts for more than far ahead. Nothing if `to` does not lie in the direction.
std::optional<int> distanceAlong(Direction direction, wxRect from, wxRect to) {
  if (direction == Direction::left || direction == Direction::right) {
    for (wxRect* rect : {&from, &to}) *rect = {rect->y, rect->x, rect->height, rect->width};
  }
  const bool forwards = direction == Direction::down || direction == Direction::right;
  const int ahead = forwards ? to.GetTop() - from.GetBottom() : from.GetTop() - to.GetBottom();
  if (ahead < -2) return std::nullopt;
  const int apart = std::max({0, to.GetLeft() - from.GetRight(), from.GetLeft() - to.GetRight()});
  const int offCentre = std::abs(to.GetLeft() + to.GetRight() - from.GetLeft() - from.GetRight());
  return 16 * ahead + 48 * apart + offCentre / 2;
}

/// Moves the focus to the nearest control in a direction, among those inside `root`.
void moveFocus(wxWindow* root, Direction direction) {
  std::vector<wxWindow*> controls;
  collectFocusable(root, controls);
  wxWindow* focused = wxWindow::FindFocus();
  if (controls.empty()) return;
  if (std::find(controls.begin(), controls.end(), focused) == controls.end()) return controls.front()->SetFocus();
  wxWindow* nearest = focused;
  int shortest = INT_MAX;
  for (wxWindow* control : controls) {
    const auto distance = distanceAlong(direction, focused->GetScreenRect(), control->GetScreenRect());
    if (!distance || *distance >= shortest) continue;
    nearest = control;
    shortest = *distance;
  }
  nearest->SetFocus();
}

/// Presses the focused control, as Enter or Space would.
void pressFocused() {
  const wxWindow* focused = wxWindow::FindFocus();
  if (focused != nullptr) activate(focused);
}

}  // namespace

bool PlayInput::onKey(const wxKeyEvent& event) const {
  if (event.GetKeyCode() == WXK_ESCAPE) {
    onPad(play.isPaused() ? PadButton::back : PadButton::pause);
    return true;
  }
  if (!play.isPaused() && !play.run().isWon()) return onPlayingKey(event);
  const wxWindow* focused = wxWindow::FindFocus();
  const auto direction = arrowOf(event);
  const bool isSideways = direction == Direction::left || direction == Direction::right;
  const bool keepsArrows = isSideways ? dynamic_cast<const wxTextCtrl*>(focused) != nullptr
                                      : dynamic_cast<const DrawnView*>(focused) != nullptr;
  if (!direction || (keepsArrows && play.isPaused())) return false;
  moveFocus(play.isPaused() ? &menu : &screen, *direction);
  return true;
}

bool PlayInput::onPlayingKey(const wxKeyEvent& event) const {
  const int key = event.GetKeyCode();
  if (const auto digit = typedDigit(event)) {
    play.pressDigit(*digit, true);
  } else if (key == WXK_BACK || key == WXK_DELETE || key == WXK_NUMPAD_DELETE) {
    play.clear(key == WXK_BACK);
  } else if (const auto letter = play.run().model()->structure().findLetter(typedCharacter(event))) {
    play.select(letter);
  } else if (const auto direction = arrowOf(event)) {
    if (std::ranges::any_of(keys, &wxButton::HasFocus)) {
      moveFocus(&screen, *direction);
    } else {
      boxes.selectTowards(*direction);
    }
  } else {
    return false;
  }
  boxes.showCursor(false);
  return true;
}

void PlayInput::onPad(PadButton button) const {
  if (!screen.IsShownOnScreen()) return;
  const bool onBoard = boxes.HasFocus() && !play.isPaused() && !play.run().isWon();
  if (button == PadButton::pause) return play.setPaused(!play.isPaused());
  if (button == PadButton::back && play.isPaused()) return menu.back();
  boxes.showCursor(true);
  showFocusRing(&screen);
  switch (button) {
    case PadButton::press: return onBoard ? boxes.pressCursor() : pressFocused();
    case PadButton::back: return onBoard ? keys.front()->SetFocus() : boxes.SetFocus();
    case PadButton::erase: return play.clear(false);
    case PadButton::hint: return play.hint();
    default: break;
  }
  const auto direction = static_cast<Direction>(button);
  if (onBoard && (boxes.moveCursor(direction) || direction == Direction::left || direction == Direction::right)) return;
  moveFocus(play.isPaused() ? &menu : &screen, direction);
}

}  // namespace alphametic::ui
