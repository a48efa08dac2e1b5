#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/profile/settings.hpp"
#include "alphametic/puzzle/puzzle.hpp"
#include "ui/print/pages.hpp"

namespace alphametic::ui {

struct WorksheetOptions {
  std::string title;  ///< Empty for the usual one.
  PaperSize paper = PaperSize::a4;
  bool grid = false;  ///< A table of candidates to strike, beside each puzzle.
  bool answers = true;
  bool workedSolutions = true;
  bool example = false;        ///< A small puzzle is solved at the top.
  std::string secret{};        ///< A message to decode from the solved letters.
  std::string instructions{};  ///< Empty for those that fit the puzzles.
  bool operator==(const WorksheetOptions&) const = default;
};

constexpr std::size_t mostWorksheetPuzzles = 500;

struct Worksheet {
  Booklet booklet;
  std::vector<Placement> placements{};
  std::vector<std::string> warnings{};  ///< Sentences for whoever hands it out.
  std::string title{};
  std::string usualInstructions{};
};

/// Throws InputError if there are no puzzles, or too many for a `handout`.
void checkCount(std::size_t count, std::string_view handout);
/// Throws InputError, which names the puzzle, if it has no solution.
void checkSolvable(const Puzzle& puzzle, const std::stop_token& stop = {});

/// The puzzles, then the answers and the worked solutions, each starting on a new page; small puzzles have their
/// answers in a strip. Nothing if stopped. Throws InputError if there are no puzzles or too many, if one has no
/// solution, or if the secret cannot be set. `progress` hears a share from 0 to 1, on any thread but never on two at
/// once.
std::optional<Worksheet> makeWorksheet(const std::vector<Puzzle>& puzzles, const WorksheetOptions& options,
                                       const std::stop_token& stop = {},
                                       const std::function<void(double)>& progress = {});

}  // namespace alphametic::ui
