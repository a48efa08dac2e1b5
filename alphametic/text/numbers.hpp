#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "alphametic/columns/number_board.hpp"
#include "alphametic/text/phrases.hpp"

// Whole numbers in words. A number of letters is called by those, and one with blanks by its role.
namespace alphametic {

Text figuresText(int base, std::int64_t value);
/// "1BC" or "7□".
Text shapeText(const Scene& scene, const Number& number);
/// "1BC", "the divisor", or its value once that is known.
Text numberName(const Scene& scene, const Number& number);
/// The same where the shape matters: "row 1 (7□)".
Text shapedName(const Scene& scene, const Number& number);
/// "1BC × D = FEC", or "row 2 is the divisor times 8".
Text numberEquationText(const Scene& scene, const NumberEquation& equation);
/// "1□ × 8 = □6".
Text shapesText(const Scene& scene, const NumberEquation& equation);
/// "12 × 8 = 96".
Text workedText(const Structure& structure, const NumberEquation& equation, std::span<const std::int64_t> values);

/// "ABC is at most 124", with its claim. An end that is left open is not said.
Text rangeText(const Scene& scene, const Number& number, Range range, Claim::Kind kind, std::string_view verb = "is");

/// "112 to 124" or "26, 76", to stand beside a number that is still open. Empty if its digits say as much, unless it is
/// `wanted`.
Text valuesLeftText(const Scene& scene, const Number& number, bool isWanted);

/// What a sentence calls a blank: "row 2's last digit".
std::string placeOfBlank(const Structure& structure, Variable blank);
/// In a text about one column, a blank needs no more than "□", or "top □" beside others.
Text withBlanksBoxed(const Structure& structure, Text text, std::span<const std::size_t> columns);

/// A text that would repeat the places of blanks again and again calls them x, y, …, and first says so.
Text withBlanksLettered(const Structure& structure, Text text);

}  // namespace alphametic
