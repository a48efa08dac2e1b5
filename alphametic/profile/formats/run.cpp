#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"

namespace alphametic {
namespace {

constexpr Format runFormat{"alphametic-run", 2};
constexpr Format dailyFormat{"alphametic-daily", 1};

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
  return Run(std::move(state)).state();
}

Json jsonOf(const RunState& state) {
  Json entry = {{"level", infoOf(state.deal.level).id},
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

std::string encode(const SavedRun& run) {
  Json json = runFormat.start();
  json["run"] = run.state ? jsonOf(*run.state) : Json();
  return bytesOf(json);
}

std::string encode(const Dailies& dailies) {
  Json json = dailyFormat.start();
  json["open"] = dailies.open ? Json(dateText(*dailies.open)) : Json();
  json["results"] = Json::array();
  for (const auto& [day, result] : dailies.results) {
    json["results"].push_back({{"date", dateText(day)},
                               {"elapsed_ms", result.time.count()},
                               {"hints_used", result.hints},
                               {"on_the_day", result.isOnTheDay},
                               {"assisted", result.isAssisted}});
  }
  json["games"] = Json::array();
  for (const auto& entry : dailies.games) json["games"].push_back(jsonOf(entry.second));
  return bytesOf(json);
}

void decode(std::string_view bytes, Dailies& dailies) {
  dailyFormat.open(bytes, [&](const Json& json) {
    if (!json.at("open").is_null()) dailies.open = parseDate(json["open"].get<std::string>());
    for (const Json& result : json.at("results")) {
      dailies.results[parseDate(result.at("date").get<std::string>())] = {
          durationIn(result.at("elapsed_ms")), smallNumber(result.at("hints_used"), 0, hintsPerRun),
          result.at("on_the_day").get<bool>(), result.at("assisted").get<bool>()};
    }
    for (const Json& game : json.at("games"))
      dailies.games[parseDate(game.at("date").get<std::string>())] = runFrom(game);
  });
}

void decode(std::string_view bytes, SavedRun& run) {
  runFormat.open(bytes, [&](const Json& json) {
    if (!json.at("run").is_null()) run.state = runFrom(json["run"]);
  });
}

}  // namespace alphametic
