#pragma once

#include <functional>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/reading/scan/token.hpp"

// Arithmetic on one line. Each function throws InputError.
namespace alphametic::reading {

/// Gives the value of a word that has no decimal point.
using WordReader = std::function<Expression(const Token&)>;

Expression expressionIn(Run tokens, const WordReader& readWord, int base);
Equation equationIn(Run tokens, const WordReader& readWord, int base);
/// A word with a written digit after its last place.
void appendDigit(Token& word, int digit);

}  // namespace alphametic::reading
