#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "alphametic/game/level.hpp"
#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

enum class ThemeChoice : std::uint8_t { system, light, dark };
enum class RunSpeed : std::uint8_t { slow, normal, fast, instant };
/// What the solver does by itself after a move of the user's.
enum class AutoLevel : std::uint8_t { off, tidy, everything };
enum class PaperSize : std::uint8_t { a4, letter };

/// How the window was left.
struct WindowSettings {
  static constexpr int leastZoom = 80;
  static constexpr int mostZoom = 200;

  int width = 1200;  ///< Of its content, when it is not maximised.
  int height = 800;
  bool isMaximised = false;
  int zoom = 100;  ///< In per cent.

  bool operator==(const WindowSettings&) const = default;
};

struct Settings {
  WindowSettings window;
  ThemeChoice theme = ThemeChoice::system;
  bool showClock = true;
  bool reduceMotion = false;
  bool markFalseColumns = false;
  bool pencilMarks = false;
  Level level = Level::starter;
  int missingWidth = 2;      ///< Of the missing-digit puzzles that Play deals.
  bool keepAccents = false;  ///< In a word list, É is another letter than E.

  TechniqueSet techniques = allTechniques;
  AutoLevel autoLevel = AutoLevel::tidy;
  RunSpeed speed = RunSpeed::normal;
  bool courseDeclined = false;    ///< The newcomer has declined the course.
  bool assistantWasOpen = false;  ///< The window was last closed on the Assistant.

  std::string folder;  ///< Where a file was last opened or saved.
  // As on the last worksheet.
  std::optional<PaperSize> paper;  ///< Nothing until the user chooses: it is then the locale's.
  int worksheetDifficulty = 2;
  bool worksheetExample = false;
  bool worksheetGrid = false;
  bool worksheetAnswers = true;
  bool worksheetSolutions = true;

  bool operator==(const Settings&) const = default;
};

}  // namespace alphametic
