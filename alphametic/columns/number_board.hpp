#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// Both ends are included.
struct Range {
  std::int64_t low = 0;
  std::int64_t high = INT64_MAX;

  bool empty() const { return low > high; }
  bool isOneValue() const { return low == high; }
  Range within(Range other) const { return {std::max(low, other.low), std::min(high, other.high)}; }
};

/// A board read as whole numbers. A number can have a value if its digits are candidates, differ where they must, and
/// the number's own variable allows it.
class NumberBoard {
 public:
  /// Returns whether to go on.
  using Visit = std::function<bool(std::int64_t value)>;

  /// The open letters cannot have the `taken` digits. A rule leaves that to digit-taken, as it does not watch them all.
  NumberBoard(const Structure& structure, const Board& board, DigitMask taken = 0);

  /// While a value is visited, the number's unknowns have those digits. False if the visits were ended.
  bool forEach(const Number& number, Range range, const Visit& visit, bool downwards = false);
  /// Empty if it has no value in the range.
  Range rangeOf(const Number& number, Range range = {});
  /// Its values in the range. If there are more than `most`, only one more than that.
  std::vector<std::int64_t> valuesOf(const Number& number, std::size_t most, Range range = {});

  /// Those that a cell can have now.
  DigitMask digitsAt(Cell cell) const;
  /// Of an unknown that is solved or being visited.
  int digitOf(Variable unknown) const { return digits_[indexOf(unknown)]; }
  /// Negative while a digit of it is open.
  std::int64_t valueOf(const Number& number) const;
  bool isKnown(const Number& number) const { return valueOf(number) >= 0; }

 private:
  struct Walk {
    const Number& number;
    Range range;
    const Visit& visit;
    bool downwards;
  };
  bool walk(const Walk& task, std::size_t at, std::int64_t start, std::int64_t width);

  const Structure& structure_;
  const Board& board_;
  std::vector<int> digits_;  ///< Negative while open.
  DigitMask taken_;
};

/// The unknowns of some numbers, and then the numbers' own variables, each once.
std::vector<Variable> variablesOf(const Structure& structure, const std::vector<std::size_t>& numbers);

/// The values of a number's variable that go with a range of the number.
Candidates valuesFor(const Structure& structure, const Number& number, Range range);

/// What it strikes to know that a number is in a range: its leading digits, and its own variable if that says more.
std::vector<Values> removalsOutside(const Structure& structure, const Board& board, const Number& number, Range range);

}  // namespace alphametic
