#pragma once

#include <vector>

#include "alphametic/reading/english/pieces.hpp"

// Where arithmetic begins and ends among words. Whatever could be a mistyped part of a formula stays in it, so that
// reading the formula reports the slip.
namespace alphametic {

/// Words and signs that belong together: a formula, or one word of a sentence.
struct Stretch {
  std::size_t first = 0;
  std::size_t end = 0;

  Pieces in(Pieces pieces) const { return pieces.subspan(first, end - first); }
};

/// Turns into punctuation the brackets around an aside and a dash that sets words apart, and makes one sign of the
/// words before a division's remainder.
void markAsides(std::vector<Piece>& pieces);

/// For pieces whose asides are marked. Punctuation is in no stretch.
std::vector<Stretch> stretchesOf(Pieces pieces);

/// `N = 8` or `8 = N`: the letter, or null.
const Piece* givenLetterIn(Pieces formula);

/// `A + B = ?`, or the same with nothing after the sign.
bool asksForResult(Pieces formula);

/// Whether it has "=" or a rule, and compares nothing.
bool isEquation(Pieces formula);

}  // namespace alphametic
