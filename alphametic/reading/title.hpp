#pragma once

#include "alphametic/reading/lexer.hpp"

namespace alphametic {

/// Finds the title above, or in front of, a puzzle, and returns the place of the puzzle's first line.
std::size_t takeTitle(std::vector<TokenLine>& lines, const Lexer& lexer, std::string& title);

}  // namespace alphametic
