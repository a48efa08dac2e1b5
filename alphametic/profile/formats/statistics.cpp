#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"

namespace alphametic {
namespace {

constexpr Format statisticsFormat{"alphametic-statistics", 3};

constexpr std::array<std::pair<const char*, int LevelStatistics::*>, 6> counters{{
    {"played", &LevelStatistics::played},
    {"won", &LevelStatistics::won},
    {"hints", &LevelStatistics::hints},
    {"streak", &LevelStatistics::streak},
    {"best_streak", &LevelStatistics::bestStreak},
    {"timed_wins", &LevelStatistics::timedWins},
}};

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
  json["counted"] = statistics.counted;
  json["hints_by_idea"] = statistics.hintsByIdea;
  return bytesOf(json);
}

void decode(std::string_view bytes, Statistics& statistics) {
  statisticsFormat.open(bytes, [&](const Json& json) {
    for (const auto& [id, entry] : json.at("levels").get_ref<const Json::object_t&>()) {
      LevelStatistics& level = statistics[levelNamed(id)];
      for (const auto& [name, member] : counters) level.*member = smallNumber(entry.at(name));
      level.totalTime = durationIn(entry.at("total_ms"));
      if (!entry.at("best_ms").is_null()) level.bestTime = durationIn(entry["best_ms"]);
      for (const Json& time : entry.at("recent_ms")) level.recentTimes.push_back(durationIn(time));
    }
    json.at("solved").get_to(statistics.solved);
    json.at("dealt").get_to(statistics.dealt);
    statistics.counted = json.value("counted", statistics.counted);
    for (const auto& [id, count] : json.value("hints_by_idea", std::map<std::string, Json>{}))
      statistics.hintsByIdea[id] = smallNumber(count);
  });
}

}  // namespace alphametic
