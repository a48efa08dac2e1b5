#include "ui/controllers/play/dealing.hpp"

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "alphametic/game/dealer.hpp"

namespace alphametic::ui {

Dealing dealingAt(const Profile& profile, Level level, std::optional<std::uint64_t> seed, Day day) {
  std::set<std::string> met;
  if (!seed) {
    met = profile.statistics->dealt;
    met.insert(profile.statistics->solved.begin(), profile.statistics->solved.end());
  }
  const auto result = profile.dailies->results.find(day);
  if (level == Level::daily && result != profile.dailies->results.end()) {
    return [day, spelling = result->second.puzzle, folders = profile.folders](const std::stop_token&) {
      return solvedDailyDeal(Library::loadBundled(folders), day, spelling);
    };
  }
  const MissingDigits missing{seed ? MissingDigits::narrowest : profile.settings->missingWidth};
  return [level, seed, day, met, missing, folders = profile.folders](const std::stop_token& stop) {
    Dealer dealer(folders, seed ? *seed : freshSeed(), met);
    dealer.missing = missing;
    return dealer.next(level, day, stop);
  };
}

Dealing dealingCode(const Profile& profile, std::string code, Day today) {
  return [code = std::move(code), today, folders = profile.folders](const std::stop_token&) {
    const Library library = Library::loadBundled(folders);
    Deal deal = dealFromCode(library, code);
    if (deal.level != Level::daily) return deal;
    // It may be tomorrow already where the code comes from.
    deal.daily = dailyTagOf(library, deal.puzzle, today + std::chrono::days(1));
    if (!deal.daily) deal.level = Level::chosen;
    return deal;
  };
}

Dealing dealingPuzzle(const Profile& profile, Puzzle puzzle) {
  return [puzzle = std::move(puzzle), folders = profile.folders](const std::stop_token&) {
    return chosenDeal(Library::loadBundled(folders), puzzle);
  };
}

}  // namespace alphametic::ui
