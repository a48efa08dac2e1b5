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
  int column = 0;  ///< Of its first code point, from 1.
};

bool isUtf8(std::string_view bytes);
/// The glyphs of one line of UTF-8, without its invisible characters.
std::vector<Glyph> glyphsOf(std::string_view line);
/// Each letter of a word in the form that puzzles use; nothing if it holds anything but letters.
std::vector<std::string> lettersOf(std::string_view word);
/// The text on one line, without control characters, which could steer a terminal or forge a line of the log.
std::string printable(std::string_view text);
std::size_t countCodePoints(std::string_view text);
/// At most `most` code points, ending in an ellipsis if any were cut.
std::string shortened(std::string_view text, std::size_t most);
/// Without spaces at the ends.
std::string_view trimmed(std::string_view text);
/// The parts between any of the ASCII `separators`, empty ones included, except after the last.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

}  // namespace alphametic
