#pragma once

#include <bit>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Bounds that are sure to hold a value. They are exact for whole numbers below 2^63, and rounded outwards otherwise.
struct Interval {
  long double low = 0;
  long double high = 0;

  bool meets(const Interval& other) const { return low <= other.high && other.low <= high; }
};

Interval applyToInterval(Operation operation, Interval value);
Interval combineIntervals(Operation operation, Interval left, Interval right);
/// Widens bounds that are too large to be exact.
Interval allowForRounding(Interval value);

/// Bounds expressions from the smallest and largest digit that each unknown may still have.
class IntervalEvaluator {
 public:
  explicit IntervalEvaluator(const Puzzle& puzzle) : puzzle_(puzzle) {}

  /// `digitsOf(unknown)` gives a mask that is not empty.
  template <class DigitsOf>
  Interval bound(const Expression& expression, DigitsOf digitsOf) {
    struct Intervals {
      const Puzzle& puzzle;
      DigitsOf& digitsOf;

      Interval word(const Word& cells) const {
        Interval value;
        const long double base = puzzle.options.base;
        for (const Cell cell : cells) {
          const DigitMask digits = cell.isDigit() ? digitBit(cell.index) : digitsOf(puzzle.unknownOf(cell));
          value = {value.low * base + std::countr_zero(digits), value.high * base + (63 - std::countl_zero(digits))};
        }
        return allowForRounding(value);
      }
      void apply(Operation operation, Interval& value) const { value = applyToInterval(operation, value); }
      void combine(Operation operation, Interval& left, Interval right) const {
        left = combineIntervals(operation, left, right);
      }
    };
    return evaluate(expression, Intervals{puzzle_, digitsOf}, stack_);
  }

 private:
  const Puzzle& puzzle_;
  std::vector<Interval> stack_;
};

}  // namespace alphametic
