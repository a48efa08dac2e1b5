#pragma once

#include <algorithm>
#include <cmath>

#include "alphametic/base/random.hpp"
#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

constexpr double confettiSeconds = 3.2;

/// A burst of paper scraps, as a function of time. Speeds and distances are shares of the area.
inline void drawConfetti(Canvas& canvas, const Rect& area, double seconds, const Palette& palette) {
  constexpr std::size_t scrapCount = 140;
  constexpr double drag = 2.4;
  constexpr double sinking = 0.42;
  const double size = std::max(7.0, area.height / 48);
  Random random(1);  // The same scraps in every frame.
  const auto share = [&] { return random.between(0, 1000) / 1000.0; };
  for (std::size_t index = 0; index < scrapCount; ++index) {
    const Point velocity{0.1 + 1.5 * share(), -1.2 - 2.2 * share()};
    const double flutter = 5 + 9 * share();
    const double age = seconds - 0.35 * share();
    if (age < 0) continue;
    // Thrown from the two bottom corners, slowed by the air, then sinking.
    const double thrown = (1 - std::exp(-drag * age)) / drag;
    const double across = velocity.x * thrown + 0.012 * std::sin(flutter * age / 2);
    const Point place{area.x + area.width * (index % 2 == 0 ? across : 1 - across),
                      area.y + area.height * (1 + velocity.y * thrown + sinking * (age - thrown))};
    canvas.fill({place.x, place.y, size, size * (0.25 + 0.6 * std::abs(std::sin(flutter * age)))},
                palette.letters[index % 6], 1.5, std::min(1.0, 2 * (confettiSeconds - seconds)));
  }
}

}  // namespace alphametic::ui
