#pragma once

#include <cstdint>
#include <map>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/options.hpp"

// The library's interface for other programs. Each function takes a puzzle's text in any layout that the command line
// reads, throws InputError if it cannot be read, and may be called from several threads at once.

namespace alphametic {

std::string_view version();

/// The one-line spelling, which reads back as the same puzzle.
std::string normalise(std::string_view puzzle, Options options = {});

struct Solutions {
  std::uint64_t count = 0;
  bool complete = true;  ///< False if the search was stopped, and `count` is only a lower bound.
  std::vector<std::map<std::string, int>> listed;
};

/// Counts all solutions and lists the first `limit`.
Solutions solve(std::string_view puzzle, Options options = {}, std::size_t limit = 10, std::stop_token stop = {});

/// The object that `alphametic explain --json` prints. `techniques` is as for its --techniques option.
std::string explainAsJson(std::string_view puzzle, Options options = {}, std::string_view techniques = "all",
                          std::stop_token stop = {});

/// From 1 to 5.
int gradeOf(std::string_view puzzle, Options options = {});

}  // namespace alphametic
