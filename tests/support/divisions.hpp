#pragma once

#include <string>

#include "alphametic/base/random.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic::test {

/// A true long division, worked by the tests' own arithmetic, with its digits hidden.
struct WorkedDivision {
  struct Row {
    std::string cells;
    std::size_t place = 0;  ///< Of its last cell.
  };
  std::string dividend;
  std::string divisor;
  std::string quotient;
  std::vector<Row> rows;

  std::string spelling() const;
  /// As on paper, in a layout chosen at random.
  std::string stacked(Random& random) const;
};

/// Of all its places, `blanks` percent are blanks and `digits` percent are written out. The others are letters.
WorkedDivision workedDivision(Random& random, int base, int divisorLength, int quotientLength, int blanks, int digits);

/// A division that is small enough for brute force, with or without rows. Some are spoilt, and have no solution.
Puzzle randomDivision(Random& random);

/// Whether dividing by hand, with these digits, writes down this figure.
bool isTrueDivision(const Puzzle& puzzle, const LongDivision& figure, const Assignment& digits);

}  // namespace alphametic::test
