#pragma once

#include "ui/controllers/controllers.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

// The commands that ask in a dialog what to open or where to save, and then leave the work to a controller.
void chooseFile(wxWindow* window, Controllers& controllers);
void saveWorkAs(wxWindow* window, Controllers& controllers);
void exportSolution(wxWindow* window, Controllers& controllers);
void saveWorksheet(wxWindow* window, Controllers& controllers, const WorksheetSource& source);
void collectInto(wxWindow* window, Controllers& controllers, const std::vector<LibraryEntry>& entries);

}  // namespace alphametic::ui
