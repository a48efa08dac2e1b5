#include "alphametic/game/statistics.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace alphametic {

std::optional<std::chrono::milliseconds> LevelStatistics::averageTime() const {
  if (timedWins == 0) return std::nullopt;
  return totalTime / timedWins;
}

void LevelStatistics::addWin(std::optional<std::chrono::milliseconds> time) {
  played = std::max(played, ++won);  // Its start may have gone with a damaged file.
  if (!time) return;
  bestStreak = std::max(bestStreak, ++streak);
  ++timedWins;
  totalTime += *time;
  bestTime = std::min(bestTime.value_or(*time), *time);
  recentTimes.push_back(*time);
  if (recentTimes.size() > recentKept) recentTimes.erase(recentTimes.begin());
}

bool Statistics::isNews(const std::string& event) {
  constexpr std::size_t mostKept = 1000;
  if (std::ranges::count(counted, event) > 0) return false;
  if (counted.size() >= mostKept) counted.erase(counted.begin());
  counted.push_back(event);
  return true;
}

Level suggestedLevel(const Track& track, const Statistics& statistics) {
  Level suggested = track.levels.front();
  for (std::size_t at = 0; at < track.levels.size(); ++at) {
    if (statistics[track.levels[at]].won >= winsToMoveOn)
      suggested = track.levels[std::min(at + 1, track.levels.size() - 1)];
  }
  return suggested;
}

std::string clockText(std::chrono::milliseconds time) {
  const auto seconds = time.count() / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

}  // namespace alphametic
