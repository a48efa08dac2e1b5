#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "alphametic/puzzle/puzzle.hpp"

#include <gmpxx.h>

namespace alphametic {

/// Whether both sides have a value, and the same one. Division by zero and irrational roots have none.
bool holdsExactly(const Puzzle& puzzle, const Equality& equality, const Assignment& digits);

/// Reads `digits` only for the condition's own unknowns.
bool holds(const Puzzle& puzzle, const Condition& condition, const Assignment& digits);

/// Nothing after a division by zero, or for an irrational root.
std::optional<mpq_class> valueOf(const Puzzle& puzzle, const Expression& expression, const Assignment& digits);

/// The same many times faster, but nothing also where a part is a fraction or does not fit 64 bits.
std::optional<std::int64_t> smallValueOf(const Puzzle& puzzle, const Expression& expression, const Assignment& digits);

/// The value as a whole number or a fraction in the puzzle's base, if there is one.
std::optional<std::string> spellValue(const Puzzle& puzzle, const Expression& expression, const Assignment& digits);

/// The first part that has no value, whatever the open unknowns turn out to be; those have a negative digit.
std::optional<Expression> partWithoutValue(const Puzzle& puzzle, const Expression& expression,
                                           const Assignment& digits);

/// Whether digits keep every rule of the puzzle.
bool isSolution(const Puzzle& puzzle, const Assignment& digits);

/// Whether some choice of digits could make a power or factorial in the expression longer than the limit.
bool hasOversizedPower(const Expression& expression, int base);

/// A decimal number as a word of a base.
Word wordOfNumber(const std::string& decimal, int base);

}  // namespace alphametic
