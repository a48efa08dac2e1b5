#include "ui/controllers/play/play_cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <utility>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

Text comparisonText(const Play& play) {
  const RunState& state = play.run().state();
  if (!play.run().setsRecord()) return state.assisted ? "Assisted, so no record" : "A replay, so no record";
  if (!play.win()) return {};
  const auto average = play.win()->averageBefore;
  if (!average) return "Your first time at this level";
  const auto seconds = [](std::chrono::milliseconds time) { return std::chrono::floor<std::chrono::seconds>(time); };
  const auto gain = seconds(*average) - seconds(state.elapsed);
  const Text comparison = say(gain.count() == 0 ? "Just your average of {average}"
                                                : (gain.count() > 0 ? "{gain} faster than your average of {average}"
                                                                    : "{gain} slower than your average of {average}"),
                              {{"gain", clockText(std::chrono::abs(gain))}, {"average", clockText(*average)}});
  return play.win()->isNewBest ? joined({comparison, say("*A new best!*")}, "\n") : comparison;
}

Text streakText(const Play& play) {
  const Deal& deal = play.run().state().deal;
  const int streak =
      deal.daily ? play.book().dailies().streak(play.book().today()) : play.statistics()[deal.level].streak;
  if (streak == 0) return {};
  return say("Streak: {length}", {{"length", counted(static_cast<std::uint64_t>(streak), deal.daily ? "day" : "win")}});
}

Card winCard(Play& play, const WaysOn& ways) {
  const Deal& deal = play.run().state().deal;
  Card card{Tone::good,
            "You win!",
            winText(play),
            {{"Next puzzle", [&play] { play.nextGame(); }}, {"See the neat solution", ways.showSolution}}};
  const Level suggested = suggestedLevel(trackOf(deal.level), play.statistics());
  const auto levels = trackOf(deal.level).levels;
  if (deal.daily) {
    card.actions.insert(card.actions.end(), {{"Copy the result", ways.copyResult}, {"Calendar", ways.showCalendar}});
    return card;
  }
  if (std::ranges::find(levels, suggested) > std::ranges::find(levels, deal.level))
    card.actions.push_back(
        {fmt::format("Try {}", infoOf(suggested).name), [&play, suggested] { play.newGame(suggested); }});
  card.actions.push_back({"Change level", ways.chooseLevel});
  return card;
}

}  // namespace

std::string gameName(const Deal& deal) {
  if (!deal.daily) return std::string(infoOf(deal.level).name);
  return fmt::format("Daily {} · {}", dateText(deal.daily->day, "%e %b"), gradeName(deal.daily->grade));
}

Text winText(const Play& play) {
  const RunState& state = play.run().state();
  Text text = say(
      "Time {time} · {hints}",
      {{"time", clockText(state.elapsed)},
       {"hints", state.hintsUsed == 0 ? "no hints" : counted(static_cast<std::uint64_t>(state.hintsUsed), "hint")}});
  for (const Text& line : {comparisonText(play), streakText(play)}) {
    if (!line.empty()) text = joined({text, line}, "\n");
  }
  return text;
}

std::optional<Card> sideCard(Play& play, const WaysOn& ways) {
  if (play.run().isWon()) return winCard(play, ways);
  const Guidance* guidance = play.coach().shown();
  if (guidance == nullptr) return std::nullopt;
  Card card{.tone = Tone::notice, .title = guidance->title, .lines = guidance->lines};
  if (play.coach().hasAnotherNudge()) card.actions.push_back({"And then?", [&play] { play.nudge(); }});
  card.actions.push_back(wayOut("Close", [&play] { play.closeGuidance(); }));
  return card;
}

std::string spokenText(const Guidance& guidance) {
  Text spoken = say("{title}.", {{"title", guidance.title}});
  for (const ToldLine& line : guidance.lines) spoken.then(line.text);
  return spoken.plain();
}

Card studyQuestion(const Run& run, std::function<void()> study, std::function<void()> stay) {
  Text text =
      "The Assistant can show you the whole way. You can still finish this game afterwards, but it will set no time "
      "and add nothing to your wins in a row.";
  if (run.state().deal.daily) text.then("The day still counts, and its result will say that you had help.");
  return {
      Tone::warning, "Give up the record?", text, {{"Keep playing", std::move(stay)}, {"Study it", std::move(study)}}};
}

std::string dayHeading(const DailyTag& daily) {
  return fmt::format("{} · {}, grade {}", dateText(daily.day, "%A %e %B %Y"), gradeName(daily.grade), daily.grade);
}

std::string dailyStanding(const GameRecords& book) {
  const Dailies& dailies = book.dailies();
  const auto result = dailies.results.find(book.today());
  const auto streak = static_cast<std::uint64_t>(dailies.streak(book.today()));
  return fmt::format(
      "{} · {}",
      result == dailies.results.end() ? "Not solved yet" : "✓ Done today in " + clockText(result->second.time),
      streak == 0 ? "Solve it today to start a streak" : "Streak: " + counted(streak, "day"));
}

std::string progressText(const LevelStatistics& level) {
  return level.won < winsToMoveOn ? fmt::format("{} of {} wins", level.won, winsToMoveOn)
                                  : fmt::format("✓ {} won", level.won);
}

}  // namespace alphametic::ui
