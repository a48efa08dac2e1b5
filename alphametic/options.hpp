#pragma once

#include <cstdint>

namespace alphametic {

/// Which words may start with 0.
enum class ZeroRule : std::uint8_t {
  none,      ///< No word, not even a word of one letter.
  loneZero,  ///< Words of one letter.
  leading,   ///< Any word.
};

/// The rules that a puzzle's text does not state.
struct Options {
  int base = 10;  ///< From 2 to 36.
  ZeroRule zeros = ZeroRule::none;
  bool operator==(const Options&) const = default;
};

}  // namespace alphametic
