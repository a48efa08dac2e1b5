#pragma once

#include <string_view>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// The reverse of spell(), for what the program has stored. It knows no other layout and guesses nothing, so stored
/// problems do not change with the reader. Letters stay as they are, even Έ beside Ε. Throws InputError.
Puzzle readSpelling(std::string_view spelling, Options options = {});

}  // namespace alphametic
