#pragma once

#include <stop_token>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// The puzzle with the fewest given digits added that leave it one solution and a grade of at most `hardestWanted`.
/// Nothing if it has no solution, or if that would give away more than half of its letters.
std::optional<Puzzle> withFewestGivens(const Puzzle& puzzle, int hardestWanted, const std::stop_token& stop = {});

/// The puzzle with digits given until there is always a column with just one unknown letter. One letter at least stays
/// unknown. A puzzle with no solution is left as it is.
Puzzle withBeginnersGivens(Puzzle puzzle, const std::stop_token& stop = {});

}  // namespace alphametic
