#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace alphametic {

/// Codes and seeds hold these numbers, so a new level goes at the end.
enum class Level : std::uint8_t {
  easy,
  medium,
  hard,
  expert,
  words1,
  words2,
  words3,
  words4,
  words5,
  daily,
  chosen,
  starter,
  missingAdd,
  missingSubtract,
  missingMultiply
};

struct LevelInfo {
  Level level;
  std::string_view id;
  std::string_view name;
  std::string_view summary;
};

constexpr std::array<LevelInfo, 15> levels{{
    {Level::easy, "easy", "Easy", "Two digits"},
    {Level::medium, "medium", "Medium", "Six letters or more"},
    {Level::hard, "hard", "Hard", "Seven letters or more"},
    {Level::expert, "expert", "Expert", "Nine letters or ten"},
    {Level::words1, "words-1", "Words 1: Gentle", "A column at a time"},
    {Level::words2, "words-2", "Words 2: Steady", "Watch which digits are left"},
    {Level::words3, "words-3", "Words 3: Clever", "Two columns at once"},
    {Level::words4, "words-4", "Words 4: Tough", "Try a page of cases"},
    {Level::words5, "words-5", "Words 5: Fiendish", "Try many cases"},
    {Level::daily, "daily", "Daily puzzle", "Harder through the week"},
    {Level::chosen, "chosen", "Your pick", "From the Library or the Maker"},
    {Level::starter, "starter", "Starter", "A few letters"},
    {Level::missingAdd, "missing-add", "Adding", "3□ + □5 = 62"},
    {Level::missingSubtract, "missing-subtract", "Subtracting", "7□ − □8 = 34"},
    {Level::missingMultiply, "missing-multiply", "Multiplying", "□7 × 3 = 8□"},
}};

constexpr const LevelInfo& infoOf(Level level) { return levels[static_cast<std::size_t>(level)]; }
/// The four levels whose sums are invented, and have many answers.
constexpr bool isInvented(Level level) { return level <= Level::expert; }
constexpr bool hasMissingDigits(Level level) { return level >= Level::missingAdd; }

/// Levels that follow one another, easiest first.
struct Track {
  std::string_view name;
  std::span<const Level> levels;
};

inline constexpr std::array oneAnswerLevels{Level::starter, Level::words1, Level::words2,
                                            Level::words3,  Level::words4, Level::words5};
inline constexpr std::array anyTrueSumLevels{Level::easy, Level::medium, Level::hard, Level::expert};
inline constexpr std::array missingDigitLevels{Level::missingAdd, Level::missingSubtract, Level::missingMultiply};
inline constexpr Track missingDigitsTrack{"Missing digits", missingDigitLevels};
inline constexpr Track oneAnswerTrack{"One answer", oneAnswerLevels};
inline constexpr Track anyTrueSumTrack{"Any true sum", anyTrueSumLevels};

constexpr const Track& trackOf(Level level) {
  if (hasMissingDigits(level)) return missingDigitsTrack;
  return isInvented(level) ? anyTrueSumTrack : oneAnswerTrack;
}

/// The Daily and a puzzle that the player picks are on no track.
constexpr bool isOnTrack(Level level) { return level != Level::daily && level != Level::chosen; }

constexpr Level wordsLevel(int grade) { return static_cast<Level>(static_cast<int>(Level::expert) + grade); }
/// 0 if the level is no Words level.
constexpr int wordsGrade(Level level) {
  return level >= Level::words1 && level <= Level::words5 ? static_cast<int>(level) - static_cast<int>(Level::expert)
                                                          : 0;
}

constexpr std::optional<Level> findLevel(std::string_view id) {
  for (const LevelInfo& info : levels) {
    if (info.id == id) return info.level;
  }
  return std::nullopt;
}

}  // namespace alphametic
