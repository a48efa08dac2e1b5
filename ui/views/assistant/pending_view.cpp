#include "ui/views/assistant/pending_view.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "alphametic/techniques/step.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr double lookPadding = 4;
double lookIndent() { return textSize() * 1.6; }
double lookTitleHeight() { return std::round(textSize() * 1.3); }
Font lookFont() { return type().small(); }

}  // namespace

PendingView::PendingView(wxWindow* parent, PendingLooks& looks) : DrawnView(parent, "Looks"), looks_(looks) {
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    SetFocus();
    const auto hit = std::ranges::find_if(places_, [&](const Rect& place) { return place.contains(pointOf(event)); });
    const auto item = static_cast<std::size_t>(hit - places_.begin());
    looks_.select(item == selected_ ? std::nullopt : std::optional(item));
  });
}

Text PendingView::textOf(std::size_t item) const {
  const AgendaItem& look = (*items_)[item];
  return item == selected_ ? joined({look.text(), infoOf(look.technique).summary}, "\n") : look.text();
}

Text PendingView::nameOf(std::size_t item) const {
  const Technique technique = (*items_)[item].technique;
  return linked(infoOf(technique).name, item == selected_ ? std::optional(technique) : std::nullopt);
}

std::optional<Technique> PendingView::linkAt(Point point) const {
  if (!selected_ || *selected_ >= places_.size()) return std::nullopt;
  return lettering().linkAt(nameOf(*selected_), type().strong(), 0,
                            {point.x - lookPadding - lookIndent(), point.y - places_[*selected_].y - lookPadding});
}

void PendingView::update() {
  if (items_ == looks_.items() && selected_ == looks_.selected() && summary_ == looks_.summary()) return;
  items_ = looks_.items();
  selected_ = looks_.selected();
  summary_ = looks_.summary();
  rearrange();
  reveal(selected_ ? places_[*selected_] : Rect{});
  const Text spoken = selected_ ? say("{name}. {text}", {{"name", infoOf((*items_)[*selected_].technique).name},
                                                         {"text", textOf(*selected_)}})
                                : summary_;
  setAccessibleName(this, "Pending: " + spoken.plain());
}

Size PendingView::arrange(Size space) {
  width_ = std::max(60.0, space.width - 2 * lookPadding);
  double top = std::ceil(lettering().measure(summary_, lookFont(), width_).height) + lookPadding;
  places_.clear();
  for (std::size_t item = 0; items_ && item < items_->size(); ++item) {
    const double text = lettering().measure(textOf(item), lookFont(), width_ - lookIndent()).height;
    top =
        places_.emplace_back(Rect{0, top, space.width, std::ceil(lookTitleHeight() + text + 2 * lookPadding)}).bottom();
  }
  return {0, top};
}

void PendingView::draw(Canvas& canvas, const Rect& area) {
  const Palette& colours = palette();
  canvas.paragraph(summary_, {lookPadding, 0}, width_, lookFont(), colours.text);
  for (std::size_t item = 0; item < places_.size(); ++item) {
    const Rect& place = places_[item];
    if (!place.meets(area)) continue;
    const AgendaItem& look = (*items_)[item];
    const bool finds = look.outcome == AgendaItem::Outcome::finds;
    const Colour ink = finds ? colours.text : colours.muted;
    canvas.fill({place.x, place.y, place.width, 1}, colours.hairline);
    if (item == selected_) canvas.fill(place, colours.accentWash, 8);
    const Rect title{lookPadding + lookIndent(), place.y + lookPadding, width_ - lookIndent(), lookTitleHeight()};
    canvas.text(finds ? "●" : "○", {lookPadding, title.y, lookIndent() - 4, title.height}, type().body(),
                finds ? colours.accent : colours.muted);
    canvas.text(nameOf(item), title, finds ? type().strong() : Font{textSize()}, ink, Align::left);
    canvas.paragraph(textOf(item), {title.x, title.bottom()}, title.width, lookFont(), ink);
  }
}

bool PendingView::onKey(const wxKeyEvent& event) {
  const auto item =
      places_.empty() || event.HasModifiers() ? std::nullopt : rowAfterKey(event, selected_, places_.size());
  if (item) looks_.select(item);
  return item.has_value();
}

}  // namespace alphametic::ui
