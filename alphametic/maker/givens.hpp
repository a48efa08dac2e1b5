#pragma once

#include <optional>
#include <stop_token>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// The puzzle with the fewest given digits added that leave it one solution and a grade of at most `hardestWanted`.
/// Nothing if it has no solution, or if that would give away more than half of its letters.
std::optional<Puzzle> withFewestGivens(const Puzzle& puzzle, int hardestWanted, const std::stop_token& stop = {});

}  // namespace alphametic
