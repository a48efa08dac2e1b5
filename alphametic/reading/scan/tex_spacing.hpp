#pragma once

#include <string>
#include <string_view>

// Turns the gaps, cells and rules of translated LaTeX (see tex_commands.hpp) into spaces and lines.
namespace alphametic::tex {

/// Whether a character can be a digit of a word.
bool isDigitLike(char32_t point);
/// Without the spaces and gaps at its ends.
std::u32string_view withoutGaps(std::u32string_view text);
/// With each gap closed or made a space.
std::u32string spaced(std::u32string_view text);
/// The body of an array as lines whose cells line up. `alignments` has l, c or r for each column, as far as is known.
std::u32string tabulated(std::u32string_view body, std::u32string_view alignments);
/// With nothing left but plain text.
std::u32string finished(std::u32string_view text);

}  // namespace alphametic::tex
