#include "ui/views/play/coach_view.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

CoachView::CoachView(wxWindow* parent) : DrawnView(parent, "Message") { setBare(); }

void CoachView::show(Text text, Tone tone) {
  if (text == text_ && tone == tone_) return;
  text_ = std::move(text);
  tone_ = tone;
  SetLabel(toWx(text_.plain()));
  setAccessibleName(this, text_.plain());
  Refresh();
}

void CoachView::draw(Canvas& canvas, const Rect& /*area*/) {
  const Palette& colours = palette();
  const Rect box = visible().inset(std::max(0.0, (visible().width - textSize() * 54) / 2), 0);
  const std::array edges{colours.hairline, colours.accent, colours.good, colours.warning, colours.bad};
  canvas.box(box, colours.surface, edges[static_cast<std::size_t>(tone_)], 11);
  const Rect room = box.inset(textSize(), 3);
  Font font{textSize() * 1.2};
  while (font.size > 9 && lettering().measure(text_, font, room.width).height > room.height) font.size -= 0.5;
  // Only a win has several lines of its own, and each is centred.
  std::vector<Text> lines(1);
  for (const Span& span : text_.spans)
    span.text == "\n" ? void(lines.emplace_back()) : lines.back().spans.push_back(span);
  double top = room.centre().y - lettering().measure(text_, font, room.width).height / 2;
  for (const Text& line : lines) {
    const double left = room.centre().x - lettering().measure(line, font, room.width).width / 2;
    top += canvas.paragraph(line, {left, top}, room.width, font, tone_ == Tone::plain ? colours.muted : colours.text) +
           font.size * 0.18;
  }
}

}  // namespace alphametic::ui
