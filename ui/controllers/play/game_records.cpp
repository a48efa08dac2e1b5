#include "ui/controllers/play/game_records.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include "alphametic/puzzle/spelling.hpp"

namespace alphametic::ui {
namespace {

Games::Kept keptNow(const RunState& state) {
  return {state, std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())};
}

}  // namespace

GameRecords::GameRecords(Profile& profile, Today today) : profile_(profile), today_(std::move(today)) {
  dateOldDaily();
  moveOldDailies();
  renewGrades();
}

/// A Daily that an earlier release dealt may have a grade that it no longer has.
void GameRecords::renewGrades() {
  if (games().latest([](const Games::Kept& game) { return game.state.deal.daily.has_value(); }) == nullptr) return;
  const auto renew = [entries = Library::loadBundled(profile_.folders).entries](Games& all) {
    bool isNews = false;
    for (Games::Kept& game : all.all) {
      std::optional<DailyTag>& daily = game.state.deal.daily;
      const auto entry =
          daily ? std::ranges::find(entries, spell(game.state.deal.puzzle), &LibraryEntry::spelling) : entries.end();
      if (daily && entry != entries.end()) isNews = std::exchange(daily->grade, entry->grade) != entry->grade || isNews;
    }
    return isNews;
  };
  if (Games trial = games(); renew(trial)) profile_.games.change(renew);
}

/// Version 1 of the run's format kept a Daily with no date.
void GameRecords::dateOldDaily() {
  const auto* undated = games().latest(
      [](const Games::Kept& game) { return game.state.deal.level == Level::daily && !game.state.deal.daily; });
  if (undated == nullptr) return;
  const RunState before = undated->state;
  RunState state = before;
  state.deal.daily = dailyTagOf(Library::loadBundled(profile_.folders), state.deal.puzzle, today());
  if (!state.deal.daily) return;
  state.id = dateText(state.deal.daily->day);
  if (state.countedWon) noteDailyResult(state);
  profile_.games.change([before, game = keptNow(state)](Games& all) {
    all.drop(before);
    if (!game.state.countedWon || game.state.replay) all.update(before, game);
  });
}

/// Version 1 of the Daily's format held its games too.
void GameRecords::moveOldDailies() {
  if (dailies().formerGames.empty()) return;
  profile_.games.change([former = dailies()](Games& games) {
    for (const RunState& state : former.formerGames) {
      if (games.latest([&](const Games::Kept& game) { return game.state.id == state.id; }) != nullptr) continue;
      games.all.insert(state.id == former.formerlyOpen ? games.all.end() : games.all.begin(), keptNow(state));
    }
  });
  profile_.dailies.change([](Dailies& all) { all.formerGames.clear(); });
}

DailyTag GameRecords::todaysTag() const try {
  return dailyDeal(Library::loadBundled(profile_.folders), today()).daily.value_or(DailyTag{});
} catch (const InputError&) {
  return {today()};  // Playing it says what is missing.
}

bool GameRecords::isBegun(Day day) const {
  return latestGame([id = dateText(day)](const Games::Kept& game) { return game.state.id == id && game.state.counted; })
      .has_value();
}

std::optional<RunState> GameRecords::latestGame(const std::function<bool(const Games::Kept&)>& fits) const {
  const Games::Kept* found = games().latest(fits);
  return found != nullptr ? std::optional(found->state) : std::nullopt;
}

std::optional<RunState> GameRecords::lastGame() const {
  // Something that was only looked at comes back only if nothing was played after it.
  return latestGame([&](const Games::Kept& game) {
    const auto& daily = game.state.deal.daily;
    const bool isFresh = &game == &games().all.back() && (!daily || daily->day == today());
    return !game.isLeft && (game.state.counted || isFresh);
  });
}

std::optional<RunState> GameRecords::waitingAt(std::optional<Level> level) const {
  return latestGame([&](const Games::Kept& game) {
    return !game.isLeft && (level ? game.state.deal.level == level : game.state.counted && !game.state.deal.daily);
  });
}

std::optional<RunState> GameRecords::gameOf(const Deal& deal) const {
  if (deal.daily) {
    const auto kept =
        latestGame([id = dateText(deal.daily->day)](const Games::Kept& game) { return game.state.id == id; });
    const auto solved = dailies().solvedGame(deal);
    return kept && (kept->replay || !solved) ? kept : solved;
  }
  return latestGame([&, spelling = spell(deal.puzzle)](const Games::Kept& game) {
    const Deal& its = game.state.deal;
    return game.state.counted && !its.daily && (its.level == deal.level || deal.level == Level::chosen) &&
           spell(its.puzzle) == spelling;
  });
}

void GameRecords::noteDeal(const Deal& deal) {
  if (deal.daily) return;
  if (onBoard_ && onBoard_->deal.level == deal.level && onBoard_->counted) {
    profile_.games.change([state = *onBoard_](Games& all) { all.leave(state); });
    if (!onBoard_->countedWon)
      profile_.statistics.change([level = deal.level](Statistics& all) { all[level].streak = 0; });
  }
  if (wordsGrade(deal.level) > 0)
    profile_.statistics.change([spelling = spell(deal.puzzle)](Statistics& all) { all.dealt.insert(spelling); });
}

void GameRecords::putOnBoard(const Run& run) {
  onBoard_ = run.state();
  if (!run.isWon())
    profile_.games.change([game = keptNow(run.state()), now = today()](Games& all) { all.add(game, now); });
  if (const Level level = run.state().deal.level; isOnTrack(level) && level != profile_.settings->level)
    profile_.settings.change([level](Settings& all) { all.level = level; });
}

std::optional<Win> GameRecords::noteMove(Run& run, bool usedHint) {
  const RunState& state = run.state();
  const Level level = state.deal.level;
  const bool startsGame = !state.counted;
  const bool winsGame = run.isWon() && !state.countedWon;
  const auto time = run.setsRecord() ? std::optional(state.elapsed) : std::nullopt;
  const Win win{time && time < statistics()[level].bestTime, statistics()[level].averageTime()};
  if (startsGame || winsGame || usedHint) {
    profile_.statistics.change([=, id = state.id, spelling = spell(run.puzzle())](Statistics& all) {
      all[level].played += startsGame && all.isNews(id + " played") ? 1 : 0;
      all[level].hints += usedHint ? 1 : 0;
      if (winsGame && all.isNews(id + " won")) all[level].addWin(time);
      if (winsGame && !isInvented(level) && level != Level::starter && !hasMissingDigits(level))
        all.solved.insert(spelling);
    });
  }
  if (winsGame && state.deal.daily) noteDailyResult(state);
  run.markCounted(run.isWon());
  return winsGame ? std::optional(win) : std::nullopt;
}

void GameRecords::noteDailyResult(const RunState& state) {
  const Day day = state.deal.daily.value_or(DailyTag{}).day;
  profile_.dailies.change(
      [day, result = DailyResult{state.elapsed, state.hintsUsed, day >= today(), state.assisted,
                                 spell(state.deal.puzzle)}](Dailies& all) { all.results.try_emplace(day, result); });
}

void GameRecords::save(const Run& run) {
  const RunState before = std::exchange(onBoard_, run.state()).value_or(run.state());
  if (!run.isWon())
    return profile_.games.change([before, now = keptNow(run.state())](Games& all) { all.update(before, now); });
  if (before.letters != run.state().letters) profile_.games.change([id = before.id](Games& all) { all.finish(id); });
}

}  // namespace alphametic::ui
