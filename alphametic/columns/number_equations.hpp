#pragma once

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// Gives a structure that has its blocks the numbers and equations of its products and divisions, and the number that
/// its question is about. A figure whose numbers do not fit 63 bits gets none.
void addNumbers(Structure& structure, Rulebook& rules);

}  // namespace alphametic
