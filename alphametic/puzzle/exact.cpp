#include "alphametic/puzzle/exact.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/division.hpp"

namespace alphametic {
namespace {

using Fraction = std::optional<mpq_class>;

bool takeRoot(mpz_class& value, unsigned long degree) {
  if (value < 0 && degree % 2 == 0) return false;
  return mpz_root(value.get_mpz_t(), value.get_mpz_t(), degree) != 0;
}

Fraction raise(mpq_class base, const mpq_class& exponent) {
  const mpz_class times = abs(exponent.get_num());
  if (base == 0 && exponent < 0) return std::nullopt;
  if (exponent == 0 || base == 1) return mpq_class(1);
  if (base == 0) return base;
  if (base == -1 && mpz_odd_p(exponent.get_den_mpz_t())) return mpq_class(mpz_odd_p(times.get_mpz_t()) ? -1 : 1);
  // The reader's limit on powers keeps `times` small; no other number has a whole root of a huge degree.
  if (!times.fits_ulong_p() || !exponent.get_den().fits_ulong_p()) return std::nullopt;
  const unsigned long degree = exponent.get_den().get_ui();
  for (mpz_class* part : {&base.get_num(), &base.get_den()}) {
    if (degree > 1 && !takeRoot(*part, degree)) return std::nullopt;
    mpz_pow_ui(part->get_mpz_t(), part->get_mpz_t(), times.get_ui());
  }
  return exponent < 0 ? mpq_class(1 / base) : base;
}

struct Rationals {
  const Puzzle& puzzle;
  const Assignment& digits;

  Fraction word(const Word& cells) const {
    mpq_class value;
    for (const Cell cell : cells) {
      value.get_num() *= puzzle.options.base;
      value.get_num() += puzzle.digitOf(cell, digits);
    }
    return value;
  }
  static void apply(Operation operation, Fraction& value) {
    if (!value) return;
    if (operation != Operation::factorial) {
      if (operation == Operation::negate || *value < 0) *value = -*value;
    } else if (value->get_den() == 1 && value->get_num().fits_uint_p()) {  // The reader's limit keeps it small.
      mpz_fac_ui(value->get_num_mpz_t(), value->get_num().get_ui());
    } else {
      value.reset();
    }
  }
  static void combine(Operation operation, Fraction& left, const Fraction& right) {
    if (!left || !right || (operation == Operation::divide && *right == 0)) return left.reset();
    switch (operation) {
      case Operation::add: *left += *right; break;
      case Operation::subtract: *left -= *right; break;
      case Operation::multiply: *left *= *right; break;
      case Operation::divide: *left /= *right; break;
      default: left = raise(*left, *right); break;
    }
  }
};

bool leavesRemainder(const mpq_class& number, const mpq_class& divisor, int rest) {
  if (number.get_den() != 1 || divisor.get_den() != 1 || divisor == 0) return false;
  mpz_class remainder;
  mpz_mod(remainder.get_mpz_t(), number.get_num_mpz_t(), divisor.get_num_mpz_t());
  return remainder == rest;
}

bool hasProperty(Condition::Kind kind, const mpq_class& value) {
  if (value.get_den() != 1) return false;
  mpz_class whole = value.get_num();
  if (kind != Condition::Kind::prime) return takeRoot(whole, kind == Condition::Kind::square ? 2 : 3);
  // GMP's test is certain below 2^64, and no larger number is known to pass it wrongly.
  return whole > 1 && mpz_probab_prime_p(whole.get_mpz_t(), 25) != 0;
}

/// False if the result is no whole number of 64 bits.
bool combineSmall(Operation operation, std::int64_t& left, std::int64_t right) {
  if (operation == Operation::add) return !__builtin_add_overflow(left, right, &left);
  if (operation == Operation::subtract) return !__builtin_sub_overflow(left, right, &left);
  if (operation == Operation::multiply) return !__builtin_mul_overflow(left, right, &left);
  if (operation == Operation::divide) {
    if (right <= 0 || left % right != 0) return false;
    left /= right;
    return true;
  }
  if (right < 0 || right > 64) return false;
  const std::int64_t factor = std::exchange(left, 1);
  for (; right > 0; --right) {
    if (__builtin_mul_overflow(left, factor, &left)) return false;
  }
  return true;
}

bool applySmall(Operation operation, std::int64_t& value) {
  constexpr std::int64_t largestFactorial = 20;
  if (operation != Operation::factorial)
    return (operation == Operation::absolute && value >= 0) || combineSmall(Operation::multiply, value, -1);
  if (value < 0 || value > largestFactorial) return false;
  for (std::int64_t factor = std::exchange(value, 1); factor > 1; --factor) value *= factor;
  return true;
}

/// Whether a condition, as if not denied, is true of two whole numbers. Nothing where that needs GMP.
std::optional<bool> isTrueOfSmall(const Condition& condition, std::int64_t subject, std::int64_t other) {
  constexpr std::int64_t exactInDouble = std::int64_t{1} << 52;
  constexpr std::int64_t largestTrialDivisor = 300;
  switch (condition.kind) {
    case Condition::Kind::less: return subject < other;
    case Condition::Kind::greater: return subject > other;
    case Condition::Kind::equals: return subject == other;
    case Condition::Kind::remainder:
      if (other <= 0 || subject < 0) return std::nullopt;
      return subject % other == condition.rest;
    case Condition::Kind::prime:
      for (std::int64_t divisor = 2; divisor * divisor <= subject; divisor += divisor == 2 ? 1 : 2) {
        if (divisor > largestTrialDivisor) return std::nullopt;
        if (subject % divisor == 0) return false;
      }
      return subject > 1;
    default: break;
  }
  if (subject < 0 || subject > exactInDouble) return std::nullopt;
  const bool isSquare = condition.kind == Condition::Kind::square;
  const auto real = static_cast<double>(subject);
  const std::int64_t root = std::llround(isSquare ? std::sqrt(real) : std::cbrt(real));
  return root * root * (isSquare ? 1 : root) == subject;
}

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
  void apply(Operation operation, Magnitude& value) {
    if (operation != Operation::factorial) return;
    value = {std::pow(10.0, std::min(value.numerator, 300.0)) * value.numerator, 0};  // n! is at most n^n.
    oversized = oversized || value.numerator >= limits::powerDigits;
    if (oversized) value = {};
  }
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

Fraction valueOf(const Puzzle& puzzle, const Expression& expression, const Assignment& digits) {
  std::vector<Fraction> stack;
  return evaluate(expression, Rationals{puzzle, digits}, stack);
}

std::optional<std::int64_t> smallValueOf(const Puzzle& puzzle, const Expression& expression, const Assignment& digits) {
  std::array<std::int64_t, 8> stack{};
  std::size_t depth = 0;
  for (const Node& node : expression) {
    if (node.operation == Operation::word) {
      if (depth == stack.size()) return std::nullopt;
      std::int64_t value = 0;
      for (const Cell cell : node.word) {
        if (value > INT64_MAX / 64) return std::nullopt;
        value = value * puzzle.options.base + puzzle.digitOf(cell, digits);
      }
      stack[depth++] = value;
    } else if (takesOneValue(node.operation)) {
      if (!applySmall(node.operation, stack[depth - 1])) return std::nullopt;
    } else {
      --depth;
      if (!combineSmall(node.operation, stack[depth - 1], stack[depth])) return std::nullopt;
    }
  }
  return stack.front();
}

bool holds(const Puzzle& puzzle, const Condition& condition, const Assignment& digits) {
  if (condition.kind == Condition::Kind::either)
    return std::ranges::any_of(condition.options, [&](const Condition& each) { return holds(puzzle, each, digits); });
  const auto smallSubject = smallValueOf(puzzle, condition.subject, digits);
  const auto smallOther = smallValueOf(puzzle, condition.other, digits);
  const auto isTrue = smallSubject && smallOther ? isTrueOfSmall(condition, *smallSubject, *smallOther) : std::nullopt;
  if (isTrue) return *isTrue != condition.isDenied;

  const Fraction subject = valueOf(puzzle, condition.subject, digits);
  if (!subject) return false;
  if (condition.other.empty()) return hasProperty(condition.kind, *subject) != condition.isDenied;
  const Fraction other = valueOf(puzzle, condition.other, digits);
  if (!other) return false;
  switch (condition.kind) {
    case Condition::Kind::less: return (*subject < *other) != condition.isDenied;
    case Condition::Kind::greater: return (*subject > *other) != condition.isDenied;
    case Condition::Kind::equals: return (*subject == *other) != condition.isDenied;
    default: return leavesRemainder(*subject, *other, condition.rest) != condition.isDenied;
  }
}

bool holdsExactly(const Puzzle& puzzle, const Equality& equality, const Assignment& digits) {
  const Fraction left = valueOf(puzzle, equality.left, digits);
  return left && left == valueOf(puzzle, equality.right, digits);
}

std::optional<std::string> spellValue(const Puzzle& puzzle, const Expression& expression, const Assignment& digits) {
  const Fraction value = valueOf(puzzle, expression, digits);
  if (!value) return std::nullopt;
  return value->get_str(puzzle.options.base);
}

std::optional<Expression> partWithoutValue(const Puzzle& puzzle, const Expression& expression,
                                           const Assignment& digits) {
  struct Part {
    Fraction value;  ///< Nothing while it is open.
    Expression::const_iterator start;
  };
  const auto isOpen = [&](Cell cell) { return puzzle.digitOf(cell, digits) < 0; };
  std::vector<Part> stack;
  for (auto node = expression.begin(); node != expression.end(); ++node) {
    if (node->operation == Operation::word) {
      stack.push_back(
          {std::ranges::any_of(node->word, isOpen) ? Fraction() : Rationals{puzzle, digits}.word(node->word), node});
    } else if (takesOneValue(node->operation)) {
      const bool isDecided = stack.back().value.has_value();
      Rationals::apply(node->operation, stack.back().value);
      if (isDecided && !stack.back().value) return Expression(stack.back().start, node + 1);
    } else {
      const Fraction right = std::move(stack.back().value);
      stack.pop_back();
      Part& left = stack.back();
      const bool isDecided = right && (left.value || (node->operation == Operation::divide && *right == 0));
      Rationals::combine(node->operation, left.value, right);
      if (isDecided && !left.value) return Expression(left.start, node + 1);
    }
  }
  return std::nullopt;
}

bool isSolution(const Puzzle& puzzle, const Assignment& digits) {
  const std::vector<DigitMask> allowed = startingDigits(puzzle);
  DigitMask used = 0;
  for (int unknown = 0; unknown < puzzle.unknownCount(); ++unknown) {
    const DigitMask digit = digitBit(digits[unknown]);
    const bool mustDiffer = unknown < puzzle.distinctCount();
    if ((allowed[unknown] & digit) == 0 || (mustDiffer && (used & digit) != 0)) return false;
    used |= mustDiffer ? digit : 0;
  }
  for (const Condition& condition : remainderConditions(puzzle)) {
    if (!holds(puzzle, condition, digits)) return false;
  }
  return std::ranges::all_of(equalitiesOf(puzzle), [&](auto& each) { return holdsExactly(puzzle, each, digits); }) &&
         std::ranges::all_of(puzzle.conditions, [&](auto& each) { return holds(puzzle, each, digits); });
}

bool hasOversizedPower(const Expression& expression, int base) {
  Magnitudes magnitudes{base};
  std::vector<Magnitude> stack;
  evaluate(expression, magnitudes, stack);
  return magnitudes.oversized;
}

Word wordOfNumber(const std::string& decimal, int base) {
  Word word;
  for (const char digit : mpz_class(decimal, 10).get_str(base))
    word.push_back({Cell::Kind::digit, digit <= '9' ? digit - '0' : digit - 'a' + 10});
  return word;
}

}  // namespace alphametic
