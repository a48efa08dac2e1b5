#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace alphametic {

/// One character as a reader sees it, in the form that the puzzle reader works with.
struct Glyph {
  enum class Kind : std::uint8_t { space, letter, digit, superscript, sign };
  Kind kind = Kind::space;
  /// A letter is upper case and composed; a digit is ASCII; a sign with an ASCII twin (− × ÷ “ □ …) is that twin.
  std::string text;
  bool wasLowerCase = false;
  int column = 0;           ///< Of its first code point, from 1.
  bool wasDotless = false;  ///< Tells ı from i.
};

inline bool isLetterOrDigit(const Glyph& glyph) {
  return glyph.kind == Glyph::Kind::letter || glyph.kind == Glyph::Kind::digit;
}

/// The glyph's character if it is an ASCII sign, or 0.
inline char asciiSign(const Glyph& glyph) {
  return glyph.kind == Glyph::Kind::sign && glyph.text.size() == 1 ? glyph.text.front() : '\0';
}

/// The glyphs of one line of UTF-8, without its invisible characters.
std::vector<Glyph> glyphsOf(std::string_view line);
/// What is left of a typed name or code without its case, spaces and punctuation.
std::string lettersAndDigitsOf(std::string_view text);

}  // namespace alphametic
