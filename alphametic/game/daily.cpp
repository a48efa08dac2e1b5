#include "alphametic/game/daily.hpp"

#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "alphametic/game/statistics.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

int Dailies::streak(Day today) const {
  const auto counts = [&](Day day) { return results.contains(day) && results.at(day).isOnTheDay; };
  int length = 0;
  for (Day day = counts(today) ? today : today - std::chrono::days(1); counts(day); day -= std::chrono::days(1))
    ++length;
  return length;
}

std::optional<RunState> Dailies::solvedGame(Deal deal) const {
  const Day day = deal.daily.value_or(DailyTag{}).day;
  if (!results.contains(day)) return std::nullopt;
  const DailyResult& result = results.at(day);
  RunState state{.deal = std::move(deal),
                 .id = dateText(day),
                 .hintsUsed = result.hints,
                 .elapsed = result.time,
                 .assisted = result.isAssisted,
                 .counted = true,
                 .countedWon = true};
  for (const int digit : state.deal.hidden) state.letters.push_back({digit});
  return state;
}

std::string Dailies::shareText(const DailyTag& daily, Day today) const {
  const DailyResult& result = results.at(daily.day);
  std::string text =
      fmt::format("Alphametic Daily {} · {}\nSolved in {} with {}", dateText(daily.day), gradeName(daily.grade),
                  clockText(result.time),
                  result.hints == 0 ? "no hints" : counted(static_cast<std::uint64_t>(result.hints), "hint"));
  if (result.isAssisted) text += ", and the Assistant";
  if (!result.isOnTheDay) text += ", on a later day";
  if (daily.day == today && streak(today) > 1) text += fmt::format("\n{} days in a row", streak(today));
  return text;
}

}  // namespace alphametic
