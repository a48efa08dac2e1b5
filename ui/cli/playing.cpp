#include <fmt/format.h>

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>

#include "alphametic/game/dealer.hpp"
#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/text/clauses.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"

namespace alphametic::cli {
namespace {

Level levelOf(const Request& request) {
  if (!request.missing.empty()) return parseLevel("missing-" + request.missing);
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

/// The code is a comment, so that the output is a batch for the other commands.
std::string dealLine(const Deal& deal, bool asJson) {
  const Puzzle& puzzle = deal.puzzle;
  const std::string problem = spellWithOptions(puzzle);
  if (!asJson) return fmt::format("{}  # {}\n", problem, deal.code);
  return jsonLine({{"puzzle", problem},
                   {"solution", deal.hidden.empty() ? Json::object() : solutionJson(puzzle, deal.hidden)},
                   {"code", deal.code},
                   {"level", infoOf(deal.level).id}});
}

/// Unlike Play, it takes any problem, even one with no solution.
Deal dealOfCode(const std::string& code, const std::stop_token& stop) {
  const auto puzzle = puzzleOfCode(code);
  if (!puzzle) return dealFromCode(Library::loadBundled(Folders::standard()), code);
  if (puzzle->options.zeros == ZeroRule::loneZero) complain("this puzzle is meant to be solved with --lone-zero");
  // A solution that is hard to find must not hold up the problem.
  const SearchResult found = search(*puzzle, {.keep = 1, .stopAfter = 1, .mostNodes = 50'000'000, .stop = stop});
  return {Level::chosen, *puzzle, found.solutions.empty() ? Assignment{} : found.solutions.front(), codeOf(*puzzle)};
}

Json secondsJson(std::optional<std::chrono::milliseconds> time) {
  return time ? Json(std::chrono::duration<double>(*time).count()) : Json();
}

}  // namespace

ExitStatus runGenerate(const Request& request, const std::stop_token& stop) {
  const Level level = levelOf(request);
  startList(request.json, {{"puzzle", ""}, {"solution", Json::object()}, {"code", ""}, {"level", infoOf(level).id}});
  Dealer dealer(Folders::standard(), request.seed ? *request.seed : freshSeed());
  dealer.missing = {request.width.value_or(MissingDigits::narrowest), request.carries};
  Day day = request.date.empty() ? today() : parseDate(request.date);
  for (std::uint64_t made = 0; made < request.dealCount; ++made, day += std::chrono::days(1)) {
    if (stop.stop_requested()) return ExitStatus::timedOut;
    printListed(
        dealLine(request.code.empty() ? dealer.next(level, day) : dealOfCode(request.code, stop), request.json));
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
