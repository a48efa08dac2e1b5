#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

struct Token {
  enum class Kind : std::uint8_t { word, sign, equals, open, close, separator, stray };
  Kind kind = Kind::word;
  char symbol = 0;  ///< For a sign, one of + - * / ^; for a bracket or separator, its character.
  Place place;
  int endColumn = 0;
  /// A word's cells. A letter's index is into the lexer's names(), as is that of a stray character's one cell.
  Word cells;
  bool startsLowerCase = false;
  bool endsLowerCase = false;

  bool is(Kind other) const { return kind == other; }
  bool isSign(char other) const { return kind == Kind::sign && symbol == other; }
  static Token make(Kind kind, char symbol, Place place) { return {kind, symbol, place, place.column, {}}; }
};

using Tokens = std::vector<Token>;

/// A line that says something: no comment, fence or blank.
struct TokenLine {
  Tokens tokens;  ///< Empty for a rule.
  Place place;
  std::string_view source;
  bool isSetApart = false;  ///< In bold, ending in a full stop, or above a fence: as a heading is, and no row.
  bool isRule() const { return tokens.empty(); }
};

/// Splits a text into lines of tokens, leaving out the quotes, bullets and cell borders that it came wrapped in.
class Lexer {
 public:
  enum class Shapes : std::uint8_t { letters, ornaments };

  explicit Lexer(Shapes shapes = Shapes::letters) : shapes_(shapes) {}

  /// `text` is UTF-8 with "\n" line ends, and must outlive the lines.
  std::vector<TokenLine> read(std::string_view text);

  /// Every letter, unfolded, and every stray character met so far.
  const std::vector<std::string>& names() const { return names_; }
  /// A token as an error message shows it.
  std::string describe(const Token& token) const;
  /// The Latin letter, or its Cyrillic twin: people type either for times.
  bool isX(Cell cell) const {
    return cell.kind == Cell::Kind::letter && (names_[cell.index] == "X" || names_[cell.index] == "Х");
  }

 private:
  class LineLexer;
  int intern(const std::string& name);

  Shapes shapes_;
  std::vector<std::string> names_;
};

}  // namespace alphametic
