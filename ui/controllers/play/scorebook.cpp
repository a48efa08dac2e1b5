#include "ui/controllers/play/scorebook.hpp"

#include "alphametic/puzzle/spelling.hpp"

namespace alphametic::ui {

Scorebook::Scorebook(Profile& profile, Today today) : profile_(profile), today_(std::move(today)), dealtOn_(today_()) {
  moveOldDaily();
}

/// Version 1 of the run's format kept a Daily as the ordinary game, with no date.
void Scorebook::moveOldDaily() {
  std::optional<RunState> state = profile_.run->state;
  if (!state || state->deal.level != Level::daily) return;
  const Library library = Library::loadBundled(profile_.folders);
  state->deal.daily = library.entries.empty() ? std::nullopt : dailyTagOf(library, state->deal.puzzle, today());
  if (!state->deal.daily) return;
  if (state->countedWon) noteDailyResult(*state, true);
  save(Run(*state));
  profile_.run.replace({});
}

DailyTag Scorebook::todaysTag() const {
  const Library library = Library::loadBundled(profile_.folders);
  return library.entries.empty() ? DailyTag{today()} : dailyDeal(library, today()).daily.value_or(DailyTag{});
}

std::shared_ptr<Run> Scorebook::ordinaryGame() const {
  const auto& saved = profile_.run->state;
  auto run = saved ? std::make_shared<Run>(*saved) : nullptr;
  return run && !run->isWon() ? run : nullptr;
}

std::shared_ptr<Run> Scorebook::lastGame() const {
  const auto open = dailies().open;
  if (!open || !dailies().games.contains(*open)) return ordinaryGame();
  const RunState& daily = dailies().games.at(*open);
  return daily.counted || open == today() ? std::make_shared<Run>(daily) : ordinaryGame();
}

void Scorebook::noteDeal(const Deal& deal) {
  dealtOn_ = today();
  if (deal.daily) return;
  if (const auto& old = profile_.run->state; old && old->counted && !old->countedWon)
    profile_.statistics.change([level = old->deal.level](Statistics& all) { all[level].streak = 0; });
  if (wordsGrade(deal.level) > 0)
    profile_.statistics.change([spelling = spell(deal.puzzle)](Statistics& all) { all.dealt.insert(spelling); });
  if (isOnTrack(deal.level) && deal.level != profile_.settings->level)
    profile_.settings.change([level = deal.level](Settings& all) { all.level = level; });
}

std::optional<Win> Scorebook::noteMove(Run& run, bool usedHint) {
  const RunState& state = run.state();
  const Level level = state.deal.level;
  const bool startsGame = !state.counted;
  const bool winsGame = run.isWon() && !state.countedWon;
  const auto time = run.setsRecord() ? std::optional(state.elapsed) : std::nullopt;
  const Win win{time && time < statistics()[level].bestTime, statistics()[level].averageTime()};
  if (startsGame || winsGame || usedHint) {
    profile_.statistics.change([=, spelling = spell(run.puzzle())](Statistics& all) {
      all[level].played += startsGame ? 1 : 0;
      all[level].hints += usedHint ? 1 : 0;
      if (winsGame) all[level].addWin(time);
      if (winsGame && !isInvented(level) && level != Level::starter) all.solved.insert(spelling);
    });
  }
  if (winsGame && state.deal.daily) noteDailyResult(state, state.deal.daily->day >= dealtOn_);
  run.markCounted(run.isWon());
  return winsGame ? std::optional(win) : std::nullopt;
}

void Scorebook::noteDailyResult(const RunState& state, bool isOnTheDay) {
  profile_.dailies.change([day = state.deal.daily.value_or(DailyTag{}).day,
                           result = DailyResult{state.elapsed, state.hintsUsed, isOnTheDay, state.assisted}](
                              Dailies& all) { all.results.try_emplace(day, result); });
}

void Scorebook::save(const Run& run) {
  const auto& daily = run.state().deal.daily;
  if (!daily) {
    profile_.run.replace({run.state()});
    if (dailies().open) profile_.dailies.change([](Dailies& all) { all.open.reset(); });
    return;
  }
  profile_.dailies.change([day = daily->day, state = run.state(), isWon = run.isWon(), now = today()](Dailies& all) {
    // An earlier day that was only looked at leaves nothing behind.
    std::erase_if(all.games,
                  [&](const auto& game) { return game.first == day || (!game.second.counted && game.first != now); });
    if (!isWon) all.games.emplace(day, state);
    all.open = day;
  });
}

}  // namespace alphametic::ui
