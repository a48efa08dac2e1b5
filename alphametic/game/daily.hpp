#pragma once

#include <map>

#include "alphametic/game/run.hpp"

namespace alphametic {

/// How a day's puzzle was first solved.
struct DailyResult {
  std::chrono::milliseconds time{0};
  int hints = 0;
  bool isOnTheDay = false;  ///< Only these make a streak.
  bool isAssisted = false;
  bool operator==(const DailyResult&) const = default;
};

/// A player's Daily puzzles, which are kept apart from the ordinary game.
struct Dailies {
  std::map<Day, DailyResult> results;
  std::map<Day, RunState> games;  ///< Those that are not won yet.
  std::optional<Day> open;        ///< The one on the board, if any.

  /// The days in a row up to today, or up to yesterday while today's is still to be solved.
  int streak(Day today) const;
  /// A day's game as it was left: in progress, solved, or new.
  Run runOf(Deal deal) const;
  /// "Alphametic Daily 2030-01-31 · Clever", and how it went. It has no letter or digit of the puzzle.
  std::string shareText(const DailyTag& daily, Day today) const;
};

}  // namespace alphametic
