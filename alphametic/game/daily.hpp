#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/game/run.hpp"

namespace alphametic {

/// How a day's puzzle was first solved.
struct DailyResult {
  std::chrono::milliseconds time{0};
  int hints = 0;
  bool isOnTheDay = false;  ///< Only these make a streak.
  bool isAssisted = false;
  std::string puzzle{};  ///< Its spelling. Empty in results from before the calendar changed.
  bool operator==(const DailyResult&) const = default;
};

/// A player's results in the Daily.
struct Dailies {
  std::map<Day, DailyResult> results;
  // Only from version 1 of the file, until they have joined the other games.
  std::vector<RunState> formerGames;
  std::string formerlyOpen;

  /// The days in a row up to today, or up to yesterday while today's is still to be solved.
  int streak(Day today) const;
  /// A day's game as it was won, if it was.
  std::optional<RunState> solvedGame(Deal deal) const;
  /// "Alphametic Daily 2030-01-31 · Clever", and how it went. It has no letter or digit of the puzzle.
  std::string shareText(const DailyTag& daily, Day today) const;
};

}  // namespace alphametic
