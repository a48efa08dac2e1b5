#pragma once

#include "ui/controllers/assistant/assistant.hpp"
#include "ui/views/kit/menus.hpp"

// The Assistant's options, for its buttons and for the menu bar alike.

namespace alphametic::ui {

/// The presets, a switch for each technique, and Auto's ceiling.
MenuItems techniqueMenu(Assistant& assistant);
MenuItems speedMenu(Assistant& assistant);
/// The base and the zero rule of the present puzzle, or of another whose text `entered` gives.
MenuItems rulesMenu(Assistant& assistant, const std::function<std::string()>& entered);

}  // namespace alphametic::ui
