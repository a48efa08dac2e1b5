#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <algorithm>
#include <map>

#include "alphametic/game/level.hpp"

namespace alphametic {

struct LevelStatistics {
  static constexpr std::size_t recentKept = 20;

  int played = 0;
  int won = 0;
  int hints = 0;
  int streak = 0;
  int bestStreak = 0;
  /// The times are those of wins that could set a record.
  int timedWins = 0;
  std::chrono::milliseconds totalTime{0};
  std::optional<std::chrono::milliseconds> bestTime;
  std::vector<std::chrono::milliseconds> recentTimes;  ///< Oldest first.

  std::optional<std::chrono::milliseconds> averageTime() const;
  /// `time` is nothing for a replay or an assisted run.
  void addWin(std::optional<std::chrono::milliseconds> time);
  bool operator==(const LevelStatistics&) const = default;
};

/// What a player has done, over all runs.
struct Statistics {
  std::array<LevelStatistics, levels.size()> byLevel;
  std::set<std::string> solved;      ///< The spellings of the word puzzles solved in Play or the Assistant.
  std::set<std::string> dealt;       ///< Those that the Words levels have dealt.
  std::vector<std::string> counted;  ///< The latest events, so that one that two windows report counts once.

  std::map<std::string, int> hintsByIdea;  ///< By the id of the technique that would have found the digit.

  LevelStatistics& operator[](Level level) { return byLevel[static_cast<std::size_t>(level)]; }
  const LevelStatistics& operator[](Level level) const { return byLevel[static_cast<std::size_t>(level)]; }
  /// False if an event, such as a game's win, has been counted already. From now on it has.
  bool isNews(const std::string& event);
  bool hasAnyWin() const {
    return std::ranges::any_of(byLevel, [](const LevelStatistics& level) { return level.won > 0; });
  }
  bool operator==(const Statistics&) const = default;
};

/// After this many wins at a level, the next one is suggested.
constexpr int winsToMoveOn = 3;

/// The level after the hardest that has enough wins.
Level suggestedLevel(const Track& track, const Statistics& statistics);

/// "1:24", or "1:02:03".
std::string clockText(std::chrono::milliseconds time);

}  // namespace alphametic
