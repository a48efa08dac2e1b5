#pragma once

#include <functional>
#include <string>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Chooses the text of a cell: its letter, say, or its digit once that is known.
using CellSpeller = std::function<std::string(Cell)>;

/// 0–9, then lower-case a–z, which no letter of a puzzle can be.
std::string spellDigit(int digit);
/// Letters as letters and blanks as "?".
CellSpeller asWritten(const Puzzle& puzzle);

std::string spell(const Word& word, const CellSpeller& cell);
/// With only the brackets that reading it back needs.
std::string spell(const Expression& expression, const CellSpeller& cell);
/// Such as "ABCD / EF = GOH [EF, IJD, -, IJD, 0]": its rows from the top, and a dash for each digit that has none.
std::string spell(const LongDivision& figure, const CellSpeller& cell);
/// A part of a condition or a question. There, as in a given, a plain number is decimal in every base.
std::string spellQuantity(const Puzzle& puzzle, const Expression& expression, const CellSpeller& cell);
/// Such as "A <= B", "AB is a multiple of 7" or "P equals Q + 3".
std::string spell(const Puzzle& puzzle, const Condition& condition, const CellSpeller& cell);
/// What a question is about, such as "A + B", "61984" or "the sum of the blanks".
std::string spellSubject(const Puzzle& puzzle, const Question& question);
/// Such as "find A + B" or "decode 61984".
std::string spell(const Puzzle& puzzle, const Question& question);
/// Such as "digits 1 to 9" and "letters may repeat"; nothing for the usual rules.
std::vector<std::string> spell(const DigitRules& rules);
/// Such as "0 to 4, 6, 8".
std::string spellDigits(DigitMask digits);

/// The figures alone, separated by semicolons.
std::string spellFigures(const Puzzle& puzzle, const CellSpeller& cell);

/// The one-line spelling, which reads back as the same puzzle.
std::string spell(const Puzzle& puzzle);
/// The puzzle's figures, or its conditions if it has none, with digits in place of the unknowns.
std::string spell(const Puzzle& puzzle, const Assignment& digits);
/// The title, if there is one, on a line above the one-line spelling.
std::string spellWithTitle(const Puzzle& puzzle);
/// Replaces the keyboard's `*`, `-`, `<=`, `>=` and `!=` with the signs used in print.
std::string typeset(const std::string& spelling);
std::string untypeset(const std::string& text);

}  // namespace alphametic
