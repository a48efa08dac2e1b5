#include "ui/views/assistant/inspector_view.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr double inspectorMargin = 6;
Font adviceFont() { return type().small(); }
double offerWidth() { return textSize() * 5.2; }

}  // namespace

bool selectColumnByKey(ColumnInspector& inspector, const wxKeyEvent& event) {
  const auto arrow = arrowOf(event);
  if (event.HasModifiers() || (arrow != Direction::left && arrow != Direction::right)) return false;
  inspector.move(arrow == Direction::left ? 1 : -1, event.ShiftDown());
  return true;
}

InspectorView::InspectorView(wxWindow* parent, ColumnInspector& inspector)
    : DrawnView(parent, "Ways"), inspector_(inspector) {
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) { inspector_.preview(rowAt(pointOf(event))); });
  Bind(wxEVT_LEAVE_WINDOW, [this](wxMouseEvent&) { inspector_.preview(std::nullopt); });
  Bind(wxEVT_KILL_FOCUS, [this](wxFocusEvent& event) {
    // The focus also goes when the window closes, and the controller is then not to be touched.
    CallAfter([this] { inspector_.preview(std::nullopt); });
    event.Skip();
  });
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    SetFocus();
    if (const auto row = rowAt(pointOf(event))) inspector_.suppose(*row);
  });
}

void InspectorView::update() {
  const bool isNew = ways_ != inspector_.ways() || advice_ != inspector_.advice();
  if (std::exchange(row_, inspector_.previewedRow()) == inspector_.previewedRow() && !isNew) return;
  if (isNew) {
    ways_ = inspector_.ways();
    advice_ = inspector_.advice();
    opening_ = ways_ ? ways_->statement : Text();
    rearrange();
    reveal({});
  }
  Text spoken = ways_ ? Text(opening_).then(ways_->tally).then(ways_->rest).then(advice_) : advice_;
  if (row_)
    spoken = say("{row}. Row {number} of {count}.",
                 {{"row", inspector_.rowText(*row_)}, {"number", *row_ + 1}, {"count", rowCount()}});
  setAccessibleName(this, "Column: " + spoken.plain());
  Refresh();
}

Size InspectorView::arrange(Size space) {
  textWidth_ = std::max(20.0, space.width - 2 * inspectorMargin);
  const auto heightOf = [&](const Text& text, Font font) {
    return text.empty() ? 0 : std::ceil(lettering().measure(text, font, textWidth_).height + textSize() * 0.25);
  };
  adviceTop_ = heightOf(opening_, type().body());
  tallyTop_ = adviceTop_ + heightOf(advice_, adviceFont());
  if (!ways_) return {0, tallyTop_};
  const auto cells = static_cast<double>(std::max<std::size_t>(1, ways_->table.headings.size()));
  cellWidth_ = std::clamp((textWidth_ - offerWidth()) / cells, textSize() * 1.6, textSize() * 3);
  headings_ = {inspectorMargin, tallyTop_ + heightOf(ways_->tally, type().body()),
               std::max(cellWidth_ * cells, std::min(textWidth_, cellWidth_ * cells + offerWidth())),
               std::round(textSize() * 1.55)};
  if (rowCount() == 0) return {0, headings_.y};
  return {headings_.right(), rowRect(rowCount()).y + heightOf(ways_->rest, type().body())};
}

Rect InspectorView::rowRect(std::size_t row) const {
  return headings_.moved(0, headings_.height * static_cast<double>(row + 1));
}

std::optional<std::size_t> InspectorView::rowAt(Point point) const {
  if (point.y < visible().y + headings_.height) return std::nullopt;  // The headings stay there.
  for (std::size_t row = 0; row < rowCount(); ++row) {
    if (rowRect(row).contains(point)) return row;
  }
  return std::nullopt;
}

void InspectorView::drawCells(Canvas& canvas, const std::vector<Text>& cells, const Rect& row, Font font) const {
  Rect cell{row.x, row.y, cellWidth_, row.height};
  for (const Text& text : cells) {
    canvas.text(text, cell, font, palette().text);
    cell.x += cellWidth_;
  }
}

void InspectorView::draw(Canvas& canvas, const Rect& area) {
  const Palette& colours = palette();
  canvas.paragraph(opening_, {inspectorMargin, 0}, textWidth_, type().body(), colours.text);
  canvas.paragraph(advice_, {inspectorMargin, adviceTop_}, textWidth_, adviceFont(), colours.muted);
  if (!ways_) return;
  canvas.paragraph(ways_->tally, {inspectorMargin, tallyTop_}, textWidth_, type().body(), colours.text);
  if (rowCount() == 0) return;
  for (std::size_t row = 0; row < rowCount(); ++row) {
    const Rect place = rowRect(row);
    if (!place.meets(area)) continue;
    canvas.fill({place.x, place.bottom() - 1, place.width, 1}, colours.hairline);
    if (row == row_) canvas.fill(place, colours.accentWash, 8);
    drawCells(canvas, ways_->table.rows[row].cells, place, type().body());
    const double room = place.width - cellWidth_ * static_cast<double>(ways_->table.headings.size());
    if (row == row_ && inspector_.canSuppose() && room > offerWidth() * 0.7)
      canvas.text("Suppose", {place.right() - room, place.y, room - 6, place.height}, type().strong(), colours.accent,
                  Align::right);
  }
  canvas.paragraph(ways_->rest, {inspectorMargin, rowRect(rowCount()).y + 2}, textWidth_, type().body(), colours.muted);
  const Rect headings = headings_.moved(0, std::max(0.0, visible().y - headings_.y));
  canvas.fill(headings, colours.surface);
  canvas.fill({headings.x, headings.bottom() - 1, headings.width, 1}, colours.outline);
  drawCells(canvas, ways_->table.headings, headings, type().strong());
}

bool InspectorView::onKey(const wxKeyEvent& event) {
  if (selectColumnByKey(inspector_, event)) return true;
  if (event.HasModifiers() || rowCount() == 0) return false;
  const int key = event.GetKeyCode();
  if (row_ && (key == WXK_RETURN || key == WXK_NUMPAD_ENTER || key == WXK_SPACE)) {
    inspector_.suppose(*row_);
    return true;
  }
  const auto row = rowAfterKey(event, row_, rowCount());
  if (!row) return false;
  inspector_.preview(row);
  reveal(*row == 0 ? Rect{} : rowRect(*row - 1).joined(rowRect(*row + (*row + 1 == rowCount() ? 1 : 0))));
  if (*row == 0) reveal(rowRect(0));
  return true;
}

}  // namespace alphametic::ui
