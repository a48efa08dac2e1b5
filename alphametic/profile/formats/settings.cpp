#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/profile/formats.hpp"
#include "alphametic/profile/formats/json_file.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

constexpr Format settingsFormat{"alphametic-settings", 4};

constexpr std::array<std::string_view, 3> themeNames{"system", "light", "dark"};
constexpr std::array<std::string_view, 4> speedNames{"slow", "normal", "fast", "instant"};
constexpr std::array<std::string_view, 2> paperNames{"a4", "letter"};
constexpr std::array<std::string_view, 3> autoNames{"off", "tidy", "everything"};

/// Version 1 had a switch, and the hardest technique that Auto could use.
AutoLevel autoLevelOfVersion1(const Json& json) {
  if (!json.value("auto", false)) return AutoLevel::off;
  const Technique ceiling = findTechnique(json.value("auto_ceiling", "")).value_or(technique::column);
  return ceiling <= technique::workOut ? AutoLevel::tidy : AutoLevel::everything;
}

constexpr std::array<std::pair<const char*, bool Settings::*>, 11> switches{{
    {"show_clock", &Settings::showClock},
    {"reduce_motion", &Settings::reduceMotion},
    {"mark_false_columns", &Settings::markFalseColumns},
    {"pencil_marks", &Settings::pencilMarks},
    {"keep_accents", &Settings::keepAccents},
    {"course_declined", &Settings::courseDeclined},
    {"assistant_was_open", &Settings::assistantWasOpen},
    {"worksheet_example", &Settings::worksheetExample},
    {"worksheet_grid", &Settings::worksheetGrid},
    {"worksheet_answers", &Settings::worksheetAnswers},
    {"worksheet_solutions", &Settings::worksheetSolutions},
}};

}  // namespace

std::string encode(const Settings& settings) {
  Json json = settingsFormat.start();
  json["theme"] = themeNames[static_cast<std::size_t>(settings.theme)];
  json["speed"] = speedNames[static_cast<std::size_t>(settings.speed)];
  if (settings.paper) json["paper"] = paperNames[static_cast<std::size_t>(*settings.paper)];
  json["folder"] = settings.folder;
  json["worksheet_difficulty"] = settings.worksheetDifficulty;
  json["missing_width"] = settings.missingWidth;
  json["level"] = infoOf(settings.level).id;
  const WindowSettings& window = settings.window;
  json["window"] = {
      {"width", window.width}, {"height", window.height}, {"maximised", window.isMaximised}, {"zoom", window.zoom}};
  json["auto"] = autoNames[static_cast<std::size_t>(settings.autoLevel)];
  for (const auto& [name, member] : switches) json[name] = settings.*member;
  // Those that are off, so that a technique added later starts out on.
  Json& off = json["techniques_off"] = Json::array();
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (!settings.techniques.contains(info.technique)) off.push_back(info.id);
  }
  return bytesOf(json);
}

void decode(std::string_view bytes, Settings& settings) {
  settingsFormat.open(bytes, [&](const Json& json) {
    if (json.contains("theme")) settings.theme = named<ThemeChoice>(json["theme"], themeNames);
    if (json.contains("speed")) settings.speed = named<RunSpeed>(json["speed"], speedNames);
    if (json.contains("paper")) settings.paper = named<PaperSize>(json["paper"], paperNames);
    // Earlier versions wrote A4 unasked.
    if (json.at("version") < 4 && settings.paper == PaperSize::a4) settings.paper.reset();
    settings.folder = json.value("folder", "");
    settings.level = findLevel(json.value("level", "")).value_or(settings.level);
    settings.missingWidth = smallNumber(json.value("missing_width", Json(settings.missingWidth)),
                                        MissingDigits::narrowest, MissingDigits::widest);
    if (json.contains("window")) {
      const Json& window = json["window"];
      settings.window = {window.at("width"), window.at("height"), window.at("maximised"),
                         std::clamp(window.at("zoom").get<int>(), WindowSettings::leastZoom, WindowSettings::mostZoom)};
    }
    if (json.at("version") == 1) {
      settings.autoLevel = autoLevelOfVersion1(json);
    } else if (json.contains("auto")) {
      settings.autoLevel = named<AutoLevel>(json["auto"], autoNames);
    }
    // These two are from before version 3.
    settings.courseDeclined = json.value("tour_offered", false);
    if (json.value("worksheet_for_beginners", false)) settings.worksheetDifficulty = easiestGrade;
    if (json.contains("worksheet_difficulty"))
      settings.worksheetDifficulty = smallNumber(json["worksheet_difficulty"], easiestGrade, hardestGrade);
    for (const auto& [name, member] : switches) settings.*member = json.value(name, settings.*member);
    for (const std::string& id : json.value("techniques_off", std::vector<std::string>{})) {
      if (const auto technique = findTechnique(id)) settings.techniques.set(*technique, false);
    }
  });
}

}  // namespace alphametic
