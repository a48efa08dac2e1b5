#pragma once

#include <wx/window.h>

#include "ui/controllers/controllers.hpp"
#include "ui/controllers/worksheet_editor.hpp"

namespace alphametic::ui {

/// Shows a worksheet's pages beside its options, until it is closed.
void editWorksheet(wxWindow* window, Controllers& controllers, WorksheetSource source);

}  // namespace alphametic::ui
