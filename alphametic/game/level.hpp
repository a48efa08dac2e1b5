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
  starter
};

struct LevelInfo {
  Level level;
  std::string_view id;
  std::string_view name;
  std::string_view summary;
};

constexpr std::array<LevelInfo, 12> levels{{
    {Level::easy, "easy", "Easy", "Two digits plus two digits"},
    {Level::medium, "medium", "Medium", "Three digits, six letters or more"},
    {Level::hard, "hard", "Hard", "Three digits, seven letters or more"},
    {Level::expert, "expert", "Expert", "Nine letters or more"},
    {Level::words1, "words-1", "Words 1: Gentle", "Up to eight steps, a column at a time"},
    {Level::words2, "words-2", "Words 2: Steady", "More steps; watch which digits are left"},
    {Level::words3, "words-3", "Words 3: Clever", "Combine columns, or try a few cases"},
    {Level::words4, "words-4", "Words 4: Tough", "Try a page of cases"},
    {Level::words5, "words-5", "Words 5: Fiendish", "Try many cases"},
    {Level::daily, "daily", "Daily puzzle", "The same for everyone today"},
    {Level::chosen, "chosen", "Your pick", "From the Library or the Maker"},
    {Level::starter, "starter", "Starter", "A few letters, a few steps"},
}};

constexpr const LevelInfo& infoOf(Level level) { return levels[static_cast<std::size_t>(level)]; }
/// The four levels whose sums are invented, and have many answers.
constexpr bool isInvented(Level level) { return level <= Level::expert; }
/// Levels that follow one another, easiest first.
struct Track {
  std::string_view name;
  std::span<const Level> levels;
};

inline constexpr std::array oneAnswerLevels{Level::starter, Level::words1, Level::words2,
                                            Level::words3,  Level::words4, Level::words5};
inline constexpr std::array anyTrueSumLevels{Level::easy, Level::medium, Level::hard, Level::expert};
inline constexpr Track oneAnswerTrack{"One answer", oneAnswerLevels};
inline constexpr Track anyTrueSumTrack{"Any true sum", anyTrueSumLevels};

constexpr const Track& trackOf(Level level) { return isInvented(level) ? anyTrueSumTrack : oneAnswerTrack; }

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
