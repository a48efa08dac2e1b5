#pragma once

#include <wx/window.h>

#include "ui/controllers/controllers.hpp"

namespace alphametic::ui {

/// Lists the work and the games that are kept, and goes on with the one that the user chooses.
void chooseRecentWork(wxWindow* window, Controllers& controllers);

}  // namespace alphametic::ui
