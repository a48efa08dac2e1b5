#pragma once

#include <string>
#include <string_view>

#include "alphametic/course/lesson.hpp"
#include "alphametic/game/daily.hpp"
#include "alphametic/game/games.hpp"
#include "alphametic/game/statistics.hpp"
#include "alphametic/maker/finder.hpp"
#include "alphametic/profile/settings.hpp"
#include "alphametic/profile/work.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {

/// What the user has filled in on the Maker screen.
struct MakerForm {
  std::string words;
  std::string result;
  int fewestAddends = 2;
  int mostAddends = 3;
  int easiest = easiestGrade;
  int hardest = hardestGrade;
  bool repeats = false;

  bool operator==(const MakerForm&) const = default;
};

// The bytes of each stored value; docs/formats.md describes them. decode() throws InputError, or its kind NewerFormat.
std::string encode(const Settings& settings);
std::string encode(const Statistics& statistics);
std::string encode(const Games& games);
std::string encode(const Dailies& dailies);
std::string encode(const CourseProgress& progress);
std::string encode(const MakerForm& form);
std::string encode(const SavedWork& work);
void decode(std::string_view bytes, Settings& settings);
void decode(std::string_view bytes, Statistics& statistics);
void decode(std::string_view bytes, Games& games);
void decode(std::string_view bytes, Dailies& dailies);
void decode(std::string_view bytes, CourseProgress& progress);
void decode(std::string_view bytes, MakerForm& form);
void decode(std::string_view bytes, SavedWork& work);

template <class Value>
Value decoded(std::string_view bytes) {
  Value value;
  decode(bytes, value);
  return value;
}

/// Whether a file is meant as saved work rather than as a puzzle's text.
bool looksLikeWork(std::string_view bytes);

}  // namespace alphametic
