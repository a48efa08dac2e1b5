#pragma once

#include <vector>

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// A burst of paper scraps, as a function of time.
class Confetti {
 public:
  static constexpr double seconds = 3.2;

  Confetti();
  void draw(Canvas& canvas, const Rect& area, double elapsedSeconds, const Palette& palette) const;

 private:
  /// Lengths are shares of the area.
  struct Scrap {
    Point velocity;
    double delay = 0;
    double flutter = 0;
  };
  std::vector<Scrap> scraps_;
};

}  // namespace alphametic::ui
