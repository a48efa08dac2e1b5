#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "alphametic/base/random.hpp"
#include "alphametic/game/day.hpp"
#include "alphametic/game/level.hpp"
#include "alphametic/game/missing_digits.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// What a deal's code holds: the seed of an invented sum, or the hash of a library puzzle's spelling.
struct DealCode {
  static constexpr std::uint32_t numbers = 1U << 30U;

  Level level = Level::easy;
  std::uint32_t number = 0;  ///< Below `numbers`.

  /// Such as "M-7K2Q-XA4".
  std::string text() const;
  /// Forgives case, spaces, dashes, and O for 0 and I or L for 1. Throws InputError, also for most slips of the pen.
  static DealCode parse(std::string_view text);
};

/// What a Daily puzzle says of itself.
struct DailyTag {
  Day day{};
  int grade = 1;
};

/// A puzzle to play.
struct Deal {
  Level level = Level::easy;
  Puzzle puzzle;
  Assignment hidden;  ///< The sum that it was made from. Any other true sum wins too.
  std::string code;   ///< Gives the same deal on any machine.
  std::optional<DailyTag> daily{};
};

/// For the levels that need no library: Starter, the missing digits and the four classic ones.
Deal generatedDeal(Level level, Random& random, const MissingDigits& missing = {});
Deal libraryDeal(Level level, const LibraryEntry& entry);

/// Throws InputError if the library is missing.
Deal dailyDeal(const Library& library, Day day);

/// For a day that has a result, which keeps its puzzle. One that names none was played on the first calendar.
Deal solvedDailyDeal(const Library& library, Day day, const std::string& spelling);
/// The last day up to `latest` that had this puzzle as its Daily, if any.
std::optional<DailyTag> dailyTagOf(const Library& library, const Puzzle& puzzle, Day latest);
/// Any puzzle that isPlayable() and has a solution. Throws InputError.
Deal chosenDeal(const Library& library, Puzzle puzzle);
/// Throws InputError.
Deal dealFromCode(const Library& library, std::string_view code);

/// Why the Play screen cannot show a puzzle, as a clause. It shows one short decimal sum, difference or product in
/// columns, under the usual rules.
std::optional<std::string> whyNotPlayable(const Puzzle& puzzle);
inline bool isPlayable(const Puzzle& puzzle) { return !whyNotPlayable(puzzle); }

/// Reads the id of a level that can be dealt, in any case. Throws InputError.
Level parseLevel(std::string_view id);

}  // namespace alphametic
