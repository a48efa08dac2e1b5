#include "ui/views/board/board_panel.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/views/board/candidate_layout.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

BoardPanel::BoardPanel(wxWindow* parent, BoardSource& source) : wxPanel(parent), source_(source) {
  SetThemeEnabled(false);
  SetMinSize({100, 100});
  Bind(wxEVT_SIZE, [this](wxSizeEvent&) { Layout(); });
  // A zoom changes no size, but repaints everything.
  Bind(wxEVT_PAINT, [this, last = textSize()](wxPaintEvent& event) mutable {
    if (std::exchange(last, textSize()) != textSize()) CallAfter([this] { Layout(); });
    event.Skip();
  });
}

void BoardPanel::hold(Parts parts) {
  parts_ = std::move(parts);
  subscription_ = source_.puzzleChanged.subscribe([this] { Layout(); });
  Layout();
}

void BoardPanel::showTable(bool isShown) {
  parts_.table->Show(isShown);
  Layout();
}

BoardPanel::Places BoardPanel::stacked(Size whole, Size conditions) const {
  const double size = textSize();
  const auto rows = static_cast<double>(source_.structure().letters.size() + 1);
  const bool hasFigure = !source_.paper().lines.empty();
  const double aside = hasFigure ? std::min(conditions.width, whole.width * 0.38) : whole.width;
  double table =
      rows * std::clamp(whole.height * 0.52 / std::max(rows, 9.0), size * CandidateLayout::lowestRow, size * 2.8);
  if (rows == 1) table = std::max(table, size * 2.6);
  table = std::min(table + 2, whole.height * 0.66);
  // Height that a wide figure cannot use goes to the candidates.
  const double unit = hasFigure ? parts_.sum->unitIn({whole.width - aside, whole.height - table}) : 0;
  while (hasFigure && table < rows * size * CandidateLayout::highestRow && table < whole.height * 0.6 &&
         parts_.sum->unitIn({whole.width - aside, whole.height - table - 3 * size}) >= unit)
    table += size;
  const double top = whole.height - (parts_.table->IsShown() ? table : 0);
  const Rect rest{0, top, whole.width, table};
  const double under = std::min(conditions.height, top / 2);
  if (hasFigure && parts_.sum->unitIn({whole.width, top - under}) > parts_.sum->unitIn({whole.width - aside, top})) {
    const double width = std::min(whole.width, conditions.width + size);
    return {{0, 0, whole.width, top - under}, rest, {(whole.width - width) / 2, top - under, width, under}};
  }
  return {{0, 0, whole.width - aside, top}, rest, {whole.width - aside, 0, aside, top}};
}

BoardPanel::Places BoardPanel::sideBySide(Size whole, Size conditions) const {
  const double right =
      std::max(CandidateLayout::leastWidth(source_.structure().base(), textSize()) + 4, whole.width * 0.52);
  const double left = std::max(0.0, whole.width - right);
  const double top = std::min(conditions.height, whole.height * 0.4);
  return {{0, 0, left, whole.height}, {left, top, right, whole.height - top}, {left, 0, right, top}};
}

bool BoardPanel::Layout() {
  const Size whole{static_cast<double>(GetClientSize().x), static_cast<double>(GetClientSize().y)};
  if (parts_.sum == nullptr || !source_.hasPuzzle() || whole.width < 60 || whole.height < 60) return true;
  const Size conditions = parts_.conditionsSize ? parts_.conditionsSize() : Size{};
  const bool hasFigure = !source_.paper().lines.empty();
  Places places = stacked(whole, conditions);
  if (hasFigure && parts_.table->IsShown() && !source_.structure().letters.empty()) {
    const Places other = sideBySide(whole, conditions);
    const auto unitOf = [&](const Places& some) { return parts_.sum->unitIn({some.sum.width, some.sum.height}); };
    if (unitOf(other) > unitOf(places) * 1.15) places = other;
  }
  const auto put = [&](wxWindow* part, const Rect& place, bool isShown) {
    if (!isShown && part->HasFocus()) parts_.table->SetFocus();
    part->Show(isShown);
    if (isShown)
      part->SetSize(static_cast<int>(place.x), static_cast<int>(place.y), std::max(40, static_cast<int>(place.width)),
                    std::max(20, static_cast<int>(place.height)));
  };
  put(parts_.sum, places.sum, hasFigure);
  if (parts_.table->IsShown()) put(parts_.table, places.table, true);
  if (parts_.conditions != nullptr) put(parts_.conditions, places.conditions, conditions.width > 0);
  return true;
}

}  // namespace alphametic::ui
