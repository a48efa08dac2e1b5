#pragma once

// The first pass: from a text to lines of tokens that keep their places.

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/reading/scan/token.hpp"

namespace alphametic::reading {

/// A line that says something.
struct Line {
  Tokens tokens;  ///< Never empty. Comments, quotes, bold marks and the borders of cells are none.
  bool isRule = false;
  bool followsGap = false;  ///< An empty line or a fence stands above it, though not above the line before.
  bool isBold = false;
};

using Lines = std::span<const Line>;

struct Page {
  std::vector<Line> lines;
  std::optional<int> base{};  ///< What its subscripts state.
};

/// UTF-8 with its LaTeX and its combining bars made plain.
std::string plainText(std::string_view text);
/// The tokens point into `plain`. Throws InputError.
Page scan(std::string_view plain);

}  // namespace alphametic::reading
