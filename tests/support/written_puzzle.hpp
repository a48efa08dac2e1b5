#pragma once

#include "alphametic/options.hpp"
#include "tests/support/formula.hpp"

namespace alphametic::test {

/// One equation of a puzzle, as a whole and as columns.
struct WrittenEquation {
  Balance balance;
  std::map<int, Weights> columns{};  ///< By number. None if it is not worked in columns.
};

/// The checker's own reading of a one-line spelling in the letters A to Z.
struct WrittenPuzzle {
  /// `carries` has the column that each enters.
  WrittenPuzzle(const std::string& spelling, Options options, const std::map<std::string, int>& carries);

  std::vector<WrittenEquation> equations;
  std::set<std::string> unknowns;
  std::set<std::string> neverZero;
  std::vector<std::pair<std::string, int>> givens;
};

}  // namespace alphametic::test
