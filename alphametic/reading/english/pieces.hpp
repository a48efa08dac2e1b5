#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace alphametic {

/// A word or sign in running text, where, unlike in a bare puzzle, case and punctuation tell much.
struct Piece {
  enum class Kind : std::uint8_t { word, sign, equals, relation, open, close, punctuation, other, figure };

  Kind kind = Kind::word;
  std::string english;               ///< A word in lower case without its apostrophe, or a sign in its plainest form.
  std::vector<std::string> cells{};  ///< A word's unfolded letters, digits, and "?" for each blank.
  int first = 0;                     ///< Its code points in the line, from 0.
  int end = 0;
  bool hasLowerCase = false;
  bool hasCapital = false;  ///< Or a letter that has no case.
  bool isAttached = false;  ///< No space comes before it.

  bool is(Kind other) const { return kind == other; }
  bool isSingle() const { return cells.size() == 1; }
  bool hasLetter() const { return hasLowerCase || hasCapital; }
  bool hasBlank() const;
  bool hasDigit() const;
  bool isNumber() const { return is(Kind::word) && !hasLetter() && !hasBlank(); }
  /// As "2A", which in algebra is 2 × A.
  bool mayBeMultiple() const;
  /// Whether it stands between the words of a formula.
  bool joins() const { return is(Kind::sign) || is(Kind::equals) || is(Kind::relation); }
  /// `words` are separated by spaces.
  bool isAmong(std::string_view words) const;
};
using Pieces = std::span<const Piece>;

/// The pieces of a line, without its comment, label and quotation marks at the ends.
std::vector<Piece> piecesOf(std::string_view line);

bool hasPiece(Pieces pieces, Piece::Kind kind);
bool hasWordAmong(Pieces pieces, std::string_view words);
/// Whether they speak of digits that spell something.
bool speaksOfDecoding(Pieces pieces);
/// Whether the piece at `at` is a hyphen, as in "two-digit".
bool isHyphen(Pieces pieces, std::size_t at);

}  // namespace alphametic
