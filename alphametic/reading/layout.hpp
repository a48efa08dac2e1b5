#pragma once

#include "alphametic/reading/lexer.hpp"

namespace alphametic {

/// One equation or given, as if it had been written on one line.
struct Statement {
  Tokens tokens;
  /// The rows between the two rules of a long multiplication, top first. `tokens` is then `WORD * WORD = WORD`.
  Tokens partialRows;
};

struct Layout {
  std::string title;
  std::vector<Statement> statements;
};

/// Finds the title and the statements in lines of any layout, and puts in the signs that the layout only implies.
/// Throws InputError.
Layout untangle(std::vector<TokenLine> lines, const Lexer& lexer);

}  // namespace alphametic
