#include "ui/views/worksheet/preview_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "alphametic/puzzle/spelling.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"

namespace alphametic::ui {
namespace {

constexpr double pageGap = 10;

}  // namespace

PreviewView::PreviewView(wxWindow* parent, WorksheetEditor& editor) : DrawnView(parent, "Preview"), editor_(editor) {
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    SetFocus();
    for (std::size_t puzzle = 0; puzzle < puzzleCount(); ++puzzle) {
      if (puzzleRect(puzzle).contains(pointOf(event))) return editor_.select(puzzle);
    }
  });
}

void PreviewView::update() {
  proof_ = editor_.proof();
  rearrange();
  const std::size_t selected = editor_.selected();
  if (editor_.isBusy() || selected >= puzzleCount()) return;
  setAccessibleName(this, fmt::format("Preview. Puzzle {} of {}: {}", selected + 1, puzzleCount(),
                                      spell(editor_.puzzles()[selected].puzzle)));
  if (std::exchange(revealed_, selected) != selected) reveal(puzzleRect(selected));
}

Size PreviewView::arrange(Size space) {
  if (!proof_) return {};
  constexpr double largestScale = 1.6;
  const Booklet& booklet = proof_->sheet.booklet;
  scale_ = std::clamp((space.width - 2 * pageGap) / booklet.size.width, 0.1, largestScale);
  left_ = std::floor((space.width - booklet.size.width * scale_) / 2);
  return {0, pageRect(booklet.pages.size()).y};
}

Rect PreviewView::pageRect(std::size_t page) const {
  const Size size{std::round(proof_->sheet.booklet.size.width * scale_),
                  std::round(proof_->sheet.booklet.size.height * scale_)};
  return {left_, pageGap + static_cast<double>(page) * (size.height + pageGap), size.width, size.height};
}

Rect PreviewView::puzzleRect(std::size_t puzzle) const {
  const auto& [page, place] = proof_->sheet.placements[puzzle];
  const Rect sheet = pageRect(page);
  return Rect{sheet.x + place.x * scale_, sheet.y + (place.y - 4) * scale_, place.width * scale_, place.height * scale_}
      .inset(-8 * scale_, 0);
}

void PreviewView::draw(Canvas& canvas, const Rect& area) {
  canvas.fill(area, palette().hairline);
  if (!proof_) return canvas.text(editor_.isBusy() ? editor_.news().text : "", visible(), {15}, palette().text);
  for (std::size_t page = 0; page < proof_->sheet.booklet.pages.size(); ++page) {
    const Rect sheet = pageRect(page);
    if (!sheet.meets(area)) continue;
    canvas.fill(sheet, lightPalette.surface);
    canvas.replay(proof_->sheet.booklet.pages[page].get(), {sheet.x, sheet.y}, scale_);
  }
  if (editor_.selected() < puzzleCount()) canvas.outline(puzzleRect(editor_.selected()), lightPalette.accent, 6, 2);
  if (editor_.isBusy()) canvas.fill(area, palette().hairline, 0, 0.45);
}

bool PreviewView::onKey(const wxKeyEvent& event) {
  const auto arrow = arrowOf(event);
  if (event.GetKeyCode() == WXK_DELETE) {
    editor_.drop();
  } else if (arrow == Direction::up || arrow == Direction::down) {
    const int by = arrow == Direction::up ? -1 : 1;
    event.ShiftDown() ? editor_.move(by) : editor_.select(editor_.selected() + static_cast<std::size_t>(by));
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
