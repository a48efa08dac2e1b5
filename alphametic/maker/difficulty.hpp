#pragma once

#include <optional>
#include <stop_token>

#include "alphametic/study/explanation.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {

// A worksheet's scale from 1 to 5. It is the grade, or more where the worked solution is long for that grade.

/// The most lines that a worked solution has at a difficulty below 5.
std::size_t mostLinesAt(int difficulty);

int difficultyOf(int grade, std::size_t lines);

/// Its lines, without those that only repeat a given digit.
std::size_t workingLines(const Explanation& solution);

struct GaugedPuzzle {
  Puzzle puzzle;
  int difficulty = easiestGrade;
  std::size_t lines = 0;
};

/// One with no solution or several counts as the hardest.
GaugedPuzzle gaugedAsItIs(const Puzzle& puzzle, const std::stop_token& stop = {});

/// Gives digits, each time the one that helps most, until the puzzle has one solution and is no harder than
/// `difficulty`, or until only two letters are left. A question about all the solutions gets none, as they would change
/// its answer.
GaugedPuzzle easedTo(Puzzle puzzle, int difficulty, const std::stop_token& stop = {});

}  // namespace alphametic
