#pragma once

#include "tests/support/formula.hpp"

namespace alphametic::test {

/// A part of a condition or a question, where a plain number is decimal.
Formula quantityIn(const std::string& text, int base);

/// The checker's own reading of a condition in the one-line spelling.
class WrittenCondition {
 public:
  /// Nothing if the clause is no condition.
  static std::optional<WrittenCondition> read(const std::string& clause, int base);

  std::vector<std::string> letters() const { return sides_.unknowns(); }
  bool holdsFor(const Names& digits) const { return holdsFor(digits, 0); }
  /// The ways to make it true or, with `places`, to make its last digits leave the remainder that they must.
  Ways ways(const Names& candidates, int places = 0, std::size_t most = SIZE_MAX) const;

 private:
  bool holdsFor(const Names& digits, int places) const;

  Balance sides_;
  std::vector<WrittenCondition> options_;  ///< Two, if it is a choice. Its sides then only name its letters.
  char test_ = '=';                        ///< One of < > = %, or p, s or c for prime, square or cube.
  bool isDenied_ = false;
  int rest_ = 0;
};

}  // namespace alphametic::test
