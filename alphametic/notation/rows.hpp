#pragma once

#include <algorithm>

#include "alphametic/notation/layout.hpp"

namespace alphametic {

inline bool hasToken(const Tokens& tokens, Token::Kind kind) {
  return std::any_of(tokens.begin(), tokens.end(), [&](const Token& token) { return token.is(kind); });
}

/// Joins each run of single letters, digits and blanks into one word.
void joinSpacedLetters(Tokens& tokens);

/// Reads an equation that is written across lines, with or without rules. Throws InputError.
Statement readStack(std::vector<TokenLine> lines, const Lexer& lexer);

}  // namespace alphametic
