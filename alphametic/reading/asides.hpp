#pragma once

#include "alphametic/reading/lexer.hpp"

namespace alphametic {

/// Turns the words and brackets that set a given or a second equation apart into separators, as in
/// "… where M = 1", "Hint: M = 1 O = 0", "… (D = 5)" and "A + A = B and B * C = DE".
void separateAsides(Tokens& tokens, const Lexer& lexer);

}  // namespace alphametic
