#include "ui/views/assistant/steps_view.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <utility>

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

Font titleFont(const Step& step) {
  return {textSize() * 0.88, !step.technique || step.contradiction ? Font::Face::bold : Font::Face::regular};
}

/// Only the selected row's is a link, so that a click to select a row never leaves the screen.
Text titleOf(const StepList::Row& row, bool isSelected) {
  return linked(row.title(), isSelected ? row.step->idea() : std::nullopt);
}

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

std::span<const StepList::Row> StepsView::rows() const {
  return assistant_.hasPuzzle() ? std::span(assistant_.steps.list()->rows()) : std::span<const StepList::Row>();
}

std::optional<std::size_t> StepsView::selection() const {
  return assistant_.work.listing() != nullptr ? std::optional(assistant_.work.listing()->row) : std::nullopt;
}

void StepsView::update() {
  const std::tuple now{rows().empty() ? nullptr : rows().back().step, rows().size(), selection()};
  if (std::exchange(arranged_, now) == now) return;
  rearrange();
  const Text spoken = selection() ? assistant_.work.listing()->selected().spoken()
                                  : say("Steps so far: {rows}", {{"rows", counted(rows().size(), "row")}});
  setAccessibleName(this, spoken.plain());
  revealCurrent();
}

void StepsView::revealCurrent() {
  const auto selected = selection();
  if (!places_.empty())
    reveal(selected == 0 ? Rect{} : places_[std::min(selected.value_or(SIZE_MAX), places_.size() - 1)]);
}

Size StepsView::arrange(Size space) {
  constexpr std::size_t deepestIndent = 5;
  constexpr std::size_t mostMeasured = 1500;
  constexpr std::size_t mostRemembered = 20000;
  if (textHeights_.size() > mostRemembered) textHeights_.clear();
  headingHeight_ = assistant_.work.listed() == Listed::history ? 0 : textSize() * 2;
  places_.clear();
  double top = headingHeight_;
  for (const StepList::Row& row : rows()) {
    const double indent = static_cast<double>(std::min(row.path.size() - 1, deepestIndent)) * textSize() * 0.9;
    const double width = std::max(20.0, space.width - indent - numberWidth() - rowPadding);
    const std::string text = row.step->text.plain();
    const auto [known, isNew] =
        textHeights_.try_emplace(std::hash<std::string>{}(text) + static_cast<std::size_t>(width + 10000 * textSize()));
    if (isNew && rows().size() <= mostMeasured) {
      known->second = lettering().measure(row.step->text, {textSize()}, width).height;
    } else if (isNew) {  // Thousands of steps at once get a generous guess instead.
      const double lines = std::ceil(static_cast<double>(countCodePoints(text)) * textSize() * 0.68 / width + 0.5);
      known->second = lines * textSize() * 1.55;
    }
    const double height = std::ceil(titleHeight() + known->second + 2 * rowPadding);
    places_.push_back({indent, top, space.width - indent, height});
    top += height;
  }
  return {0, top};
}

void StepsView::drawRow(Canvas& canvas, const StepList::Row& row, const Rect& place, bool isSelected) const {
  const Palette& colours = palette();
  const Step& step = *row.step;
  canvas.fill({place.x, place.bottom() - 1, place.width, 1}, colours.hairline);
  if (isSelected) canvas.box(place, colours.accentWash, colours.accent, 6, 1.5);
  if (row.path.size() > 1) canvas.fill({place.x - 5, place.y, 2, place.height}, colours.pointer);
  const Rect title{place.x + numberWidth(), place.y + rowPadding, place.width - numberWidth() - rowPadding,
                   titleHeight()};
  canvas.text(std::to_string(row.path.back() + 1), {place.x, title.y, numberWidth() - 4, title.height},
              {textSize() * 0.92}, colours.muted);
  Text heading = titleOf(row, isSelected);
  if (row.isSupposed) {
    constexpr double dash = 7;
    for (int at = 0; at * dash < place.height - 3; ++at)
      canvas.fill({place.x + 1, place.y + at * dash, 3, dash - 3}, colours.warning);
    if (step.supposes.empty()) heading += " · supposed";
  }
  if (!step.cases.empty()) {
    heading += " · " + counted(step.caseCount(), "case");
    canvas.text(row.isOpen ? "▼" : "▶", {place.x, title.bottom(), numberWidth() - 4, title.height}, {textSize()},
                colours.accent);
  }
  const bool standsOut = !step.technique || step.contradiction;
  canvas.text(heading, title, titleFont(step),
              step.contradiction ? colours.bad : (standsOut ? colours.accent : colours.muted), Align::left);
  canvas.paragraph(step.text, {title.x, title.bottom()}, std::max(20.0, title.width), {textSize()}, colours.text);
}

void StepsView::draw(Canvas& canvas, const Rect& area) {
  if (rows().size() != places_.size()) return;
  if (assistant_.work.listed() != Listed::history)
    canvas.text(assistant_.work.listing()->title(), {6, 0, visible().width - 12, headingHeight_}, bold(textSize()),
                palette().accent, Align::left);
  for (std::size_t row = 0; row < places_.size(); ++row) {
    if (places_[row].inset(-6, 0).meets(area)) drawRow(canvas, rows()[row], places_[row], row == selection());
  }
}

std::optional<Technique> StepsView::linkAt(Point point) const {
  const auto row = selection();
  if (!row || *row >= places_.size()) return std::nullopt;
  const Rect& place = places_[*row];
  return lettering().linkAt(titleOf(rows()[*row], true), titleFont(*rows()[*row].step), 0,
                            {point.x - place.x - numberWidth(), point.y - place.y - rowPadding});
}

void StepsView::click(const wxMouseEvent& event) {
  SetFocus();
  const Point point = pointOf(event);
  const auto hit = std::ranges::find_if(places_, [&](const Rect& place) { return place.contains(point); });
  if (hit == places_.end()) return;
  const auto row = static_cast<std::size_t>(hit - places_.begin());
  const StepList::Row& clicked = rows()[row];
  const bool isAgain = row == selection();
  if (!clicked.step->cases.empty() && (isAgain || point.x < hit->x + numberWidth()))
    return assistant_.steps.setRowOpen(row, !clicked.isOpen);
  const bool letsGo = isAgain && !event.ButtonDClick() && assistant_.work.listed() == Listed::history;
  letsGo ? assistant_.work.backToNow() : assistant_.steps.selectRow(row);
}

void StepsView::foldOrLeave(std::size_t row) {
  if (rows()[row].isOpen) return assistant_.steps.setRowOpen(row, false);
  const std::size_t depth = rows()[row].path.size();
  while (depth > 1 && rows()[row].path.size() >= depth) --row;
  assistant_.steps.selectRow(row);
}

bool StepsView::onKey(const wxKeyEvent& event) {
  if (rows().empty() || event.HasModifiers()) return false;
  const auto selected = selection();
  const std::size_t last = rows().size() - 1;
  const int key = event.GetKeyCode();
  const auto arrow = arrowOf(event);
  if (key == WXK_HOME || key == WXK_END || (arrow && !selected)) {
    assistant_.steps.selectRow(key == WXK_HOME ? 0 : last);
  } else if (!selected || (!arrow && key != WXK_SPACE && key != WXK_RETURN)) {
    return false;
  } else if (arrow == Direction::up || arrow == Direction::down) {
    assistant_.steps.selectRow(arrow == Direction::up ? std::max<std::size_t>(*selected, 1) - 1
                                                      : std::min(*selected + 1, last));
  } else if (arrow == Direction::left) {
    foldOrLeave(*selected);
  } else if (!rows()[*selected].step->cases.empty()) {
    assistant_.steps.setRowOpen(*selected, arrow || !rows()[*selected].isOpen);
  }
  return true;
}

}  // namespace alphametic::ui
