#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace alphametic {

/// A word or sign in a line of running text, where, unlike in a bare puzzle, case and punctuation tell much.
struct Piece {
  enum class Kind : std::uint8_t { word, sign, equals, open, close, punctuation, other };
  Kind kind = Kind::word;
  std::string text;  ///< With its letters unfolded.
  bool hasLowerCase = false;
  bool hasCapital = false;
  bool isAttached = false;  ///< No space comes before it.

  bool is(Kind other) const { return kind == other; }
};

/// A small x between capitals or digits is a times sign. A question mark is a blank only where it cannot end a
/// sentence. A decimal point, and a command of LaTeX's with its name, are of the kind `other`.
std::vector<Piece> piecesOf(std::string_view line);

}  // namespace alphametic
