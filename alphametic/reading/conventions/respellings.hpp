#pragma once

#include <cstdint>
#include <optional>

#include "alphametic/reading/conventions/draft.hpp"

// Each function rewrites a text in the literal notation, on the supposition that its writer followed one convention.
namespace alphametic::conventions {

/// How sure it is, from the look of the text alone, that a convention was followed.
enum class Fit : std::uint8_t {
  guess,    ///< It is only suggested.
  likely,   ///< It is used if that gives a solution.
  certain,  ///< It is used even with no solution, if the text cannot be read literally.
  evident,  ///< The same, and if it gives a solution it is used even though the literal reading has one.
};

struct Respelling {
  Draft draft;
  Fit fit = Fit::likely;
};

/// None if the convention does not apply, and several if it leaves a choice.
using Respellings = std::vector<Respelling>;

// punctuation.cpp
Respellings withoutEnclosure(const Draft& draft);
Respellings withoutEmphasis(const Draft& draft);
Respellings withoutBullets(const Draft& draft);
Respellings withoutNumbering(const Draft& draft);
Respellings withoutQuestionMark(const Draft& draft);
Respellings withoutExclamationMark(const Draft& draft);
Respellings withoutThousandsCommas(const Draft& draft);
Respellings colonAsDivision(const Draft& draft);
Respellings smallXAsTimes(const Draft& draft);

// blanks.cpp
Respellings starsAsBlanks(const Draft& draft);
Respellings underscoresAsBlanks(const Draft& draft);
Respellings dotsAsBlanks(const Draft& draft);
Respellings dashesAsBlanks(const Draft& draft);
Respellings xAsBlanks(const Draft& draft);

// stacks.cpp
Respellings unflattened(const Draft& draft);
Respellings shapesAsFirstRow(const Draft& draft);
Respellings sumAsPartialProducts(const Draft& draft);
Respellings withTimesSign(const Draft& draft);
Respellings withoutPaddingLetter(const Draft& draft);
Respellings withUnitsRowFirst(const Draft& draft);

// grid.cpp
/// The text with an equation for each row and each column of its grid, if it has one. Throws InputError.
std::optional<std::string> gridAsEquations(const Draft& draft);

// unsupported.cpp
/// Whether a text has a word such as "sqrt", which could pass for letters of the puzzle.
bool namesRoot(std::string_view text);
/// Each throws an InputError that names the notation, if the text has it.
void refuseRoots(const Draft& draft);
void refuseDecimals(const Draft& draft);
void refuseFactorials(const Draft& draft);

}  // namespace alphametic::conventions
