#include "ui/views/gallery/gallery_layout.hpp"

#include <algorithm>
#include <cmath>

namespace alphametic::ui {

GalleryLayout::GalleryLayout(const PuzzleList& list, double width, double textSize)
    : gap_(std::round(textSize * 0.9)), linkWidth_(textSize * 8) {
  columns_ = static_cast<std::size_t>(std::max(1.0, (width + gap_) / (textSize * 13.2 + gap_)));
  card_ = {std::floor((width + gap_) / static_cast<double>(columns_) - gap_), std::round(textSize * 11.4)};
  for (const auto& [first, count] : list.shelves()) {
    const bool hasTitle = !list.items()[first].entry.collection.empty();
    const Shelf& shelf = shelves_.emplace_back(Shelf{first,
                                                     count,
                                                     list.isOverview() ? std::min(count, columns_) : count,
                                                     {0, height_, width, hasTitle ? std::round(textSize * 2.2) : 0}});
    const std::size_t rows = (shelf.shown + columns_ - 1) / columns_;
    height_ = shelf.heading.bottom() + static_cast<double>(rows) * rowPitch();
  }
}

const GalleryLayout::Shelf& GalleryLayout::shelfOf(std::size_t item) const {
  return *std::prev(std::ranges::upper_bound(shelves_, item, {}, &Shelf::first));
}

Rect GalleryLayout::rectOf(std::size_t item) const {
  const Shelf& shelf = shelfOf(item);
  if (isLink(item)) return {shelf.heading.right() - linkWidth_, shelf.heading.y, linkWidth_, shelf.heading.height - 2};
  const std::size_t row = (item - shelf.first) / columns_;
  return {static_cast<double>((item - shelf.first) % columns_) * (card_.width + gap_),
          shelf.heading.bottom() + static_cast<double>(row) * rowPitch(), card_.width, card_.height};
}

std::pair<std::size_t, std::size_t> GalleryLayout::itemsIn(const Shelf& shelf, const Rect& area) const {
  const auto before = [&](double rows) {
    return shelf.first + std::min(shelf.shown, static_cast<std::size_t>(std::max(0.0, rows)) * columns_);
  };
  return {before((area.y - shelf.heading.bottom()) / rowPitch()),
          before((area.bottom() - shelf.heading.bottom()) / rowPitch() + 1)};
}

std::optional<std::size_t> GalleryLayout::itemAt(Point point) const {
  for (const Shelf& shelf : shelves_) {
    for (auto [item, end] = itemsIn(shelf, {point.x, point.y, 0, 0}); item < end; ++item) {
      if (rectOf(item).contains(point)) return item;
    }
  }
  return std::nullopt;
}

std::size_t GalleryLayout::neighbour(std::size_t item, Direction direction) const {
  const Shelf& shelf = shelfOf(item);
  const Shelf* before = &shelf == &shelves_.front() ? nullptr : &shelf - 1;
  const Shelf* after = &shelf == &shelves_.back() ? nullptr : &shelf + 1;
  const auto lastStop = [](const Shelf& some) { return some.first + std::min(some.shown, some.count - 1); };
  const auto clamped = [](const Shelf& some, std::size_t at) { return some.first + std::min(at, some.shown - 1); };
  const auto lastRow = [&](const Shelf& some) { return (some.shown - 1) / columns_ * columns_; };
  const std::size_t at = std::min(item - shelf.first, shelf.shown - 1);
  switch (direction) {
    case Direction::left: return item > shelf.first ? item - 1 : (before != nullptr ? lastStop(*before) : item);
    case Direction::right: return item < lastStop(shelf) ? item + 1 : (after != nullptr ? after->first : item);
    case Direction::up:
      return at >= columns_ ? item - columns_ : (before != nullptr ? clamped(*before, lastRow(*before) + at) : item);
    case Direction::down: break;
  }
  return at < lastRow(shelf) ? clamped(shelf, at + columns_)
                             : (after != nullptr ? clamped(*after, at % columns_) : item);
}

}  // namespace alphametic::ui
