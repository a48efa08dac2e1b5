#pragma once

#include <optional>
#include <string>

#include "alphametic/reading/english/sieve.hpp"

// What a printed problem has that is neither a sentence nor a figure. Each function takes it out of the text, whose
// lines stay where they are.
namespace alphametic {

/// A list of answers to choose from, such as "(A) 5 (B) 6 (C) 7".
std::optional<Excerpt> takeChoices(std::string& text);

/// The base of "PQ₆ + QP₆ = PP0₆", also written `_6`, `_{6}` or `_six`. Throws InputError if the words differ in it.
std::optional<int> takeSubscripts(std::string& text);

}  // namespace alphametic
