#pragma once

#include <vector>

#include "ui/views/play/boxes_view.hpp"
#include "ui/views/play/gamepad.hpp"
#include "ui/views/play/pause_menu.hpp"

namespace alphametic::ui {

/// What the keyboard and the gamepad do to the parts of the Play screen.
struct PlayInput {
  /// Each returns whether it used the key.
  bool onKey(const wxKeyEvent& event) const;
  bool onPlayingKey(const wxKeyEvent& event) const;
  void onPad(PadButton button) const;

  Play& play;
  wxWindow& screen;
  BoxesView& boxes;
  const std::vector<wxButton*>& keys;
  PauseMenu& menu;
};

}  // namespace alphametic::ui
