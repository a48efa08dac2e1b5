#pragma once

#include <optional>

#include "tests/support/sum_facts.hpp"

// The checker's own reading of arithmetic, as whole numbers.

namespace alphametic::test {

struct Formula {
  char sign = 0;  ///< One of + - * / ^ with two parts, one of - | ! with one, or 0 for a word.
  std::vector<Formula> parts{};
  std::vector<std::string> cells{};  ///< A word's letters, blanks and digits, units first.

  /// Reads one side of a one-line spelling. Its blanks are numbered on from `blanks`.
  static Formula read(const std::string& text, int& blanks);
  bool isWord() const { return sign == 0; }
  std::vector<const Formula*> words() const;
};

/// The value of a cell that is a written digit.
std::optional<int> writtenDigit(const std::string& cell);

/// The value, once each unknown has one digit, as a fraction whose bottom is above 0. Nothing after a division by 0.
std::optional<std::pair<std::int64_t, std::int64_t>> exactValueOf(const Formula& formula, const Names& digits, int base,
                                                                  int places = 0);

/// The least and the most that a formula can be, if letters may share digits.
std::pair<long double, long double> reachOf(const Formula& formula, const Names& candidates, int base);
/// Whether no word is confined to values that are ruled out.
bool wordsHaveRoom(const Names& candidates, int base);

struct Balance {
  Formula left;
  Formula right;
  int base = 10;

  /// The letters and blanks in the last `places` places of its words, or with 0 in all of them.
  std::vector<std::string> unknowns(int places = 0) const;
  /// Whether the least that one side can be is more than the most that the other can.
  bool sidesLieApart(const Names& candidates) const;
  /// The different digits for `unknowns(places)` that make the last digits agree, or with 0 the whole sides.
  Ways ways(const Names& candidates, int places = 0, std::size_t most = SIZE_MAX) const;
  /// Those for the whole sides in which no word has a value that is ruled out.
  Ways waysOfNumbers(const Names& candidates, std::size_t most = SIZE_MAX) const;
};

}  // namespace alphametic::test
