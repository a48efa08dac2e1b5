#pragma once

#include <functional>

#include "alphametic/profile/profile.hpp"

namespace alphametic::ui {

using Today = std::function<Day()>;

/// How a win compares with those before it.
struct Win {
  bool isNewBest = false;
  std::optional<std::chrono::milliseconds> averageBefore;
};

/// What Play stores: the ordinary game, the Daily's games and results, and the statistics.
class Scorebook {
 public:
  Scorebook(Profile& profile, Today today);

  Day today() const { return today_(); }
  /// It reads the library, to learn the grade.
  DailyTag todaysTag() const;
  const Statistics& statistics() const { return *profile_.statistics; }
  const Dailies& dailies() const { return *profile_.dailies; }

  /// The game that was on the board, unless it is won. Null if there is none.
  std::shared_ptr<Run> lastGame() const;
  /// The ordinary game, unless it is won. It waits while the Daily is on the board.
  std::shared_ptr<Run> ordinaryGame() const;

  /// For a game that takes the place of the one on the board.
  void noteDeal(const Deal& deal);
  /// Counts a game as played, and as won once it is. Nothing unless this move is its first win.
  std::optional<Win> noteMove(Run& run, bool usedHint);
  void save(const Run& run);

 private:
  void moveOldDaily();
  void noteDailyResult(const RunState& state, bool isOnTheDay);

  Profile& profile_;
  Today today_;
  Day dealtOn_;  ///< A Daily that is begun before midnight may be finished after it.
};

}  // namespace alphametic::ui
