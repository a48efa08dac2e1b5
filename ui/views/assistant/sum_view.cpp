#include "ui/views/assistant/sum_view.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "ui/views/assistant/inspector_view.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {

SumView::SumView(wxWindow* parent, Assistant& assistant) : SumDrawing(parent, assistant), assistant_(assistant) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_RIGHT_DOWN})
    Bind(type, [this](wxMouseEvent& event) { click(event); });
  selecting_ = assistant.changed.subscribe([this] { followSelection(); });
  observePuzzle();
}

void SumView::click(const wxMouseEvent& event) {
  if (!assistant_.hasPuzzle()) return;
  const Point point = pointOf(event);
  const bool addsColumn = event.ShiftDown() || event.ControlDown();
  const auto variable = variableAt(point);
  if (variable && !addsColumn && !assistant_.work.awaitsGrounds()) {
    if (const auto slot = carrySlotAt(point); slot && !slot->isRange)
      return event.LeftDown() ? assistant_.moves.press({UserMove::Kind::select, *variable, slot->value})
                              : assistant_.marks.toggle(*variable, slot->value);
    // The first click on a blank or a carry is for its digits, and the next for its column.
    if (!assistant_.structure().isLetter(*variable) && assistant_.inHand() != variable) return picked.notify(*variable);
  }
  if (!event.LeftDown()) return;
  std::vector<std::size_t> under;
  const auto line = lineAt(point);
  for (std::size_t column = 0; line && column < assistant_.structure().columns.size(); ++column) {
    if (const auto band = bandOn(*line, column); band && band->contains(point)) under.push_back(column);
  }
  if (!under.empty() && assistant_.work.awaitsGrounds()) return assistant_.practice.giveGrounds({.columns = under});
  assistant_.inspector.pick(under, addsColumn);
  if (variable) picked.notify(*variable);
}

bool SumView::onKey(const wxKeyEvent& event) { return selectColumnByKey(assistant_.inspector, event); }

void SumView::followSelection() {
  const auto columns = assistant_.framedColumns();
  if (std::ranges::equal(columns, selection_)) return;
  selection_.assign(columns.begin(), columns.end());
  Refresh();
  for (std::size_t line = paper().lines.size(); !selection_.empty() && line-- > 0;) {
    if (const auto band = bandOn(line, selection_.back())) return reveal(*band);
  }
}

}  // namespace alphametic::ui
