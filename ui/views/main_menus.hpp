#pragma once

#include "ui/views/kit/menus.hpp"
#include "ui/views/main_window.hpp"

namespace alphametic::ui {

/// The menu bar, which holds every command and its key.
MenuItems menuBarOf(MainWindow& window);

}  // namespace alphametic::ui
