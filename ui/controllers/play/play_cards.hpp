#pragma once

#include <functional>
#include <optional>
#include <string>

#include "ui/controllers/play/play.hpp"

namespace alphametic::ui {

// What Play says beside the board and over it.

/// "Words 2: Steady", or for a Daily its date and grade.
std::string gameName(const Deal& deal);

/// The time, how it compares, and the streak.
Text winText(const Play& play);

/// The ways on from a win that lead out of Play's controller.
struct WaysOn {
  std::function<void()> showSolution;
  std::function<void()> chooseLevel;
  std::function<void()> showCalendar;
  std::function<void()> copyResult;
};

/// What stands beside the board: a win, a nudge, or a hint's reason.
std::optional<Card> sideCard(Play& play, const WaysOn& ways);

std::string spokenText(const Guidance& guidance);

Card studyQuestion(const Run& run, std::function<void()> study, std::function<void()> stay);

/// "Sunday 27 December 2026 · Clever, grade 3".
std::string dayHeading(const DailyTag& daily);
/// Whether today's is done, and the streak.
std::string dailyStanding(const GameRecords& book);

/// "2 of 3 wins", "✓ 7 won".
std::string progressText(const LevelStatistics& level);

}  // namespace alphametic::ui
