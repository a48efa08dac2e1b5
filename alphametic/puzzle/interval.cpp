#include "alphametic/puzzle/interval.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <limits>

namespace alphametic {
namespace {

using Real = long double;

constexpr Real infinity = std::numeric_limits<Real>::infinity();
constexpr Interval anything{-infinity, infinity};
/// Whole numbers below this are exact, also where long double is no wider than double.
constexpr Real exactBelow = Real{std::uint64_t{1} << std::min(63, std::numeric_limits<Real>::digits - 1)};
/// More than the rounding error of 200 operations in a row, the most that a word takes.
constexpr Real margin = 1000 * std::numeric_limits<Real>::epsilon();

bool isExact(Real value) {
  return std::abs(value) < exactBelow && static_cast<Real>(static_cast<std::int64_t>(value)) == value;
}
bool isExact(Interval value) { return isExact(value.low) && isExact(value.high); }

Interval widened(Interval value) {
  constexpr Real largest = std::numeric_limits<Real>::max() / 2;
  constexpr Real smallest = std::numeric_limits<Real>::min();
  value = {std::min(value.low, largest), std::max(value.high, -largest)};
  return {value.low - std::abs(value.low) * margin - smallest, value.high + std::abs(value.high) * margin + smallest};
}

Interval spanOf(const std::array<Real, 4>& corners) {
  if (std::ranges::any_of(corners, [](Real corner) { return std::isnan(corner); })) return anything;
  return {std::ranges::min(corners), std::ranges::max(corners)};
}

Interval power(Interval base, Interval exponent) {
  if (base.low < 0 || (base.low == 0 && exponent.low < 0)) return anything;
  const Interval value = spanOf({std::pow(base.low, exponent.low), std::pow(base.low, exponent.high),
                                 std::pow(base.high, exponent.low), std::pow(base.high, exponent.high)});
  constexpr Real safelyRounded = 1e13L;  // pow() may be off in its last bits.
  const bool whole = isExact(base) && isExact(exponent) && exponent.low >= 0 && value.high < safelyRounded;
  return whole ? Interval{std::round(value.low), std::round(value.high)} : widened(value);
}

}  // namespace

Interval allowForRounding(Interval value) {
  return value.low > -exactBelow && value.high < exactBelow ? value : widened(value);
}

Interval applyToInterval(Operation operation, Interval value) {
  if (operation == Operation::negate) return {-value.high, -value.low};
  if (operation == Operation::absolute)
    return {std::max({value.low, -value.high, Real{0}}), std::max(-value.low, value.high)};
  // A large factorial is bounded only from below.
  constexpr int largestExact = 18;
  const auto factorial = [](Real number) {
    Real product = 1;
    for (int factor = 2; factor <= largestExact && factor <= number; ++factor) product *= factor;
    return product;
  };
  return {factorial(value.low), value.high <= largestExact ? factorial(value.high) : infinity};
}

Interval combineIntervals(Operation operation, Interval left, Interval right) {
  if (operation == Operation::power) return power(left, right);
  if (operation == Operation::divide) {
    if (right.meets({0, 0})) return anything;
    return widened(
        spanOf({left.low / right.low, left.low / right.high, left.high / right.low, left.high / right.high}));
  }
  Interval value;
  if (operation == Operation::multiply) {
    value = spanOf({left.low * right.low, left.low * right.high, left.high * right.low, left.high * right.high});
  } else if (operation == Operation::add) {
    value = {left.low + right.low, left.high + right.high};
  } else {
    value = {left.low - right.high, left.high - right.low};
  }
  return isExact(left) && isExact(right) ? allowForRounding(value) : widened(value);
}

}  // namespace alphametic
