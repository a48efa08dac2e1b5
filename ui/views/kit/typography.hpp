#pragma once

#include <string>
#include <string_view>

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// The lettering of the window's thread, in the system's font.
Lettering& lettering();
/// The size of ordinary drawn text. It follows the system's, and grows a little in a large window.
double textSize();
void scaleTextTo(Size window);

/// The text with no-break spaces inside its short equations and brackets, and before a digit that ends a sentence.
std::string withWholeEquations(std::string_view text);

}  // namespace alphametic::ui
