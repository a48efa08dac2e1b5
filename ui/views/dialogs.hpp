#pragma once

#include <wx/window.h>

#include <filesystem>

#include "ui/print/worksheet.hpp"
#include "ui/views/screen.hpp"

// Each returns nothing if the user cancels.

namespace alphametic::ui {

std::optional<std::filesystem::path> askToOpen(wxWindow* parent, std::string_view title, std::string_view filter);
/// The extension of `suggestedName` is added to a name that does not end in it.
std::optional<std::filesystem::path> askToSave(wxWindow* parent, std::string_view title,
                                               const std::filesystem::path& suggestedName);

struct WorksheetChoice {
  std::vector<Puzzle> puzzles;
  WorksheetOptions options;
};
/// The options start as they are in `settings`.
std::optional<WorksheetChoice> askForWorksheet(wxWindow* parent, const WorksheetSource& source,
                                               const Settings& settings);

std::optional<std::string> askForCollection(wxWindow* parent, std::size_t puzzleCount,
                                            const std::vector<std::string>& existing);

}  // namespace alphametic::ui
