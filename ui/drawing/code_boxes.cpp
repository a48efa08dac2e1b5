#include "ui/drawing/code_boxes.hpp"

#include <algorithm>

namespace alphametic::ui {

std::vector<Rect> placeCode(std::span<const std::string> characters, Size cell, double width) {
  std::vector<Rect> places;
  places.reserve(characters.size());
  Point next;
  for (auto at = characters.begin(); at != characters.end(); ++at) {
    if (*at == " ") {
      places.push_back({next.x, next.y, 0, cell.height});
      next.x += cell.width * 0.6;
      continue;
    }
    const bool startsWord = at != characters.begin() && at[-1] == " ";
    const auto together = static_cast<double>(startsWord ? std::find(at, characters.end(), " ") - at : 1);
    if (next.x > 0 && next.x + together * cell.width > width) next = {0, next.y + cell.height};
    places.push_back({next.x, next.y, cell.width, cell.height});
    next.x += cell.width;
  }
  return places;
}

}  // namespace alphametic::ui
