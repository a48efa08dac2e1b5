#pragma once

#include <chrono>
#include <set>
#include <string>
#include <string_view>

#include "alphametic/base/random.hpp"
#include "alphametic/game/level.hpp"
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

/// A puzzle to play.
struct Deal {
  Level level = Level::easy;
  Puzzle puzzle;
  Assignment hidden;  ///< The sum that it was made from. Any other true sum wins too.
  std::string code;   ///< Gives the same deal on any machine. Empty for a puzzle that is not from the library.
};

/// The next deal of any level but Level::chosen. A Words level adds its puzzle to `dealt`, and deals none twice until
/// its grade has no others left. Throws InputError if the library has none.
Deal dealAt(Level level, const Library& library, Random& random, std::set<std::string>& dealt,
            std::chrono::year_month_day date);
/// Any puzzle that isPlayable() and has a solution. Throws InputError.
Deal chosenDeal(const Library& library, Puzzle puzzle);
/// Throws InputError.
Deal dealFromCode(const Library& library, std::string_view code);

/// Why the Play screen cannot show a puzzle, as a clause. It shows one short decimal sum, difference or product in
/// columns, under the usual rules and with no blanks.
std::optional<std::string> whyNotPlayable(const Puzzle& puzzle);
inline bool isPlayable(const Puzzle& puzzle) { return !whyNotPlayable(puzzle); }

/// Reads the id of a level that can be dealt, in any case. Throws InputError.
Level parseLevel(std::string_view id);
/// In the local time zone.
std::chrono::year_month_day today();
/// Reads YYYY-MM-DD. Throws InputError.
std::chrono::year_month_day parseDate(std::string_view text);

}  // namespace alphametic
