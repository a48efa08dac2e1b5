#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Conditions, rules and questions that start with what is typed or, failing that, contain it. They are in the puzzle's
/// own letters, and the reader understands each.
std::vector<std::string> completionsOf(const Puzzle& puzzle, std::string_view typed, std::size_t most);

}  // namespace alphametic
