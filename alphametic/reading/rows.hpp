#pragma once

#include <algorithm>

#include "alphametic/reading/layout.hpp"

namespace alphametic {

inline bool hasToken(const Tokens& tokens, Token::Kind kind) {
  return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

inline bool isOperator(const Token& token) { return token.is(Token::Kind::sign) || token.is(Token::Kind::equals); }
inline bool isSingleCell(const Token& token) { return token.is(Token::Kind::word) && token.cells.size() == 1; }
inline bool isAllSingleCells(const Tokens& tokens) { return std::ranges::all_of(tokens, isSingleCell); }

/// Whether a line holds an equation that needs no other line.
inline bool isWholeEquation(const TokenLine& line) {
  return hasToken(line.tokens, Token::Kind::equals) && !isOperator(line.tokens.back()) &&
         (!isOperator(line.tokens.front()) || line.tokens.front().isSign('-'));
}

/// Joins each run of single letters, digits and blanks into one word.
void joinSpacedLetters(Tokens& tokens);

/// Reads an equation that is written across lines, with or without rules. Throws InputError.
Statement readStack(std::vector<TokenLine> lines, const Lexer& lexer);

}  // namespace alphametic
