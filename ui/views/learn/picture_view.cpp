#include "ui/views/learn/picture_view.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <string>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

using Look = Picture::Cell::Look;

Font cellFont(Look look, double unit) { return look == Look::small ? Font{unit * 0.4} : bold(unit * 0.6); }

/// In heights of a full row.
double heightOf(const std::vector<Picture::Cell>& row) {
  return std::ranges::all_of(row, &std::string::empty, &Picture::Cell::text) ? 0.3 : 1;
}

}  // namespace

void PictureView::show(const Picture& picture) {
  picture_ = picture;
  setAccessibleName(this, "Picture: " + picture.caption);
  rearrange();
}

Size PictureView::arrange(Size space) {
  constexpr double margin = 14;
  constexpr double sampleUnit = 50;
  Size units;
  widths_.clear();
  for (const auto& row : picture_.rows) {
    widths_.resize(std::max(widths_.size(), row.size()), 0.5);
    for (std::size_t at = 0; at < row.size(); ++at)
      widths_[at] = std::max(
          widths_[at], lettering().measure(row[at].text, cellFont(row[at].look, sampleUnit)).width / sampleUnit + 0.36);
    units.height += heightOf(row);
  }
  units.width = std::accumulate(widths_.begin(), widths_.end(), 0.0);
  const double width = std::max(40.0, space.width - 2 * margin);
  const Size caption = lettering().measure(picture_.caption, type().body(), width);
  unit_ = std::floor(std::clamp(std::min(width / std::max(1.0, units.width),
                                         (space.height - caption.height - 3 * margin) / std::max(1.0, units.height)),
                                12.0, textSize() * 5.5));
  corner_ = {(space.width - units.width * unit_) / 2,
             (space.height - units.height * unit_ - caption.height - margin) / 2};
  caption_ = {(space.width - caption.width) / 2, corner_.y + units.height * unit_ + margin, width, caption.height};
  return {};
}

void PictureView::drawCell(Canvas& canvas, const Picture::Cell& cell, const Rect& place) const {
  const Palette& colours = palette();
  const Rect box = place.inset(unit_ * 0.03, unit_ * 0.05);
  if (cell.look == Look::rule)
    return canvas.fill({std::floor(place.x), std::round(place.centre().y), place.width + 1, 2}, colours.text);
  if (cell.look == Look::lit) canvas.box(box, colours.accentWash, colours.accent, unit_ * 0.14, 1.5);
  const std::array inks{colours.text, colours.accent, colours.bad, colours.muted};
  canvas.text(cell.text, place, cellFont(cell.look, unit_), inks[static_cast<std::size_t>(cell.look)]);
  const Rect stroke = box.inset(unit_ * 0.1, unit_ * 0.16);
  if (cell.look == Look::struck) canvas.line({stroke.x, stroke.bottom()}, {stroke.right(), stroke.y}, colours.bad, 2);
}

void PictureView::draw(Canvas& canvas, const Rect& /*area*/) {
  double top = corner_.y;
  for (const auto& row : picture_.rows) {
    Rect place{corner_.x, top, 0, heightOf(row) * unit_};
    for (std::size_t at = 0; at < row.size(); ++at) {
      place = {place.right(), top, widths_[at] * unit_, place.height};
      drawCell(canvas, row[at], place);
    }
    top = place.bottom();
  }
  canvas.paragraph(picture_.caption, {caption_.x, caption_.y}, caption_.width, type().body(), palette().muted);
}

}  // namespace alphametic::ui
