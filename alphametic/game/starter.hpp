#pragma once

#include <cstdint>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// A short addition in which two to five digits have become letters. Codes hold `number`, so this must never change,
/// and it asks nothing of the solver.
Puzzle starterCandidate(std::uint32_t number);

/// Whether a puzzle has one solution, which a newcomer finds in a few lines that each look at one column.
bool suitsStarter(const Puzzle& puzzle);

}  // namespace alphametic
