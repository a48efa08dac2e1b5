#pragma once

#include "alphametic/storage/settings.hpp"
#include "ui/controllers/card.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// Styles the native controls and chooses the palette of the drawn views. Call it again when the system's theme
/// changes.
void applyTheme(ThemeChoice choice);

const Palette& palette();
/// The lettering of the window's thread, in the system's font.
Lettering& lettering();
/// The size of ordinary drawn text. It follows the system's, and grows a little in a large window.
double textSize();
void scaleTextTo(Size window);

/// The text with no-break spaces inside its short equations, so that lines do not break in them.
std::string withWholeEquations(std::string_view text);

Colour colourOf(Tone tone);
Colour washOf(Tone tone);

}  // namespace alphametic::ui
