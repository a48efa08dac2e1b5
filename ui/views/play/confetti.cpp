#include "ui/views/play/confetti.hpp"

#include <cmath>

#include "alphametic/base/random.hpp"

namespace alphametic::ui {

Confetti::Confetti() : scraps_(140) {
  Random random(freshSeed());
  const auto share = [&] { return random.between(0, 1000) / 1000.0; };
  for (Scrap& scrap : scraps_) scrap = {{0.1 + 1.5 * share(), -1.2 - 2.2 * share()}, 0.35 * share(), 5 + 9 * share()};
}

void Confetti::draw(Canvas& canvas, const Rect& area, double elapsedSeconds, const Palette& palette) const {
  constexpr double drag = 2.4;
  constexpr double sinking = 0.42;
  const double size = std::max(7.0, area.height / 48);
  for (std::size_t index = 0; index < scraps_.size(); ++index) {
    const Scrap& scrap = scraps_[index];
    const double age = elapsedSeconds - scrap.delay;
    if (age < 0) continue;
    // Thrown from the two bottom corners, slowed by the air, then sinking.
    const double thrown = (1 - std::exp(-drag * age)) / drag;
    const double across = scrap.velocity.x * thrown + 0.012 * std::sin(scrap.flutter * age / 2);
    const Point place{area.x + area.width * (index % 2 == 0 ? across : 1 - across),
                      area.y + area.height * (1 + scrap.velocity.y * thrown + sinking * (age - thrown))};
    canvas.fill({place.x, place.y, size, size * (0.25 + 0.6 * std::abs(std::sin(scrap.flutter * age)))},
                palette.letters[index % 6], 1.5, std::min(1.0, 2 * (seconds - elapsedSeconds)));
  }
}

}  // namespace alphametic::ui
