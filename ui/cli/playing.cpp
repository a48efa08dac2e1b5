#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "alphametic/game/dealer.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/rating.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"

namespace alphametic::cli {
namespace {

Level levelOf(const Request& request) {
  if (!request.grade.empty()) {
    const auto [grade, last] = parseRange("--grade", request.grade, easiestGrade, hardestGrade);
    if (grade != last) throw InputError("--grade takes one grade here, from 1 to 5");
    return wordsLevel(grade);
  }
  const Level level =
      request.level.empty() ? (request.date.empty() ? Level::easy : Level::daily) : parseLevel(request.level);
  if (level != Level::daily && !request.date.empty()) throw InputError("--date goes with --level daily");
  return level;
}

Json secondsJson(std::optional<std::chrono::milliseconds> time) {
  return time ? Json(std::chrono::duration<double>(*time).count()) : Json();
}

}  // namespace

ExitStatus runGenerate(const Request& request, const std::stop_token& stop) {
  const Level level = levelOf(request);
  startList(request.json, {{"puzzle", ""}, {"solution", Json::object()}, {"code", ""}, {"level", infoOf(level).id}});
  const Library library = request.code.empty() ? Library{} : Library::loadBundled(Folders::standard());
  Dealer dealer(Folders::standard(), request.seed ? *request.seed : freshSeed());
  Day day = request.date.empty() ? today() : parseDate(request.date);
  for (std::uint64_t made = 0; made < request.dealCount; ++made, day += std::chrono::days(1)) {
    if (stop.stop_requested()) return ExitStatus::timedOut;
    const Deal deal = request.code.empty() ? dealer.next(level, day) : dealFromCode(library, request.code);
    // The code is a comment, so that the output is a batch for the other commands.
    printListed(request.json ? jsonLine({{"puzzle", spell(deal.puzzle)},
                                         {"solution", solutionJson(deal.puzzle, deal.hidden)},
                                         {"code", deal.code},
                                         {"level", infoOf(deal.level).id}})
                             : spell(deal.puzzle) + (deal.code.empty() ? "" : "  # " + deal.code) + "\n");
  }
  return ExitStatus::done;
}

ExitStatus runStats(const Request& request, const std::stop_token& /*stop*/) {
  const Statistics statistics = readStatistics(Folders::standard(), complain);
  constexpr std::string_view row = "{:<18}{:>8}{:>6}{:>9}{:>9}{:>7}{:>8}\n";
  const auto timeText = [](auto time) { return time ? clockText(*time) : "-"; };
  std::string table = fmt::format(row, "Level", "Played", "Won", "Best", "Average", "Hints", "Streak");
  Json json;
  for (const LevelInfo& info : levels) {
    const LevelStatistics& level = statistics[info.level];
    table += fmt::format(row, info.name, level.played, level.won, timeText(level.bestTime),
                         timeText(level.averageTime()), level.hints, level.streak);
    json[std::string(info.id)] = {{"played", level.played},
                                  {"won", level.won},
                                  {"best_seconds", secondsJson(level.bestTime)},
                                  {"average_seconds", secondsJson(level.averageTime())},
                                  {"hints", level.hints},
                                  {"streak", level.streak},
                                  {"best_streak", level.bestStreak}};
  }
  print(request.json ? jsonLine(json) : table);
  return ExitStatus::done;
}

}  // namespace alphametic::cli
