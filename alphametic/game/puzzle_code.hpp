#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// Crockford's base 32, in which every code is written.
constexpr std::string_view codeSymbols = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// A code as it was typed, in those symbols: it forgives case, spaces, dashes, and O for 0 and I or L for 1.
std::string plainCode(std::string_view typed);

/// A code that holds a whole problem, with its base and zero rule but not its title, and so needs no library.
std::string codeOf(const Puzzle& puzzle);
/// Nothing if the text is a code of another kind. Throws InputError if it is mistyped.
std::optional<Puzzle> puzzleOfCode(std::string_view typed);

}  // namespace alphametic
