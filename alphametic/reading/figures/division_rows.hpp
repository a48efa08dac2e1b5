#pragma once

#include <optional>
#include <string>

#include "alphametic/puzzle/spelling.hpp"

// A long division's list of rows: whether it fits, and which blanks it shares.

namespace alphametic {

struct Misfit {
  std::optional<std::size_t> row;  ///< Nothing if the quotient is at fault.
  std::string cause;
};

/// What shows, without any arithmetic, that the rows are not those of this division.
std::optional<Misfit> misfitOf(const LongDivision& figure, const CellSpeller& cell);

/// Makes a blank that is brought down to a blank the same one, and numbers the rows' other blanks from `next`.
void shareBlanks(LongDivision& figure, int& next);

}  // namespace alphametic
