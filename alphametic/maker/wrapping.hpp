#pragma once

#include <span>

#include "alphametic/reading/glyph.hpp"

namespace alphametic {

/// A line of a list without what is no word: a comment, a fence, quotes, bold marks, a bullet or number, a full stop.
std::span<const Glyph> unwrapped(std::span<const Glyph> line);

}  // namespace alphametic
