#include "ui/views/assistant/sum_view.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/views/assistant/inspector_view.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {

SumView::SumView(wxWindow* parent, Assistant& assistant) : SumDrawing(parent, assistant), assistant_(assistant) {
  Bind(wxEVT_LEFT_DOWN,
       [this](wxMouseEvent& event) { click(pointOf(event), event.ShiftDown() || event.ControlDown()); });
  selecting_ = assistant.changed.subscribe([this] { followSelection(); });
  observePuzzle();
}

void SumView::click(Point point, bool addsColumn) {
  if (!assistant_.hasPuzzle()) return;
  std::vector<std::size_t> under;
  const auto line = lineAt(point);
  for (std::size_t column = 0; line && column < assistant_.structure().columns.size(); ++column) {
    if (const auto band = bandOn(*line, column); band && band->contains(point)) under.push_back(column);
  }
  if (!under.empty() && assistant_.work.awaitsGrounds()) return assistant_.practice.giveGrounds({.columns = under});
  assistant_.inspector.pick(under, addsColumn);
  if (const auto variable = variableAt(point)) picked.notify(*variable);
}

bool SumView::onKey(const wxKeyEvent& event) { return selectColumnByKey(assistant_.inspector, event); }

void SumView::followSelection() {
  const auto columns = assistant_.inspector.isOpen() ? assistant_.inspector.columns() : assistant_.pending.litColumns();
  if (std::ranges::equal(columns, selection_)) return;
  selection_.assign(columns.begin(), columns.end());
  Refresh();
  for (std::size_t line = paper().lines.size(); !selection_.empty() && line-- > 0;) {
    if (const auto band = bandOn(line, selection_.back())) return reveal(*band);
  }
}

void SumView::drawSelection(Canvas& canvas) const {
  for (const std::size_t column : selection_) {
    if (column >= assistant_.structure().columns.size()) continue;
    // In a long multiplication a column is in several pieces, each of which gets a frame.
    std::vector<Rect> pieces;
    for (std::size_t line = 0; line < paper().lines.size(); ++line) {
      const auto band = bandOn(line, column);
      if (!band) continue;
      const bool goesOn = !pieces.empty() && std::abs(pieces.back().x - band->x) < 1 &&
                          band->y - pieces.back().bottom() < grid().unit() / 2;
      if (goesOn) {
        pieces.back() = pieces.back().joined(*band);
      } else {
        pieces.push_back(*band);
      }
    }
    for (const Rect& piece : pieces) canvas.outline(piece, palette().accent, grid().unit() * 0.12, 2);
  }
}

void SumView::draw(Canvas& canvas, const Rect& area) {
  SumDrawing::draw(canvas, area);
  if (assistant_.hasPuzzle()) drawSelection(canvas);
}

}  // namespace alphametic::ui
