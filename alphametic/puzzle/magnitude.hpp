#pragma once

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Whether some choice of digits could make a power in the expression longer than the limit.
bool hasOversizedPower(const Expression& expression, int base);

}  // namespace alphametic
