#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/input_error.hpp"

namespace alphametic::reading {

/// One character of a word.
struct Symbol {
  /// A point is a decimal point, the "(" before digits that recur, or a closing "…".
  enum class Kind : std::uint8_t { digit, letter, shape, blank, point };

  Kind kind = Kind::digit;
  std::string text;  ///< A letter is unfolded, and a blank is the mark that was typed for it.
  int across = 0;    ///< Its distance from the margin, with a tab stop every eight characters.
  bool isSmall = false;

  /// The Latin letter, or its Cyrillic twin: people type either for times.
  bool isX() const { return text == "X" || text == "Х"; }
};

struct Token {
  /// A figure token stands in a sentence for a formula that was taken out of it.
  enum class Kind : std::uint8_t { word, sign, equals, relation, open, close, rule, punctuation, other, figure };

  Kind kind = Kind::word;
  /// A word has small letters here, for the phrasebook. "×" is a times sign, and "*" a star that may be one.
  std::string text{};
  std::vector<Symbol> cells{};
  std::string_view source{};
  Place place{};
  int across = 0;
  bool isAttached = false;  ///< No space stands before it.
  bool isQuoted = false;

  bool is(Kind other) const { return kind == other; }
  bool isWord() const { return kind == Kind::word; }
  /// `words` has spaces between them.
  bool isAmong(std::string_view words) const;
  /// Whether it ties the operands of a formula together.
  bool joins() const { return is(Kind::sign) || is(Kind::equals) || is(Kind::relation); }

  bool has(Symbol::Kind cell) const { return std::ranges::find(cells, cell, &Symbol::kind) != cells.end(); }
  bool hasLetter() const { return has(Symbol::Kind::letter) || has(Symbol::Kind::shape); }
  bool hasDigit() const { return has(Symbol::Kind::digit); }
  bool hasBlank() const { return has(Symbol::Kind::blank); }
  bool hasUnknown() const { return hasLetter() || hasBlank(); }
  bool hasSmall() const { return std::ranges::any_of(cells, &Symbol::isSmall); }
  bool hasCapital() const;
  bool isInCapitals() const { return hasCapital() && !hasSmall(); }
  bool isSingle() const { return cells.size() == 1; }
  bool isX() const { return isSingle() && cells.front().isX(); }
  bool isNumber() const { return hasDigit() && !hasUnknown() && !has(Symbol::Kind::point); }
  bool isGap() const { return hasBlank() && !hasLetter() && !hasDigit(); }
  /// Whether it looks like a word of a sentence, as the words of a puzzle in small letters do too.
  bool isWordy() const;
  /// Takes its decimal points for blanks.
  void blankPoints();
  /// Takes in the token that follows it.
  void append(const Token& next);
};

using Tokens = std::vector<Token>;
using Run = std::span<const Token>;

/// The token at a place, or an empty one beyond either end.
const Token& tokenAt(Run tokens, std::size_t at);
bool hasKind(Run tokens, Token::Kind kind);
bool hasAmong(Run tokens, std::string_view words);
bool anyOf(Run tokens, const auto& test) { return std::ranges::any_of(tokens, test); }
/// From the start of one piece of a text to the end of a later one.
std::string_view spanning(std::string_view first, std::string_view last);
inline std::string_view sourceOf(Run tokens) { return spanning(tokens.front().source, tokens.back().source); }
/// A token that the text only implies, at the place of another.
Token implied(Token::Kind kind, std::string text, const Token& beside);

/// As in "three-digit".
bool isHyphen(Run tokens, std::size_t at);
/// A whole number in figures or in one word, if it is below a billion.
std::optional<int> numberIn(const Token& token);
/// Turns the marks that `isBlank` picks into blanks, which join the words that they touch.
Tokens withBlanks(Run tokens, const std::function<bool(std::size_t)>& isBlank);
/// Joins each run of single letters, digits and blanks into one word.
Tokens withLettersJoined(Run tokens);
/// How many tokens at the start number an exercise or an item: "1.", "(b)", "Q4", "Puzzle 12:".
std::size_t labelLength(Run tokens);

}  // namespace alphametic::reading
