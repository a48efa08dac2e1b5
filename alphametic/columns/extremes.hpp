#pragma once

#include "alphametic/columns/fillings.hpp"

namespace alphametic {

/// Which way an equation's left side minus its right side is pushed.
enum class Push : std::int8_t { down = -1, up = 1 };

constexpr int signOf(Push push) { return static_cast<int>(push); }

struct Extreme {
  std::int64_t value = 0;  ///< Of the left side minus the right.
  Filling digits;          ///< The most favourable values, which need not make the equation true.
};

/// The furthest that a linear equation can be pushed with different digits for different letters.
/// Nothing if the letters cannot all differ.
std::optional<Extreme> extremeOf(const OpenEquation& equation, Push push);

/// Whether pushing can bring a linear equation to balance or past it. Much quicker than extremeOf() when it can.
bool canReachBalance(const OpenEquation& equation, Push push);

}  // namespace alphametic
