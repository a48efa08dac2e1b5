#pragma once

#include <stop_token>

#include "alphametic/game/run.hpp"

namespace alphametic {

// What Play tells the player.

/// For a run with every digit in: why its sum is false.
std::string falseSumText(const Run& run);

/// One line: what the hint did, and whether its digit was forced or one of several choices.
std::string hintHeadline(const Puzzle& puzzle, const Hint& hint);

/// For a forced hint, the steps that lead to its digit from the player's position, after lines on that position and on
/// the carries.
std::vector<std::string> hintReasons(const Model& model, const Hint& hint, const std::stop_token& stop = {});

}  // namespace alphametic
