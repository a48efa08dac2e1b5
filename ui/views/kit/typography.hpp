#pragma once

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// The lettering of the window's thread, in the system's font.
Lettering& lettering();
/// The size of ordinary drawn text. It follows the system's, and grows a little in a large window.
double textSize();
void scaleTextTo(Size window);

}  // namespace alphametic::ui
