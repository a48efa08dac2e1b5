#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic::ui {

struct WebPageOptions {
  std::string title{};         ///< Empty for one that fits the puzzles.
  std::string instructions{};  ///< The same.
  std::string secret{};        ///< A message that comes out as the puzzles are solved.
  bool hints = true;           ///< And nudges.
  bool workedSolutions = true;
};

/// One HTML file that plays the puzzles, and needs nothing else. Nothing if stopped. Throws InputError as a worksheet
/// does, and for a puzzle with more true sums than a page can list.
std::optional<std::string> makeWebPage(const std::vector<Puzzle>& puzzles, const WebPageOptions& options,
                                       const std::stop_token& stop = {},
                                       const std::function<void(double)>& progress = {});

}  // namespace alphametic::ui
