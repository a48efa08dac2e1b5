#pragma once

#include <span>

#include "alphametic/notation/unicode.hpp"

namespace alphametic {

/// The glyph's character if it is an ASCII sign, or 0.
inline char asciiSign(const Glyph& glyph) {
  return glyph.kind == Glyph::Kind::sign && glyph.text.size() == 1 ? glyph.text.front() : '\0';
}

/// A line without what is not the puzzle: a comment, a fence, quotes, bold marks, a bullet or number, a full stop.
std::span<const Glyph> unwrapped(std::span<const Glyph> line);

/// Whether an unwrapped line is a rule drawn with dashes, underscores or equals signs.
bool isRule(std::span<const Glyph> line);

}  // namespace alphametic
