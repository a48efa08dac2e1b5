#pragma once

#include <algorithm>

namespace alphametic::ui {

struct Point {
  double x = 0;
  double y = 0;
};

struct Size {
  double width = 0;
  double height = 0;
};

struct Rect {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  double right() const { return x + width; }
  double bottom() const { return y + height; }
  Point centre() const { return {x + width / 2, y + height / 2}; }
  bool contains(Point point) const { return point.x >= x && point.x < right() && point.y >= y && point.y < bottom(); }
  bool meets(const Rect& other) const {
    return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
  }
  Rect inset(double across, double down) const { return {x + across, y + down, width - 2 * across, height - 2 * down}; }
  Rect inset(double all) const { return inset(all, all); }
  Rect moved(double across, double down) const { return {x + across, y + down, width, height}; }
  Rect joined(const Rect& other) const {
    const Point corner{std::min(x, other.x), std::min(y, other.y)};
    return {corner.x, corner.y, std::max(right(), other.right()) - corner.x,
            std::max(bottom(), other.bottom()) - corner.y};
  }
};

}  // namespace alphametic::ui
