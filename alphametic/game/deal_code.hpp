#pragma once

#include <string>

#include "alphametic/game/level.hpp"

namespace alphametic {

/// What a deal's code holds: the seed of an invented sum, or the hash of a library puzzle's spelling.
struct DealCode {
  static constexpr std::uint32_t numbers = 1U << 30U;

  Level level = Level::easy;
  std::uint32_t number = 0;  ///< Below `numbers`.

  /// Such as "M-7K2Q-XA4".
  std::string text() const;
  /// Forgives case, spaces, dashes, and O for 0 and I or L for 1. Throws InputError, also for most slips of the pen.
  static DealCode parse(std::string_view text);
};

}  // namespace alphametic
