#pragma once

#include <string_view>

#include "alphametic/reading/reader.hpp"

namespace alphametic::reading {

/// Runs the four passes over a text in UTF-8, and draws up its account. Throws InputError.
Reading readAllPasses(std::string_view text, Options options, const ImposedRules& imposed);
/// Throws InputError for a condition that cannot be meant as it stands, such as B = C or A = 12.
void refuseImpossibleLetters(const Puzzle& puzzle);

}  // namespace alphametic::reading
