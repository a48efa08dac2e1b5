#pragma once

#include <string>
#include <string_view>

namespace alphametic {

/// A text with its LaTeX made plain. A displayed equation gets a line of its own, an array becomes rows that line up,
/// and digits that are only set apart become one word. Subscripts, unknown commands and the prose around the maths stay
/// as they are, and so does a text without LaTeX.
std::string withoutTex(std::string_view text);

}  // namespace alphametic
