#pragma once

#include "ui/wx/kit/menus.hpp"
#include "ui/wx/main_window.hpp"

namespace alphametic::ui {

/// The menu bar, which holds every command and its key.
MenuItems menuBarOf(MainWindow& window);

}  // namespace alphametic::ui
