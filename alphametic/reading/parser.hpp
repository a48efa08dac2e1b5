#pragma once

#include "alphametic/reading/figures.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/layout.hpp"

namespace alphametic {

/// Builds a puzzle from statements, checking the grammar and the limits. Throws InputError.
/// A long multiplication's `partialRows` must be one for each digit of its multiplier.
/// The usual folding becomes the Turkish one if the statements hold ı or İ.
Puzzle parse(std::vector<Statement> statements, const Lexer& lexer, Setting setting);

}  // namespace alphametic
