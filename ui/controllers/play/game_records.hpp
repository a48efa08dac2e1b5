#pragma once

#include <chrono>
#include <functional>
#include <optional>

#include "alphametic/profile/profile.hpp"

namespace alphametic::ui {

using Today = std::function<Day()>;

/// How a win compares with those before it.
struct Win {
  bool isNewBest = false;
  std::optional<std::chrono::milliseconds> averageBefore;
};

/// What Play stores: the games, the Daily's results, and the statistics.
class GameRecords {
 public:
  GameRecords(Profile& profile, Today today);

  Day today() const { return today_(); }
  /// It reads the library, to learn the grade.
  DailyTag todaysTag() const;
  const Statistics& statistics() const { return *profile_.statistics; }
  const Dailies& dailies() const { return *profile_.dailies; }

  bool isBegun(Day day) const;
  /// The game to start with.
  std::optional<RunState> lastGame() const;
  /// The game that waits at a level; with none, the latest one that is begun and is no Daily.
  std::optional<RunState> waitingAt(std::optional<Level> level) const;
  /// What has become of a deal that was played before, unless that is an ordinary game and won.
  std::optional<RunState> gameOf(const Deal& deal) const;

  /// For a new game, before it is put on the board.
  void noteDeal(const Deal& deal);
  void putOnBoard(const Run& run);
  /// Counts a game as played, and as won once it is. Nothing unless this move is its first win.
  std::optional<Win> noteMove(Run& run, bool usedHint);
  void save(const Run& run);

 private:
  const Games& games() const { return *profile_.games; }
  std::optional<RunState> latestGame(const std::function<bool(const Games::Kept&)>& fits) const;
  void dateOldDaily();
  void moveOldDailies();
  void renewGrades();
  void noteDailyResult(const RunState& state);

  Profile& profile_;
  Today today_;
  std::optional<RunState> onBoard_;  ///< As it was last saved.
};

}  // namespace alphametic::ui
