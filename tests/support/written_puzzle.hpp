#pragma once

#include <array>

#include "alphametic/options.hpp"
#include "tests/support/formula.hpp"
#include "tests/support/written_condition.hpp"

namespace alphametic::test {

/// One equation of a puzzle, as a whole and as columns.
struct WrittenEquation {
  Balance balance;
  std::map<int, Weights> columns{};   ///< By number. None if it is not worked in columns.
  std::optional<Balance> leftOver{};  ///< In a division: what this stage leaves, and the divisor, which is more.
  std::optional<Balance> rows{};      ///< In a long multiplication: the rows, which add up to the product.
  std::optional<Balance> figure{};    ///< At the end of a figure with rows: what all of it says,
  std::size_t firstOfFigure = 0;      ///< and where it starts.
};

/// The checker's own reading of a one-line spelling in the letters A to Z.
struct WrittenPuzzle {
  /// `carries` has the column that each enters.
  WrittenPuzzle(const std::string& spelling, Options options, const std::map<std::string, int>& carries);

  std::vector<WrittenEquation> equations;
  std::set<std::string> unknowns;
  std::set<std::string> neverZero;
  std::vector<std::pair<std::string, int>> givens;
  std::vector<WrittenCondition> conditions;
  std::set<int> onlyDigits;  ///< Empty if any will do.
  Differing differing;

 private:
  /// False if the clause is a figure or a given.
  bool takeSentence(const std::string& clause, int base);
  void bind(const Formula& word, Options options);
  void add(const Formula& left, const Formula& right, Options options);
  void takeStages(const std::array<Formula, 3>& operands, const std::vector<std::size_t>& places,
                  const std::vector<Formula>& rows, Options options);
  void takeDivision(const std::string& figure, Options options, int& blanks);
};

}  // namespace alphametic::test
