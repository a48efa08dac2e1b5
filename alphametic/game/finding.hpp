#pragma once

#include <cstddef>
#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/game/column_trial.hpp"

namespace alphametic {

// What there is to notice in a position, by looking at a column or two as a child would.

/// A carry that one column shows.
struct CarryFinding {
  std::size_t column = 0;
  std::size_t into = 0;  ///< That column, or the next.
  int value = 0;
};

/// A digit that is forced.
struct Finding {
  int unknown = 0;
  int digit = 0;
  std::vector<std::size_t> columns{};   ///< None if it is the only digit that is free.
  std::vector<CarryFinding> carries{};  ///< To be found first, in order.
};

/// The easiest, or the easiest for one letter or blank.
std::optional<Finding> easiestFinding(const PlayPosition& position, std::optional<int> wanted = std::nullopt);

/// Where a position that cannot be won goes wrong.
struct Failure {
  std::vector<Given> forced;         ///< The digits that it leads to on the way.
  std::vector<std::size_t> columns;  ///< They cannot all be filled.
};

Failure plainestFailure(const PlayPosition& position, const std::stop_token& stop = {});

}  // namespace alphametic
