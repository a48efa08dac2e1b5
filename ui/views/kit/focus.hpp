#pragma once

#include <wx/window.h>

#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// Moves the focus to the nearest control in a direction, among those inside `root`.
void moveFocus(wxWindow* root, Direction direction);
/// Presses the focused control, as Enter or Space would.
void pressFocused();
/// GTK hides the focus ring until a key is pressed; a gamepad needs it too.
void showFocusRing(wxWindow* window);

}  // namespace alphametic::ui
