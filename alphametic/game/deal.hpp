#pragma once

#include <chrono>
#include <set>

#include "alphametic/base/random.hpp"
#include "alphametic/game/level.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// A puzzle to play.
struct Deal {
  Level level = Level::easy;
  Puzzle puzzle;
  Assignment hidden;  ///< The sum that it was made from. Any other true sum wins too.
  std::string code;   ///< Gives the same deal on any machine. Empty for a puzzle that is not from the library.
};

/// The next deal of a level from Easy to Expert.
Deal inventDeal(Level level, Random& random);
/// A library puzzle of a grade, which is added to `dealt`. None is dealt twice until the grade has no others left.
/// Throws InputError if the library has none.
Deal dealWords(const Library& library, int grade, Random& random, std::set<std::string>& dealt);
Deal dailyDeal(const Library& library, std::chrono::year_month_day date);
/// The next deal of any level but Level::chosen, by whichever of the above suits it.
Deal dealAt(Level level, const Library& library, Random& random, std::set<std::string>& dealt,
            std::chrono::year_month_day date);
/// Any puzzle that isPlayable() and has a solution. Throws InputError.
Deal chosenDeal(const Library& library, Puzzle puzzle);
/// Throws InputError.
Deal dealFromCode(const Library& library, std::string_view code);

/// Whether the Play screen can show a puzzle: one short decimal sum, difference or product in columns, with no blanks.
bool isPlayable(const Puzzle& puzzle);

}  // namespace alphametic
