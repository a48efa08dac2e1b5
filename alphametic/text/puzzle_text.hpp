#pragma once

#include "alphametic/columns/structure.hpp"
#include "alphametic/options.hpp"
#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/text/sentence.hpp"

// Words about a puzzle as a whole.
namespace alphametic {

/// Where each carry goes and how large it can be, or nothing if there are none.
Text carriesText(const Structure& structure);
/// "S = 9, E = 5, …"
Text solutionText(const Puzzle& puzzle, const Assignment& digits);
/// "base 16, words may start with 0", or nothing for the usual rules.
Text optionsText(const Options& options);
/// "D is 2 or 5; Y is 3 or 6": the letters that a board leaves open.
Text choicesText(const Structure& structure, const Board& board);

}  // namespace alphametic
