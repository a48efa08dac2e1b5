#pragma once

#include "alphametic/base/random.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic::test {

/// A puzzle with conditions, rules for digits or a question, and one time in three no figure. Most have a solution,
/// and all are small enough for brute force.
Puzzle randomProblem(Random& random);

}  // namespace alphametic::test
