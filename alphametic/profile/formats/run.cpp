#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "alphametic/game/puzzle_code.hpp"
#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic {
namespace {

constexpr Format runFormat{"alphametic-run", 3};
constexpr Format dailyFormat{"alphametic-daily", 2};

constexpr std::array<std::pair<const char*, bool RunState::*>, 4> runFlags{{
    {"replay", &RunState::replay},
    {"assisted", &RunState::assisted},
    {"counted", &RunState::counted},
    {"counted_won", &RunState::countedWon},
}};

std::optional<int> digitIn(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(smallNumber(json, 0, 9));
}

Json jsonOf(std::optional<int> number) { return number ? Json(*number) : Json(); }

RunState runFrom(const Json& json) {
  RunState state{
      {levelNamed(json.at("level")), readSpelling(json.at("puzzle").get<std::string>()), {}, json.at("code")}};
  for (const Json& digit : json.at("hidden")) state.deal.hidden.push_back(smallNumber(digit, 0, 9));
  for (const Json& letter : json.at("letters")) {
    state.letters.push_back(
        {digitIn(letter.at("digit")), letter.at("locked").get<bool>(), letter.value("must_change", false)});
  }
  if (state.deal.code.empty()) state.deal.code = codeOf(state.deal.puzzle);
  if (json.contains("date"))
    state.deal.daily = {parseDate(json["date"].get<std::string>()),
                        smallNumber(json.at("grade"), easiestGrade, hardestGrade)};
  if (json.contains("last_hint")) {
    state.lastHint = {smallNumber(json["last_hint"].at("letter")), {}};
    for (const Json& digit : json["last_hint"].at("position")) state.lastHint->position.push_back(digitIn(digit));
  }
  for (const Json& marks : json.at("pencil_marks"))
    state.pencilMarks.push_back(static_cast<DigitMask>(smallNumber(marks, 0, 1023)));
  if (!json.at("selected").is_null()) state.selected = smallNumber(json["selected"]);
  state.hintsUsed = smallNumber(json.at("hints_used"));
  state.elapsed = durationIn(json.at("elapsed_ms"));
  for (const auto& [name, member] : runFlags) state.*member = json.at(name).get<bool>();
  state.id = json.value("id", json.value("date", spell(state.deal.puzzle)));
  return state;
}

Json jsonOf(const RunState& state) {
  Json entry = {{"id", state.id},
                {"level", infoOf(state.deal.level).id},
                {"puzzle", spell(state.deal.puzzle)},
                {"code", state.deal.code},
                {"hidden", state.deal.hidden}};
  if (state.deal.daily) entry.update({{"date", dateText(state.deal.daily->day)}, {"grade", state.deal.daily->grade}});
  for (const auto& [digit, locked, mustChange] : state.letters)
    entry["letters"].push_back({{"digit", jsonOf(digit)}, {"locked", locked}, {"must_change", mustChange}});
  if (state.lastHint) {
    entry["last_hint"]["letter"] = state.lastHint->letter;
    for (const auto digit : state.lastHint->position) entry["last_hint"]["position"].push_back(jsonOf(digit));
  }
  entry["pencil_marks"] = state.pencilMarks;
  entry["selected"] = jsonOf(state.selected);
  entry["hints_used"] = state.hintsUsed;
  entry["elapsed_ms"] = state.elapsed.count();
  for (const auto& [name, member] : runFlags) entry[name] = state.*member;
  return entry;
}

}  // namespace

std::string encode(const Games& games) {
  Json json = runFormat.start();
  json["games"] = Json::array();
  for (const Games::Kept& game : games.all) {
    json["games"].push_back(jsonOf(game.state));
    json["games"].back().update({{"changed", game.changed.time_since_epoch().count()}, {"left", game.isLeft}});
  }
  return bytesOf(json, -1);
}

std::string encode(const Dailies& dailies) {
  Json json = dailyFormat.start();
  json["results"] = Json::array();
  for (const auto& [day, result] : dailies.results) {
    json["results"].push_back({{"date", dateText(day)},
                               {"elapsed_ms", result.time.count()},
                               {"hints_used", result.hints},
                               {"on_the_day", result.isOnTheDay},
                               {"assisted", result.isAssisted},
                               {"puzzle", result.puzzle}});
  }
  return bytesOf(json);
}

void decode(std::string_view bytes, Dailies& dailies) {
  dailyFormat.open(bytes, [&](const Json& json) {
    for (const Json& result : json.at("results")) {
      dailies.results[parseDate(result.at("date").get<std::string>())] = {
          durationIn(result.at("elapsed_ms")), smallNumber(result.at("hints_used"), 0, hintsPerRun),
          result.at("on_the_day").get<bool>(), result.at("assisted").get<bool>(), result.value("puzzle", "")};
    }
    if (json.at("version") != 1) return;
    if (!json.at("open").is_null()) json["open"].get_to(dailies.formerlyOpen);
    for (const Json& game : json.at("games")) dailies.formerGames.push_back(Run(runFrom(game)).state());
  });
}

void decode(std::string_view bytes, Games& games) {
  runFormat.open(bytes, [&](const Json& json) {
    if (json.at("version") < 3) {
      if (json.at("run").is_null()) return;
      const Run only(runFrom(json["run"]));
      // A Daily that was won has yet to get its result.
      if (!only.isWon() || only.state().deal.level == Level::daily)
        games.all.push_back({only.state(), std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now())});
      return;
    }
    // Checking a game against the rules takes a search, so that waits until it is played.
    for (const Json& game : json.at("games").get_ref<const Json::array_t&>()) {
      const std::chrono::seconds changed(wholeNumber(game.at("changed"), 0, std::int64_t{1} << 32));
      games.all.push_back({runFrom(game), std::chrono::sys_seconds(changed), game.at("left").get<bool>()});
    }
  });
}

}  // namespace alphametic
