#pragma once

#include <functional>
#include <stop_token>

#include "alphametic/profile/settings.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic::ui {

struct WorksheetOptions {
  std::string title;  ///< Empty for the usual one.
  PaperSize paper = PaperSize::a4;
  bool grid = false;  ///< A table of candidates to strike, beside each puzzle.
  bool answers = true;
  bool workedSolutions = true;
  bool forBeginners = false;  ///< Digits are given until each step has only one unknown letter.
};

constexpr const char* usualWorksheetTitle = "Alphametics";
constexpr std::size_t puzzlesPerPage = 3;
constexpr std::size_t mostWorksheetPuzzles = 500;

/// A PDF: the puzzles, then the answers and the worked solutions, each starting on a new page. Nothing if stopped.
/// Throws InputError if there are no puzzles, or too many. `warn` gets a sentence if the fonts lack some characters.
std::optional<std::string> makeWorksheet(const std::vector<Puzzle>& puzzles, const WorksheetOptions& options,
                                         const std::stop_token& stop = {},
                                         const std::function<void(const std::string& warning)>& warn = {});

}  // namespace alphametic::ui
