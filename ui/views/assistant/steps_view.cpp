#include "ui/views/assistant/steps_view.hpp"

#include <fmt/format.h>

#include <cmath>

#include "alphametic/base/text.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr double rowPadding = 5;

double numberWidth() { return textSize() * 2.4; }
double titleHeight() { return std::round(textSize() * 1.25); }

}  // namespace

StepsView::StepsView(wxWindow* parent, Assistant& assistant)
    : DrawnView(parent, "Steps"),
      assistant_(assistant),
      subscription_(assistant.changed.subscribe([this] { update(); })) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event); });
  Bind(wxEVT_SIZE, [this, last = wxSize()](wxSizeEvent& event) mutable {
    if (std::exchange(last, GetSize()) != GetSize()) CallAfter(&StepsView::revealCurrent);
    event.Skip();
  });
}

void StepsView::update() {
  const Timeline& timeline = assistant_.timeline();
  const auto& rows = timeline.rows();
  const auto selected = timeline.selection();
  std::string key = fmt::format("{} {} {} {}", assistant_.listingTitle(), rows.size(), selected.value_or(SIZE_MAX),
                                rows.empty() ? "" : rows.back().step->text.plain());
  if (std::exchange(shownKey_, key) == key) return;
  rearrange();
  const Timeline::Row* row = timeline.selectedRow();
  setAccessibleName(
      this, row != nullptr ? fmt::format("Step {}, {}. {}", row->number(), row->step->title(), row->step->text.plain())
                           : fmt::format("{}: {}", assistant_.listingTitle(), counted(rows.size(), "row")));
  revealCurrent();
}

void StepsView::revealCurrent() {
  const auto selected = assistant_.timeline().selection();
  if (!places_.empty())
    reveal(selected == 0 ? Rect{} : places_[std::min(selected.value_or(SIZE_MAX), places_.size() - 1)]);
}

Size StepsView::arrange(Size space) {
  constexpr std::size_t deepestIndent = 5;
  constexpr std::size_t mostMeasured = 1500;
  constexpr std::size_t mostRemembered = 20000;
  if (textHeights_.size() > mostRemembered) textHeights_.clear();
  const auto& rows = assistant_.timeline().rows();
  headingHeight_ = assistant_.listing() == Assistant::Listing::history ? 0 : textSize() * 2;
  places_.clear();
  double top = headingHeight_;
  for (const Timeline::Row& row : rows) {
    const double indent = static_cast<double>(std::min(row.path.size() - 1, deepestIndent)) * textSize() * 0.9;
    const double width = std::max(20.0, space.width - indent - numberWidth() - rowPadding);
    const auto [known, isNew] = textHeights_.try_emplace(
        std::hash<std::string>{}(row.step->text.plain()) + static_cast<std::size_t>(width + 10000 * textSize()), 0);
    if (isNew && rows.size() <= mostMeasured) {
      known->second = lettering().measure(withWholeEquations(row.step->text.plain()), {textSize()}, width).height;
    } else if (isNew) {  // Thousands of steps at once get a generous guess instead.
      known->second =
          std::ceil(static_cast<double>(countCodePoints(row.step->text.plain())) * textSize() * 0.68 / width + 0.5) *
          textSize() * 1.55;
    }
    const double height = std::ceil(titleHeight() + known->second + 2 * rowPadding);
    places_.push_back({indent, top, space.width - indent, height});
    top += height;
  }
  return {0, top};
}

void StepsView::drawRow(Canvas& canvas, const Timeline::Row& row, const Rect& place, bool isSelected) const {
  const Palette& colours = palette();
  const Step& step = *row.step;
  canvas.fill({place.x, place.bottom() - 1, place.width, 1}, colours.hairline);
  if (isSelected) canvas.box(place, colours.accentWash, colours.accent, 6, 1.5);
  if (row.path.size() > 1) canvas.fill({place.x - 5, place.y, 2, place.height}, colours.pointer);
  const Rect title{place.x + numberWidth(), place.y + rowPadding, place.width - numberWidth() - rowPadding,
                   titleHeight()};
  canvas.text(std::to_string(row.path.back() + 1), {place.x, title.y, numberWidth() - 4, title.height},
              {textSize() * 0.92}, colours.muted);
  std::string heading(step.title());
  if (!step.cases.empty()) {
    heading += " · " + counted(step.caseCount(), "case");
    canvas.text(row.isOpen ? "▼" : "▶", {place.x, title.bottom(), numberWidth() - 4, title.height}, {textSize()},
                colours.accent);
  }
  const bool standsOut = !step.technique || step.contradiction;
  canvas.text(heading, title, {textSize() * 0.88, standsOut ? Font::Face::bold : Font::Face::regular},
              step.contradiction ? colours.bad : (standsOut ? colours.accent : colours.muted), Align::left);
  canvas.paragraph(withWholeEquations(step.text.plain()), {title.x, title.bottom()}, std::max(20.0, title.width),
                   {textSize()}, colours.text);
}

void StepsView::draw(Canvas& canvas, const Rect& area) {
  const auto& rows = assistant_.timeline().rows();
  if (rows.size() != places_.size()) return;
  if (headingHeight_ > 0)
    canvas.text(assistant_.listingTitle(), {6, 0, visible().width - 12, headingHeight_}, bold(textSize()),
                palette().accent, Align::left);
  const auto selected = assistant_.timeline().selection();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (places_[row].inset(-6, 0).meets(area)) drawRow(canvas, rows[row], places_[row], row == selected);
  }
}

wxPoint StepsView::pointOfRow(std::size_t row) {
  reveal(places_[row]);
  return onScreen({places_[row].centre().x, places_[row].y + titleHeight()});
}

void StepsView::click(const wxMouseEvent& event) {
  SetFocus();
  const Point point = pointOf(event);
  const auto hit =
      std::find_if(places_.begin(), places_.end(), [&](const Rect& place) { return place.contains(point); });
  if (hit == places_.end()) return;
  const auto row = static_cast<std::size_t>(hit - places_.begin());
  const Timeline::Row& clicked = assistant_.timeline().rows()[row];
  const bool isAgain = row == assistant_.timeline().selection();
  if (!clicked.step->cases.empty() && (isAgain || point.x < hit->x + numberWidth()))
    return assistant_.setRowOpen(row, !clicked.isOpen);
  const bool letsGo = isAgain && !event.ButtonDClick() && assistant_.listing() == Assistant::Listing::history;
  assistant_.selectRow(letsGo ? std::nullopt : std::optional(row));
}

void StepsView::foldOrLeave(std::size_t row) {
  const auto& rows = assistant_.timeline().rows();
  if (rows[row].isOpen) return assistant_.setRowOpen(row, false);
  const std::size_t depth = rows[row].path.size();
  while (depth > 1 && rows[row].path.size() >= depth) --row;
  assistant_.selectRow(row);
}

bool StepsView::onKey(const wxKeyEvent& event) {
  const auto& rows = assistant_.timeline().rows();
  if (rows.empty() || event.HasModifiers()) return false;
  const auto selected = assistant_.timeline().selection();
  const std::size_t last = rows.size() - 1;
  const int key = event.GetKeyCode();
  const auto arrow = arrowOf(event);
  if (key == WXK_HOME || key == WXK_END || (arrow && !selected)) {
    assistant_.selectRow(key == WXK_HOME ? 0 : last);
  } else if (!selected || (!arrow && key != WXK_SPACE && key != WXK_RETURN)) {
    return false;
  } else if (arrow == Direction::up || arrow == Direction::down) {
    assistant_.selectRow(arrow == Direction::up ? std::max<std::size_t>(*selected, 1) - 1
                                                : std::min(*selected + 1, last));
  } else if (arrow == Direction::left) {
    foldOrLeave(*selected);
  } else if (!rows[*selected].step->cases.empty()) {
    assistant_.setRowOpen(*selected, arrow || !rows[*selected].isOpen);
  }
  return true;
}

}  // namespace alphametic::ui
