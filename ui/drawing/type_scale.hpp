#pragma once

#include <cmath>

#include "ui/drawing/canvas.hpp"

namespace alphametic::ui {

/// The sizes of text and of the space between things, for the window and the page alike.
struct TypeScale {
  double size = 0;  ///< Of ordinary text.

  constexpr Font small() const { return {size * 0.88}; }
  constexpr Font body() const { return {size}; }
  constexpr Font strong() const { return bold(size); }
  constexpr Font heading() const { return bold(size * 1.14); }
  constexpr Font title() const { return bold(size * 1.5); }
  double gap() const { return std::round(size * 0.55); }
};

}  // namespace alphametic::ui
