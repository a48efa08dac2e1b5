#pragma once

#include <cstdint>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Compares the last digits of two sides, which depend only on the last digits of their words.
/// Fractions are multiplied out first.
class Residues {
 public:
  /// Whether the comparison is possible: there is no factorial or absolute value, and every exponent is written.
  static bool applyTo(const Equality& equality);
  /// The most places that can be compared in a base.
  static int mostPlaces(int base);

  explicit Residues(const Puzzle& puzzle) : puzzle_(puzzle) {}

  struct Endings {
    std::uint64_t left = 0;
    std::uint64_t right = 0;
    bool agree() const { return left == right; }
  };
  /// The last `places` digits of each side. Reads `digits` only for the unknowns in those places.
  Endings endings(const Equality& equality, const Assignment& digits, int places);
  /// The same over whole words, modulo 2^64: a quick test that nearly every false equation fails.
  bool mayHold(const Equality& equality, const Assignment& digits);

 private:
  struct Fraction {
    std::uint64_t numerator = 0;
    std::uint64_t denominator = 1;
    const Word* written = nullptr;  ///< Set while the value is still one word, for use as an exponent.
  };
  struct Algebra;
  Endings compare(const Equality& equality, const Algebra& algebra);

  const Puzzle& puzzle_;
  std::vector<Fraction> stack_;
};

}  // namespace alphametic
