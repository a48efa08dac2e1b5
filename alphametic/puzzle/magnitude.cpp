#include "alphametic/puzzle/magnitude.hpp"

#include <algorithm>
#include <cmath>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/evaluate.hpp"

namespace alphametic {
namespace {

/// Upper bounds on the decimal logarithms of a fraction's two parts.
struct Magnitude {
  double numerator = 0;
  double denominator = 0;
};

struct Magnitudes {
  int base = 10;
  bool oversized = false;

  Magnitude word(const Word& cells) const {
    long double largest = 0;
    for (const Cell cell : cells) largest = largest * base + (cell.isDigit() ? cell.index : base - 1);
    return {static_cast<double>(std::log10(std::max(largest, 1.0L))), 0};
  }
  static void negate(Magnitude& /*value*/) {}
  void combine(Operation operation, Magnitude& left, Magnitude right) {
    if (operation == Operation::power) {
      const double times = std::pow(10.0, std::min(right.numerator, 300.0));
      left = {left.numerator * times, left.denominator * times};
      const double longer = std::max(left.numerator, left.denominator);
      oversized = oversized || longer >= limits::powerDigits - 1e-7;
      left = {longer, longer};  // The exponent may be negative.
      if (oversized) left = {};
    } else if (operation == Operation::multiply || operation == Operation::divide) {
      if (operation == Operation::divide) std::swap(right.numerator, right.denominator);
      left = {left.numerator + right.numerator, left.denominator + right.denominator};
    } else {
      const double a = left.numerator + right.denominator;
      const double b = right.numerator + left.denominator;
      left = {std::max(a, b) + std::log10(1 + std::pow(10.0, -std::abs(a - b))), left.denominator + right.denominator};
    }
  }
};

}  // namespace

bool hasOversizedPower(const Expression& expression, int base) {
  Magnitudes magnitudes{base};
  std::vector<Magnitude> stack;
  evaluate(expression, magnitudes, stack);
  return magnitudes.oversized;
}

}  // namespace alphametic
