#include "alphametic/profile/game_files.hpp"

#include "alphametic/profile/document.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"

namespace alphametic {
namespace {

using document::duration;
using document::Json;
using document::smallNumber;

constexpr document::Format statisticsFormat{"alphametic-statistics", 1};
constexpr document::Format runFormat{"alphametic-run", 1};

constexpr std::array<std::pair<const char*, int LevelStatistics::*>, 6> counters{{
    {"played", &LevelStatistics::played},
    {"won", &LevelStatistics::won},
    {"hints", &LevelStatistics::hints},
    {"streak", &LevelStatistics::streak},
    {"best_streak", &LevelStatistics::bestStreak},
    {"timed_wins", &LevelStatistics::timedWins},
}};
constexpr std::array<std::pair<const char*, bool RunState::*>, 4> runFlags{{
    {"replay", &RunState::replay},
    {"assisted", &RunState::assisted},
    {"counted", &RunState::counted},
    {"counted_won", &RunState::countedWon},
}};

RunState runFrom(const Json& json) {
  const auto level = findLevel(json.at("level").get<std::string>());
  if (!level) throw InputError("it names a level that does not exist");
  RunState state{{*level, readSpelling(json.at("puzzle").get<std::string>()), {}, json.at("code").get<std::string>()}};
  for (const Json& digit : json.at("hidden")) state.deal.hidden.push_back(smallNumber(digit, 0, 9));
  for (const Json& letter : json.at("letters")) {
    const Json& digit = letter.at("digit");
    state.letters.push_back(
        {digit.is_null() ? std::nullopt : std::optional(smallNumber(digit, 0, 9)), letter.at("locked").get<bool>()});
  }
  for (const Json& marks : json.at("pencil_marks"))
    state.pencilMarks.push_back(static_cast<DigitMask>(smallNumber(marks, 0, 1023)));
  if (!json.at("selected").is_null()) state.selected = smallNumber(json["selected"]);
  state.hintsUsed = smallNumber(json.at("hints_used"));
  state.elapsed = duration(json.at("elapsed_ms"));
  for (const auto& [name, member] : runFlags) state.*member = json.at(name).get<bool>();
  return Run(std::move(state)).state();
}

}  // namespace

std::string encode(const Statistics& statistics) {
  Json json = statisticsFormat.start();
  for (const LevelInfo& info : levels) {
    const LevelStatistics& level = statistics[info.level];
    Json& entry = json["levels"][std::string(info.id)];
    for (const auto& [name, member] : counters) entry[name] = level.*member;
    entry["total_ms"] = level.totalTime.count();
    entry["best_ms"] = level.bestTime ? Json(level.bestTime->count()) : Json();
    entry["recent_ms"] = Json::array();
    for (const auto time : level.recentTimes) entry["recent_ms"].push_back(time.count());
  }
  json["solved"] = statistics.solved;
  json["dealt"] = statistics.dealt;
  return document::finish(json);
}

void decode(std::string_view bytes, Statistics& statistics) {
  statisticsFormat.open(bytes, [&](const Json& json) {
    for (const auto& [id, entry] : json.at("levels").get_ref<const Json::object_t&>()) {
      const auto known = findLevel(id);
      if (!known) throw InputError("it names a level that does not exist");
      LevelStatistics& level = statistics[*known];
      for (const auto& [name, member] : counters) level.*member = smallNumber(entry.at(name));
      level.totalTime = duration(entry.at("total_ms"));
      if (!entry.at("best_ms").is_null()) level.bestTime = duration(entry["best_ms"]);
      for (const Json& time : entry.at("recent_ms")) level.recentTimes.push_back(duration(time));
    }
    json.at("solved").get_to(statistics.solved);
    json.at("dealt").get_to(statistics.dealt);
  });
}

std::string encode(const SavedRun& run) {
  Json json = runFormat.start();
  Json& entry = json["run"];
  if (!run.state) return document::finish(json);
  const RunState& state = *run.state;
  entry = {{"level", infoOf(state.deal.level).id},
           {"puzzle", spell(state.deal.puzzle)},
           {"code", state.deal.code},
           {"hidden", state.deal.hidden}};
  for (const auto& [digit, locked] : state.letters)
    entry["letters"].push_back({{"digit", digit ? Json(*digit) : Json()}, {"locked", locked}});
  entry["pencil_marks"] = state.pencilMarks;
  entry["selected"] = state.selected ? Json(*state.selected) : Json();
  entry["hints_used"] = state.hintsUsed;
  entry["elapsed_ms"] = state.elapsed.count();
  for (const auto& [name, member] : runFlags) entry[name] = state.*member;
  return document::finish(json);
}

void decode(std::string_view bytes, SavedRun& run) {
  runFormat.open(bytes, [&](const Json& json) {
    if (!json.at("run").is_null()) run.state = runFrom(json["run"]);
  });
}

}  // namespace alphametic
