#pragma once

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// The lettering of the window's thread, in the system's font.
Lettering& lettering();
/// The size of ordinary drawn text. It follows the system's and the zoom, and grows a little in a large window.
double textSize();
void scaleText(Size window, double zoom);

}  // namespace alphametic::ui
