#pragma once

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// A user's move.
struct Prod {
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
Prod parseProd(const Structure& structure, Prod::Kind kind, std::string_view text);

}  // namespace alphametic
