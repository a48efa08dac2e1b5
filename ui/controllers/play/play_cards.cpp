#include "ui/controllers/play/play_cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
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
  return play.win()->isNewBest ? joined({comparison, say("*A new best!*")}, " · ") : comparison;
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
  const char* stars = std::array{"★★★", "★★☆", "★☆☆"}[std::min(play.run().state().hintsUsed, 2)];
  const bool masters = play.win() && isOnTrack(deal.level) && play.statistics()[deal.level].won == winsToMoveOn;
  const Text cheer = say(masters ? "*You win! {stars} You have mastered {level}!*" : "*You win! {stars}*",
                         {{"stars", stars}, {"level", infoOf(deal.level).name}});
  Card card{Tone::good,
            {},
            joined({cheer, winText(play)}, "\n"),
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
  card.actions.push_back({"Difficulty", ways.chooseLevel});
  return card;
}

}  // namespace

std::string gameName(const Deal& deal) {
  if (hasMissingDigits(deal.level)) return fmt::format("{}: {}", missingDigitsTrack.name, infoOf(deal.level).name);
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
    if (!line.empty()) text = joined({text, line}, " · ");
  }
  return text;
}

Card coachCard(Play& play, const WaysOn& ways) {
  if (play.run().isWon()) return winCard(play, ways);
  Card card{play.message().tone, {}, play.message().text};
  if (const Guidance* guidance = play.coach().shown();
      guidance != nullptr && (play.coach().showsReason() || card.text.empty())) {
    card.text = Text(guidance->text).then(card.text);
    card.tone = guidance->isMistake ? Tone::warning : Tone::notice;
  }
  if (!card.text.empty()) return card;
  const bool hasLetters = play.run().puzzle().letterCount() > 0;
  card.text = hasLetters ? "Give each letter its own digit, to make the sum true."
                         : "Put a digit in each box, so that it comes out right.";
  card.text.then("Stuck? Press Nudge.");
  return card;
}

std::optional<std::size_t> mostHintedLesson(const Statistics& statistics, const std::vector<Lesson>& lessons) {
  std::vector<int> hints(lessons.size());
  for (const auto& [id, count] : statistics.hintsByIdea) {
    const auto idea = findTechnique(id);
    for (std::size_t at = 0; idea && at < lessons.size(); ++at)
      hints[at] += lessons[at].covers.contains(*idea) ? count : 0;
  }
  const auto most = std::ranges::max_element(hints);
  return most == hints.end() || *most == 0 ? std::nullopt : std::optional<std::size_t>(most - hints.begin());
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
                                  : fmt::format("★ mastered, {} won", level.won);
}

}  // namespace alphametic::ui
