#pragma once

#include "ui/drawing/canvas.hpp"
#include "ui/drawing/type_scale.hpp"

namespace alphametic::ui {

/// The lettering of the window's thread.
Lettering& lettering();
/// The size of ordinary drawn text. It follows the system's and the zoom, and grows a little in a large window.
double textSize();
inline TypeScale type() { return {textSize()}; }
void scaleText(Size window, double zoom);

}  // namespace alphametic::ui
