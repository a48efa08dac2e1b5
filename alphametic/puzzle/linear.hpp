#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// A word times a whole number. It points into the expression that it came from.
struct WeightedWord {
  std::int64_t factor = 1;
  const Word* word = nullptr;
};

/// `left - right` as words times written numbers, in reading order; nothing if it is not of that form, or if the
/// numbers add up to more than 31 bits hold.
std::optional<std::vector<WeightedWord>> asLinear(const Expression& left, const Expression& right, int base);

}  // namespace alphametic
