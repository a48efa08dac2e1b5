#pragma once

#include <string>
#include <string_view>

#include "alphametic/maker/finder.hpp"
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

std::string encode(const MakerForm& form);
void decode(std::string_view bytes, MakerForm& form);

}  // namespace alphametic
