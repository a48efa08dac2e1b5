#pragma once

#include "ui/views/main_window.hpp"
#include "ui/views/screen.hpp"

// The commands that ask in a dialog what to open or where to save, and then leave the work to a controller.
namespace alphametic::ui {

void chooseFile(MainWindow& window);
void saveWorkAs(MainWindow& window);
void exportSolution(MainWindow& window);
void saveWorksheet(MainWindow& window, const WorksheetSource& source);
void collectInto(MainWindow& window, const std::vector<LibraryEntry>& entries);

}  // namespace alphametic::ui
