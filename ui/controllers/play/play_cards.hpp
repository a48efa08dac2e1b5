#pragma once

#include <functional>
#include <optional>
#include <string>

#include "alphametic/course/lesson.hpp"
#include "ui/controllers/play/play.hpp"

namespace alphametic::ui {

// What Play says under the board and over it.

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

/// What stands under the board: a win, a nudge, a hint's reason, a message, or else what to do.
Card coachCard(Play& play, const WaysOn& ways);
/// The lesson on the idea that has needed the most hints, if any has.
std::optional<std::size_t> mostHintedLesson(const Statistics& statistics, const std::vector<Lesson>& lessons);
Card studyQuestion(const Run& run, std::function<void()> study, std::function<void()> stay);

/// "Sunday 27 December 2026 · Clever, grade 3".
std::string dayHeading(const DailyTag& daily);
/// Whether today's is done, and the streak.
std::string dailyStanding(const GameRecords& book);

/// "2 of 3 wins", "★ mastered, 7 won".
std::string progressText(const LevelStatistics& level);

}  // namespace alphametic::ui
