#pragma once

#include <cstdint>
#include <string_view>

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// A user's move.
struct UserMove {
  enum class Kind : std::uint8_t { select, discard };
  Kind kind = Kind::select;
  Variable variable{};
  int value = 0;

  Deduction on(const Board& board) const {
    return kind == Kind::select ? framework::selection(board, variable, value)
                                : framework::discard(board, variable, value);
  }
};

/// Reads "S=9". The name may also be a carry's, as in "α=1". Throws InputError.
UserMove parseUserMove(const Structure& structure, UserMove::Kind kind, std::string_view text);

}  // namespace alphametic
