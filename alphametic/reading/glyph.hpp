#pragma once

#include <cstdint>
#include <optional>
#include <span>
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
  bool isShape = false;     ///< A letter that is a shape or an emoji.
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
/// What is left of a typed name or code without its case, spaces, punctuation and emoji.
std::string lettersAndDigitsOf(std::string_view text);

// Which typed letters are the same letter of a puzzle.

enum class Folding : std::uint8_t {
  usual,    ///< i is I, and a Greek letter loses its accents.
  turkish,  ///< The same, but i is İ.
  caseOnly  ///< For stored spellings, whose letters must stay as they were written.
};

/// The glyph's text, except that i and ı stay small: their capitals depend on the words around them.
std::string unfolded(const Glyph& glyph);
/// The letter that an unfolded one stands for. Other text is returned as it is.
std::string folded(const std::string& letter, Folding folding);
/// Whether an unfolded letter is ı or İ.
inline bool isTurkish(std::string_view letter) { return letter == "ı" || letter == "İ"; }
bool isGreek(std::string_view letter);

/// Each letter of a word in the form that puzzles use; nothing if it holds anything but letters.
std::vector<std::string> lettersOf(std::string_view word, Folding folding = Folding::usual);
/// Which of a puzzle's letters a typed one stands for.
std::optional<std::size_t> findTyped(std::span<const std::string> letters, std::string_view typed);

}  // namespace alphametic
