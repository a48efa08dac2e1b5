#pragma once

#include <string>
#include <string_view>

namespace alphametic {

/// A text with the LaTeX of contest papers made plain: an array becomes rows, and commands that only set type go.
/// Commands that mean something, such as \frac, stay, so that nothing around them passes for a whole equation.
std::string withoutTex(std::string_view text);

}  // namespace alphametic
