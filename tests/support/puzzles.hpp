#pragma once

#include "alphametic/base/random.hpp"
#include "alphametic/game/deal.hpp"
#include "alphametic/library/library.hpp"
#include "alphametic/puzzle/puzzle.hpp"
#include "tests/support/sum_facts.hpp"

namespace alphametic::test {

/// A plain sum. Two in three are made from a true addition; the rest have a letter changed, and often no solution.
std::string randomSum(Random& random, int base, int addends, int longest);
/// A puzzle of any kind that the reader takes, in a base small enough for brute force.
Puzzle randomPuzzle(Random& random);
/// A sum of many words over ten letters that has a solution.
std::string wideSum(Random& random, int addends);

/// The letters' digits, for the checker's arithmetic.
Names namesOf(const Puzzle& puzzle, const Assignment& digits);
/// Tries every assignment, with arithmetic of its own. The solutions are in rising order.
std::vector<Assignment> bruteForce(const Puzzle& puzzle);

/// A puzzle rated for a collection.
LibraryEntry entryFor(const Puzzle& puzzle);
/// A library of one collection file.
Library libraryOf(const std::string& collection);

}  // namespace alphametic::test
