#include "ui/views/learn/contents_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

ContentsView::ContentsView(wxWindow* parent, Learn& learn) : DrawnView(parent, "Lessons"), learn_(learn) {
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    const auto hit = std::ranges::find_if(tiles_, [&](const Rect& tile) { return tile.contains(pointOf(event)); });
    if (hit != tiles_.end()) learn_.openLesson(static_cast<std::size_t>(hit - tiles_.begin()));
  });
}

void ContentsView::update() {
  rearrange();
  moveCursor(learn_.suggestedLesson().value_or(0));
}

void ContentsView::moveCursor(std::size_t index) {
  if (index >= tiles_.size()) return;
  cursor_ = index;
  const Lesson& lesson = learn_.lessons()[index];
  setAccessibleName(this, fmt::format("Lesson {}: {}. {}. {} of {} parts done.", index + 1, lesson.title,
                                      lesson.summary, learn_.progress().countIn(lesson), lesson.parts.size()));
  reveal(tiles_[index]);
  Refresh();
}

Size ContentsView::arrange(Size space) {
  const std::size_t count = learn_.lessons().size();
  const std::size_t columns = space.width > textSize() * 48 ? 2 : 1;
  perColumn_ = std::max<std::size_t>(1, (count + columns - 1) / columns);
  const auto rows = static_cast<double>(perColumn_);
  const Size tile{std::floor(space.width / static_cast<double>(columns)),
                  std::floor(std::clamp(space.height / rows, textSize() * 3.6, textSize() * 6))};
  tiles_.clear();
  for (std::size_t index = 0; index < count; ++index) {
    const std::size_t column = index / perColumn_;
    tiles_.push_back(Rect{static_cast<double>(column) * tile.width,
                          static_cast<double>(index % perColumn_) * tile.height, tile.width, tile.height}
                         .inset(4, 3));
  }
  return {0, rows * tile.height};
}

void ContentsView::drawTile(Canvas& canvas, std::size_t index) const {
  const Palette& colours = palette();
  const Lesson& lesson = learn_.lessons()[index];
  const Rect& tile = tiles_[index];
  const double size = textSize();
  const bool isFinished = learn_.progress().hasFinished(lesson);
  const bool hasCursor = index == cursor_ && HasFocus();
  canvas.box(tile, index == learn_.suggestedLesson() ? colours.accentWash : colours.surface,
             hasCursor ? colours.accent : colours.hairline, 8, hasCursor ? 2 : 1);
  const Rect badge{tile.x + size * 0.7, tile.centre().y - size, size * 2, size * 2};
  canvas.fill(badge, isFinished ? colours.good : colours.hairline, size);
  canvas.text(isFinished ? "✓" : std::to_string(index + 1), badge, bold(size),
              isFinished ? colours.onGood : colours.text);

  const double pitch = size * 0.72;
  const Rect words{badge.right() + size * 0.7, tile.centre().y - size * 1.4, tile.right() - badge.right() - size * 1.4,
                   size * 1.4};
  const double dots = pitch * static_cast<double>(lesson.parts.size());
  canvas.text(lesson.title, {words.x, words.y, words.width - dots - 4, words.height}, bold(size * 1.05), colours.text,
              Align::left);
  canvas.text(lesson.summary, words.moved(0, words.height), type().small(), colours.muted, Align::left);
  Rect dot{words.right() - dots, words.centre().y - size * 0.27, size * 0.54, size * 0.54};
  for (const Lesson::Part& part : lesson.parts) {
    learn_.progress().has(lesson, part) ? canvas.fill(dot, colours.good, size)
                                        : canvas.outline(dot, colours.outline, size);
    dot.x += pitch;
  }
}

void ContentsView::draw(Canvas& canvas, const Rect& /*area*/) {
  for (std::size_t index = 0; index < tiles_.size(); ++index) drawTile(canvas, index);
}

bool ContentsView::onKey(const wxKeyEvent& event) {
  if (tiles_.empty() || event.HasModifiers()) return false;
  const int key = event.GetKeyCode();
  if (const auto row = rowAfterKey(event, cursor_, tiles_.size())) {
    moveCursor(*row);
  } else if (const auto arrow = arrowOf(event)) {
    moveCursor(arrow == Direction::left ? cursor_ - perColumn_ : cursor_ + perColumn_);
  } else if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER || key == WXK_SPACE) {
    learn_.openLesson(cursor_);
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
