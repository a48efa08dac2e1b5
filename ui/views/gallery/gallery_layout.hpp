#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "ui/controllers/puzzle_list.hpp"
#include "ui/drawing/geometry.hpp"
#include "ui/views/kit/keys.hpp"

namespace alphametic::ui {

/// Where the cards and headings of a gallery go. It keeps nothing for each card, so their number does not matter.
class GalleryLayout {
 public:
  struct Shelf {
    std::size_t first = 0;
    std::size_t count = 0;
    std::size_t shown = 0;  ///< The item after these stands for the link to them all.
    Rect heading{};
  };

  GalleryLayout() = default;
  GalleryLayout(const PuzzleList& list, double width, double textSize);

  double height() const { return height_; }
  const std::vector<Shelf>& shelves() const { return shelves_; }
  const Shelf& shelfOf(std::size_t item) const;
  bool isLink(std::size_t item) const { return item >= shelfOf(item).first + shelfOf(item).shown; }
  Rect rectOf(std::size_t item) const;
  /// From the first up to the second: the items of a shelf whose cards may meet an area.
  std::pair<std::size_t, std::size_t> itemsIn(const Shelf& shelf, const Rect& area) const;
  /// The card at a point.
  std::optional<std::size_t> itemAt(Point point) const;
  /// The same item, at the edge.
  std::size_t neighbour(std::size_t item, Direction direction) const;
  double rowPitch() const { return card_.height + gap_; }

 private:
  std::vector<Shelf> shelves_;
  std::size_t columns_ = 1;
  Size card_;
  double gap_ = 0;
  double linkWidth_ = 0;
  double height_ = 0;
};

}  // namespace alphametic::ui
