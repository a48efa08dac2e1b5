#pragma once

#include <array>
#include <functional>
#include <string>

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/menus.hpp"

// The Assistant's options, as menus.

namespace alphametic::ui {

MenuItems autoMenu(Assistant& assistant);
/// Goes on to the next of Auto's settings, and says which that is.
void cycleAuto(Assistant& assistant);
/// The presets, and a switch for each technique.
MenuItems techniqueMenu(Assistant& assistant);
MenuItems speedMenu(Assistant& assistant);
/// The base and the zero rule of the present puzzle, or of another whose text `entered` gives.
MenuItems rulesMenu(Assistant& assistant, const std::function<std::string()>& entered);

}  // namespace alphametic::ui
