#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

/// How far past balance an equation can be pushed when one unknown is held at a value. One search answers for all.
class Leeway {
 public:
  /// The equation outlives it.
  Leeway(const OpenEquation& equation, Push push);

  /// These are also true if the letters have too few digits, which is another technique's argument.
  bool reachesBalance() const { return spare_ >= 0; }
  bool reachesBalanceWith(std::size_t unknown, int value);

 private:
  std::int64_t lossOf(std::size_t unknown, int value) const;
  bool oneSwapWillDo(std::size_t unknown, int value) const;
  void findBest();
  void findDetours();

  const OpenEquation& equation_;
  Push push_;
  Filling best_;  ///< At first a greedy choice, which is usually enough. Empty if there are too few digits.
  bool isGreedy_ = true;
  std::int64_t spare_ = 0;
  std::size_t digitCount_ = 0;
  /// From each digit to each other: the least that is lost when letters move along to free the one and fill the other.
  std::vector<std::int64_t> detours_;
};

}  // namespace alphametic
