#pragma once

#include "alphametic/columns/structure.hpp"

namespace alphametic {

// Words about a puzzle as a whole.

/// Where each carry goes and how large it can be, or nothing if there are none.
std::string carriesText(const Structure& structure);
/// "S = 9, E = 5, …"
std::string solutionText(const Puzzle& puzzle, const Assignment& digits);
/// "base 16, words may start with 0", or nothing for the usual rules.
std::string optionsText(const Options& options);

/// "D can be 2 or 5; Y can be 3 or 6": the letters that a board leaves open.
std::string choicesText(const Structure& structure, const Board& board);

}  // namespace alphametic
