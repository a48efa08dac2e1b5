#pragma once

#include "alphametic/base/folders.hpp"
#include "ui/controllers/controllers.hpp"

namespace alphametic::ui {

/// Starts wxWidgets, shows the window, and returns the exit status when it has closed.
int runApplication(const Folders& folders, const Opening& opening);

}  // namespace alphametic::ui
