#pragma once

#include <vector>

#include "alphametic/columns/open_equation.hpp"

namespace alphametic {

/// Adds to `supported` each value that some filling of a linear equation has, and returns whether there is a filling.
/// For columns with too many fillings to walk: it tracks which totals each set of used digits can reach.
bool supportByReachableSums(const OpenEquation& equation, std::vector<Candidates>& supported);

}  // namespace alphametic
