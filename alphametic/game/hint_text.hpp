#pragma once

#include <stop_token>

#include "alphametic/game/run.hpp"

namespace alphametic {

/// One line: what the hint did, and whether its digit was forced or one of several choices.
std::string hintHeadline(const Puzzle& puzzle, const Hint& hint);

/// For a forced hint, the steps that lead to its digit from the player's position, after a line naming their carries.
std::vector<std::string> hintReasons(const Model& model, const Hint& hint, const std::stop_token& stop = {});

}  // namespace alphametic
