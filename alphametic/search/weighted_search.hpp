#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "alphametic/search/search.hpp"

namespace alphametic {

/// One linear equation with each unknown's place values added up: Σ weight × digit = target.
/// SEND + MORE = MONEY gives S the weight 1000, E 91 and M −9000.
struct WeightedSum {
  static constexpr int mostUnknowns = 40;

  int base = 10;
  int distinctCount = 0;  ///< The unknowns that must differ come first.
  int unknownCount = 0;
  std::array<std::int64_t, mostUnknowns> weights{};
  std::int64_t target = 0;
};

/// Nothing unless the puzzle's one figure is a linear equation whose totals fit 64 bits. Conditions are left out.
std::optional<WeightedSum> weigh(const Puzzle& puzzle);

/// Tries the heaviest unknowns first, and drops a branch when the lighter ones cannot make up the rest.
class WeightedSearch {
 public:
  explicit WeightedSearch(const WeightedSum& sum);

  int unknownAt(int depth) const { return levels_[depth].unknown; }
  SearchResult run(std::span<const DigitMask> allowed, const SearchOptions& options) const;

 private:
  struct Level {
    int unknown;
    bool distinct;
    std::int64_t weight;
    std::int64_t least;  ///< What this level and the lighter ones can add up to.
    std::int64_t most;
    std::int64_t span;  ///< The width of that range if digits could repeat.
  };
  class Run;

  int base_;
  int depth_;
  std::int64_t target_;
  int sweepFrom_;  ///< From this level on, the search can go breadth first in 32 bits.
  std::array<Level, WeightedSum::mostUnknowns + 1> levels_;
};

}  // namespace alphametic
