#pragma once

#include <wx/timer.h>

#include <cstdint>
#include <functional>

namespace alphametic::ui {

/// The first four are in the order of Direction.
enum class PadButton : std::uint8_t { up, down, left, right, press, back, erase, hint, pause };

/// Reports the buttons of any gamepads, which may come and go. In a build without SDL2 it does nothing.
class Gamepad {
 public:
  explicit Gamepad(std::function<void(PadButton)> pressed);
  Gamepad(const Gamepad&) = delete;
  Gamepad& operator=(const Gamepad&) = delete;
  ~Gamepad();

 private:
  void poll();

  std::function<void(PadButton)> pressed_;
  wxTimer timer_;
  bool started_ = false;
  int padCount_ = 0;
};

}  // namespace alphametic::ui
