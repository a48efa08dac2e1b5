#include "alphametic/profile/settings.hpp"

#include "alphametic/profile/document.hpp"

namespace alphametic {
namespace {

constexpr document::Format settingsFormat{"alphametic-settings", 1};
constexpr std::array<std::string_view, 3> themeNames{"system", "light", "dark"};
constexpr std::array<std::string_view, 4> speedNames{"slow", "normal", "fast", "instant"};
constexpr std::array<std::string_view, 2> paperNames{"a4", "letter"};
constexpr std::array<std::pair<const char*, bool Settings::*>, 11> switches{{
    {"show_clock", &Settings::showClock},
    {"reduce_motion", &Settings::reduceMotion},
    {"mark_false_columns", &Settings::markFalseColumns},
    {"pencil_marks", &Settings::pencilMarks},
    {"auto", &Settings::autoRun},
    {"tour_offered", &Settings::tourOffered},
    {"assistant_was_open", &Settings::assistantWasOpen},
    {"worksheet_for_beginners", &Settings::worksheetForBeginners},
    {"worksheet_grid", &Settings::worksheetGrid},
    {"worksheet_answers", &Settings::worksheetAnswers},
    {"worksheet_solutions", &Settings::worksheetSolutions},
}};

}  // namespace

std::string encode(const Settings& settings) {
  document::Json json = settingsFormat.start();
  json["theme"] = themeNames[static_cast<std::size_t>(settings.theme)];
  json["speed"] = speedNames[static_cast<std::size_t>(settings.speed)];
  json["paper"] = paperNames[static_cast<std::size_t>(settings.paper)];
  json["level"] = infoOf(settings.level).id;
  json["auto_ceiling"] = infoOf(settings.autoCeiling).id;
  for (const auto& [name, member] : switches) json[name] = settings.*member;
  // Those that are off, so that a technique added later starts out on.
  document::Json& off = json["techniques_off"] = document::Json::array();
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (!settings.techniques.contains(info.technique)) off.push_back(info.id);
  }
  return document::finish(json);
}

void decode(std::string_view bytes, Settings& settings) {
  settingsFormat.open(bytes, [&](const document::Json& json) {
    if (json.contains("theme")) settings.theme = document::named<ThemeChoice>(json["theme"], themeNames);
    if (json.contains("speed")) settings.speed = document::named<RunSpeed>(json["speed"], speedNames);
    if (json.contains("paper")) settings.paper = document::named<PaperSize>(json["paper"], paperNames);
    settings.level = findLevel(json.value("level", "")).value_or(settings.level);
    settings.autoCeiling = findTechnique(json.value("auto_ceiling", "")).value_or(settings.autoCeiling);
    for (const auto& [name, member] : switches) settings.*member = json.value(name, settings.*member);
    for (const std::string& id : json.value("techniques_off", std::vector<std::string>{})) {
      if (const auto technique = findTechnique(id)) settings.techniques.set(*technique, false);
    }
  });
}

}  // namespace alphametic
