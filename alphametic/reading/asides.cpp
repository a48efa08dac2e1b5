#include "alphametic/reading/asides.hpp"

#include <algorithm>
#include <array>

#include "alphametic/base/limits.hpp"

namespace alphametic {
namespace {

using Kind = Token::Kind;

bool startsGiven(const Tokens& tokens, std::size_t at) {
  if (at + 2 >= tokens.size() || !tokens[at + 1].is(Kind::equals)) return false;
  const Word& number = tokens[at + 2].cells;
  return tokens[at].is(Kind::word) && tokens[at].cells.size() == 1 &&
         tokens[at].cells.front().kind == Cell::Kind::letter && tokens[at + 2].is(Kind::word) &&
         std::all_of(number.begin(), number.end(), [](Cell cell) { return cell.isDigit(); });
}

bool leadsIn(const Token& token, const Lexer& lexer) {
  constexpr std::array<std::string_view, 9> words{"AND", "GIVEN", "HINT", "IF", "LET", "THAT", "WHEN", "WHERE", "WITH"};
  return token.symbol == ':' ||
         (token.is(Kind::word) && std::find(words.begin(), words.end(), lexer.describe(token)) != words.end());
}

void makeSeparator(Token& token) { token = Token::make(Kind::separator, ';', token.place); }

}  // namespace

void separateAsides(Tokens& tokens, const Lexer& lexer) {
  bool afterEquals = false;
  for (std::size_t at = 1; at < tokens.size(); ++at) {
    afterEquals = afterEquals || tokens[at].is(Kind::equals);
    const bool joinsTwo = afterEquals && at + 1 < tokens.size() && tokens[at - 1].is(Kind::word) &&
                          tokens[at].is(Kind::word) && tokens[at + 1].is(Kind::word);
    if (joinsTwo && lexer.describe(tokens[at]) == "AND") makeSeparator(tokens[at]);
    if (!startsGiven(tokens, at)) continue;
    if (tokens[at - 1].is(Kind::open) && at + 3 < tokens.size() && tokens[at + 3].is(Kind::close)) {
      makeSeparator(tokens[at - 1]);
      makeSeparator(tokens[at + 3]);
    } else if (at >= 3 && startsGiven(tokens, at - 3) && tokens.size() <= limits::words) {
      tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(at),
                    Token::make(Kind::separator, ';', tokens[at].place));
    }
    // A word that follows a sign is part of the equation before, whatever it spells.
    for (std::size_t before = at; before-- > 0 && leadsIn(tokens[before], lexer);) {
      if (before > 0 && (tokens[before - 1].is(Kind::sign) || tokens[before - 1].is(Kind::equals))) break;
      makeSeparator(tokens[before]);
    }
  }
}

}  // namespace alphametic
