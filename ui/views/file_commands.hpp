#pragma once

#include <string>
#include <vector>

#include "ui/controllers/controllers.hpp"
#include "ui/views/screen.hpp"

namespace alphametic::ui {

// The commands that ask in a dialog what to open or where to save, and then leave the work to a controller.
void chooseFile(wxWindow* window, Controllers& controllers);
void saveWorkAs(wxWindow* window, Controllers& controllers);
void exportSolution(wxWindow* window, Controllers& controllers);
/// `dialog` is in front, and may be gone before the news comes.
void saveHandout(wxWindow* dialog, Controllers& controllers, const std::string& title, const char* extension,
                 std::string bytes);
void collectInto(wxWindow* window, Controllers& controllers, const std::vector<LibraryEntry>& entries);
void askToRenameCollection(wxWindow* window, Controllers& controllers, const std::string& name);
void askToDeleteCollection(wxWindow* window, Controllers& controllers, const std::string& name);

/// Puts it on the clipboard, and says so.
void copyCode(Controllers& controllers, const std::string& code);

}  // namespace alphametic::ui
