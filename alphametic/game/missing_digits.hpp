#pragma once

#include <cstdint>
#include <optional>

#include "alphametic/base/random.hpp"
#include "alphametic/game/level.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Which missing-digit puzzles are wanted.
struct MissingDigits {
  static constexpr int narrowest = 2;
  static constexpr int widest = 4;

  int width = narrowest;          ///< Of the longest number above the rule.
  std::optional<bool> carries{};  ///< Whether some column carries or borrows; nothing if either will do.
  bool operator==(const MissingDigits&) const = default;
};

/// A calculation of a missing-digit level, with some digits rubbed out. Codes hold `number`, so this must never
/// change, and it asks nothing of the solver.
Puzzle missingDigitsCandidate(Level level, std::uint32_t number);
/// Whether a candidate is as wanted, with one solution that takes at most eight lines.
bool suitsMissingDigits(Level level, std::uint32_t number, const MissingDigits& wanted);

}  // namespace alphametic
