#pragma once

#include "alphametic/notation/layout.hpp"

namespace alphametic {

/// Builds a puzzle from statements, checking the grammar and the limits. Throws InputError.
/// A long multiplication's `partialRows` must be one for each digit of its multiplier.
Puzzle parse(std::vector<Statement> statements, const Lexer& lexer, Options options);

}  // namespace alphametic
