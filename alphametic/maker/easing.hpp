#pragma once

#include <stop_token>

#include "alphametic/study/rating.hpp"

namespace alphametic {

struct RatedPuzzle {
  Puzzle puzzle;
  Rating rating;
};

RatedPuzzle rated(Puzzle puzzle, const std::stop_token& stop = {});

/// Gives digits, each time the one that helps most, until the puzzle has one solution and is no harder than `grade`,
/// or until only two letters are left. A question about all the solutions gets none, as they would change its answer.
RatedPuzzle easedTo(Puzzle puzzle, int grade, const std::stop_token& stop = {});

}  // namespace alphametic
