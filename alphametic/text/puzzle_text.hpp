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
/// The figures with their digits where that is short and tells every letter, and else the letters' digits.
Text exampleText(const Puzzle& puzzle, const Assignment& digits);
/// What its question is about: "A + B".
Text subjectText(const Puzzle& puzzle);
/// "base 16, words may start with 0", or nothing for the usual rules.
Text optionsText(const Options& options);
/// "D is 2 or 5; Y is 3 or 6": the letters that a board leaves open.
Text choicesText(const Structure& structure, const Board& board);

}  // namespace alphametic
