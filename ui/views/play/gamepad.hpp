#pragma once

#include <wx/timer.h>

#include <cstdint>
#include <functional>
#include <memory>

namespace alphametic::ui {

/// The first four are in the order of Direction.
enum class PadButton : std::uint8_t { up, down, left, right, press, back, erase, hint, pause };

/// While the result is kept, it reports the buttons of any gamepads, which may come and go. Null without SDL2.
std::unique_ptr<wxTimer> watchGamepads(const std::function<void(PadButton)>& pressed);

}  // namespace alphametic::ui
