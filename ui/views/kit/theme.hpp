#pragma once

#include <array>
#include <utility>

#include "alphametic/profile/settings.hpp"
#include "ui/controllers/card.hpp"
#include "ui/drawing/palette.hpp"

namespace alphametic::ui {

constexpr std::array<std::pair<ThemeChoice, const char*>, 3> themeLabels{
    {{ThemeChoice::system, "Like the system"}, {ThemeChoice::light, "Light"}, {ThemeChoice::dark, "Dark"}}};

/// Styles the native controls and chooses the palette of the drawn views. Call it again when the system's theme
/// changes.
void applyTheme(ThemeChoice choice);

const Palette& palette();
Colour colourOf(Tone tone);
Colour washOf(Tone tone);

}  // namespace alphametic::ui
