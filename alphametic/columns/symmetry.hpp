#pragma once

#include <cstdint>
#include <vector>

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// Groups of unknowns that stand alike in every column and in nothing else, so that swapping their digits keeps every
/// equation true. `alsoAlike` has a further weight for each unknown, or is empty.
std::vector<std::vector<Variable>> swappableIn(const Structure& structure,
                                               const std::vector<std::int64_t>& alsoAlike = {});

}  // namespace alphametic
