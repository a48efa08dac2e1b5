#include "alphametic/puzzle/residue.hpp"

#include <algorithm>
#include <cstdint>

namespace alphametic {

struct Residues::Algebra {
  const Puzzle& puzzle;
  const Assignment& digits;
  std::size_t places;
  std::uint64_t modulus;  ///< Below 2^32, or 0 for 2^64.

  std::uint64_t reduce(std::uint64_t value) const { return modulus == 0 || value < modulus ? value : value % modulus; }
  std::uint64_t times(std::uint64_t a, std::uint64_t b) const { return reduce(a * b); }

  std::uint64_t read(const Word& cells, std::size_t count) const {
    std::uint64_t value = 0;
    for (std::size_t at = cells.size() - std::min(count, cells.size()); at < cells.size(); ++at) {
      value = value * static_cast<std::uint64_t>(puzzle.options.base) +
              static_cast<std::uint64_t>(puzzle.digitOf(cells[at], digits));
    }
    return value;
  }

  std::uint64_t raise(std::uint64_t base, std::uint64_t exponent) const {
    std::uint64_t result = 1;
    for (; exponent > 0; exponent /= 2, base = times(base, base)) {
      if (exponent % 2 == 1) result = times(result, base);
    }
    return result;
  }

  Fraction word(const Word& cells) const { return {read(cells, places), 1, &cells}; }
  /// Only negates: applyTo() admits no other such operation.
  void apply(Operation /*operation*/, Fraction& value) const { value.numerator = reduce(modulus - value.numerator); }
  void combine(Operation operation, Fraction& left, Fraction right) const {
    if (operation == Operation::power) {
      const std::uint64_t exponent = read(*right.written, SIZE_MAX);
      left = {raise(left.numerator, exponent), raise(left.denominator, exponent)};
      return;
    }
    if (operation == Operation::subtract) apply(Operation::negate, right);
    if (operation == Operation::divide) std::swap(right.numerator, right.denominator);
    const bool isProduct = operation == Operation::multiply || operation == Operation::divide;
    left = {isProduct ? times(left.numerator, right.numerator)
                      : reduce(times(left.numerator, right.denominator) + times(right.numerator, left.denominator)),
            times(left.denominator, right.denominator)};
  }
};

bool Residues::applyTo(const Equality& equality) {
  constexpr std::size_t longestExponent = 12;  // It then fits 64 bits in any base.
  for (const Expression* side : {&equality.left, &equality.right}) {
    for (std::size_t at = 1; at < side->size(); ++at) {
      const Operation operation = (*side)[at].operation;
      if (operation == Operation::factorial || operation == Operation::absolute) return false;
      if (operation != Operation::power) continue;
      const Word& exponent = (*side)[at - 1].word;
      if (exponent.empty() || exponent.size() > longestExponent || !std::ranges::all_of(exponent, &Cell::isDigit))
        return false;
    }
  }
  return true;
}

int Residues::mostPlaces(int base) {
  int places = 0;
  for (std::int64_t modulus = base; modulus <= UINT32_MAX; modulus *= base) ++places;
  return places;
}

Residues::Endings Residues::compare(const Equality& equality, const Algebra& algebra) {
  const Fraction left = evaluate(equality.left, algebra, stack_);
  const Fraction right = evaluate(equality.right, algebra, stack_);
  return {algebra.times(left.numerator, right.denominator), algebra.times(right.numerator, left.denominator)};
}

Residues::Endings Residues::endings(const Equality& equality, const Assignment& digits, int places) {
  std::uint64_t modulus = 1;
  for (int place = 0; place < places; ++place) modulus *= static_cast<std::uint64_t>(puzzle_.options.base);
  return compare(equality, {puzzle_, digits, static_cast<std::size_t>(places), modulus});
}

bool Residues::mayHold(const Equality& equality, const Assignment& digits) {
  return compare(equality, {puzzle_, digits, SIZE_MAX, 0}).agree();
}

}  // namespace alphametic
