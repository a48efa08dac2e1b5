#pragma once

#include <cstdint>
#include <vector>

#include "alphametic/puzzle/interval.hpp"

namespace alphametic {

/// A condition, or something simpler that follows from it: if ABC is a multiple of 12, BC is a multiple of 4.
struct Requirement {
  enum class Kind : std::uint8_t { whole, ending, digitSum, firstDigits };

  std::size_t condition = 0;  ///< Among the puzzle's.
  Kind kind = Kind::whole;
  Condition claim;
  std::vector<int> letters;  ///< The unknowns of the claim, in the order in which it names them.
  int places = 0;            ///< How many an ending has, or how many equal ones come before the first digits.
  bool isNoted = false;      ///< If so, `condition` counts among the relations that the user has noted.
};

/// For each condition in turn: what follows from it, and then itself.
std::vector<Requirement> requirementsOf(const Puzzle& puzzle);

/// Whether sizes alone can decide against a condition.
bool isComparison(const Condition& condition);
/// Whether a comparison fails for all values within the bounds of its two sides.
bool sizesRuleOut(const Condition& condition, Interval subject, Interval other);

}  // namespace alphametic
