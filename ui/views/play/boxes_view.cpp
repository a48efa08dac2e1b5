#include "ui/views/play/boxes_view.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/desktop.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/play/confetti.hpp"

namespace alphametic::ui {
namespace {

using LineKind = Paper::Line::Kind;

constexpr double columnReach = 6;   ///< A lit column reaches beyond the tiles.
constexpr double underTile = 0.56;  ///< In sides of a tile.

Colour letterColour(Variable letter) { return palette().letters[indexOf(letter) % palette().letters.size()]; }

/// Spaced out, so that 2 and 3 do not read as 23, and on two lines if there are many. Those that are `taken` are faint
/// and struck through.
void drawMarks(Canvas& canvas, const Candidates& marks, const Candidates& taken, const Rect& place, double size) {
  constexpr int mostOnOneLine = 4;
  const int lineCount = marks.size() > mostOnOneLine ? 2 : 1;
  const int perLine = (marks.size() + lineCount - 1) / lineCount;
  const Size cell{std::min(size * 0.95, place.width / perLine), place.height / lineCount};
  int drawn = 0;
  for (const int digit : marks) {
    const int line = drawn / perLine;
    const Rect placement{place.centre().x + (drawn++ % perLine - perLine / 2.0) * cell.width,
                         place.y + line * cell.height, cell.width, cell.height};
    canvas.text(digit, placement, {std::min(size, cell.height)},
                taken.contains(digit) ? palette().outline : palette().text);
    if (taken.contains(digit))
      canvas.line({placement.x, placement.centre().y + size / 3}, {placement.right(), placement.centre().y - size / 3},
                  palette().outline);
  }
}

}  // namespace

BoxesView::BoxesView(wxWindow* parent, Play& play) : DrawnView(parent, "Board"), play_(play) {
  setBare();
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event); });
  confettiTimer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
    if (static_cast<double>(sinceWin_.Time()) / 1000 > confettiSeconds) confettiTimer_.Stop();
    Refresh();
  });
  subscriptions_.push_back(play.changed.subscribe([this] { update(); }));
  subscriptions_.push_back(play.dealt.subscribe([this] {
    confettiTimer_.Stop();
    cursor_ = 0;
    rearrange();
  }));
  subscriptions_.push_back(play.won.subscribe([this] {
    constexpr int millisecondsPerFrame = 20;
    sinceWin_.Start();
    if (!play_.settings().reduceMotion && desktopAllowsMotion()) confettiTimer_.Start(millisecondsPerFrame);
  }));
  rearrange();
  update();
}

void BoxesView::update() {
  const auto selected = play_.selected();
  if (selected && boxes_[cursor_].mark.variable != selected && !showsCursor_) {
    const auto found = std::ranges::find(boxes_, selected, [](const Box& box) { return box.mark.variable; });
    cursor_ = static_cast<std::size_t>(found - boxes_.begin()) % boxes_.size();
  }
  if (!showsCursor_) setAccessibleName(this, play_.description());
  Refresh();
}

Size BoxesView::arrange(Size space) {
  paper_ = layOut(play_.run().model()->structure());
  grid_ = PaperGrid(paper_, {space.width, space.height - 2 * columnReach}, 20, 130,
                    playRuling(play_.run().puzzle().letterCount() > 0));
  boxes_.clear();
  for (std::size_t line = 0; line < paper_.lines.size(); ++line) {
    const bool isCarry = paper_.lines[line].kind == LineKind::carries;
    for (const Paper::Mark& mark : paper_.lines[line].marks) {
      const Rect cell = grid_.cell(line, mark.place).moved(0, columnReach);
      boxes_.push_back({mark, line, isCarry, isCarry ? cell.inset(cell.width * 0.2, 1) : grid_.tileIn(cell)});
    }
  }
  cursor_ = std::min(cursor_, boxes_.size() - 1);
  return grid_.size();
}

Rect BoxesView::columnRect(int number) const {
  const Rect top = grid_.cell(0, number - 1);
  return {top.x, top.y, top.width, grid_.line(paper_.lines.size() - 1).bottom() - top.y + columnReach};
}

void BoxesView::drawPencilMarks(Canvas& canvas, Variable variable, const Rect& place) const {
  const Run& run = play_.run();
  Candidates taken;
  for (int digit = 0; digit <= 9 && run.model()->structure().isLetter(variable); ++digit) {
    if (run.holderOf(digit)) taken.insert(digit);
  }
  drawMarks(canvas, Candidates::fromBits(run.state().pencilMarks[indexOf(variable)]), taken, place,
            std::max(grid_.unit() * 0.27, 11.0));
}

void BoxesView::drawUnderLetter(Canvas& canvas, const Box& box, Variable letter) const {
  const double unit = grid_.unit();
  const RunState& state = play_.run().state();
  const Rect under{box.rect.x, box.rect.bottom(), unit, unit * underTile};
  if (const auto digit = state.letters[indexOf(letter)].digit) {
    canvas.text(*digit, under, bold(unit * 0.48), letterColour(letter));
  } else if (play_.showsPencilMarks() && state.pencilMarks[indexOf(letter)] != 0) {
    drawPencilMarks(canvas, letter, under);
  } else {
    canvas.fill({under.centre().x - unit * 0.11, std::round(under.centre().y), unit * 0.22,
                 std::max(2.0, std::round(unit / 24))},
                palette().outline);
  }
}

void BoxesView::drawBadges(Canvas& canvas, const Box& box, const RunState::Letter& entry) const {
  const double unit = grid_.unit();
  if (entry.mustChange) {
    const Rect badge{box.rect.right() - unit * 0.26, box.rect.y - unit * 0.06, unit * 0.32, unit * 0.32};
    canvas.fill(badge, palette().bad, unit);
    canvas.text("!", badge, bold(unit * 0.24), palette().surface);
  }
  if (!entry.locked) return;
  const Rect padlock{box.rect.right() - unit * 0.22, box.rect.bottom() - unit * 0.19, unit * 0.14, unit * 0.11};
  canvas.outline({padlock.x + unit * 0.02, padlock.y - unit * 0.08, unit * 0.1, unit * 0.15}, palette().muted,
                 unit * 0.05, std::max(1.0, unit / 50));
  canvas.fill(padlock, palette().muted, unit * 0.02);
}

void BoxesView::drawLetter(Canvas& canvas, const Box& box) const {
  const Palette& colours = palette();
  const double unit = grid_.unit();
  const Font font = bold(unit * 0.56);
  const auto variable = box.mark.variable;
  if (!variable) return canvas.text(box.mark.text, box.rect, font, colours.text);
  const Run& run = play_.run();
  const RunState::Letter& entry = run.state().letters[indexOf(*variable)];
  const Colour inside = run.isWon() ? colours.goodWash : (entry.mustChange ? colours.badWash : colours.surface);
  canvas.box(box.rect, inside, box.mark.isBlank ? colours.outline : colours.hairline, unit * 0.17);
  // With nothing selected, a lighter ring shows where a digit would go.
  const bool isMarked =
      variable == play_.selected() || (box.mark.isBlank && play_.coach().pointedAt() == indexOf(*variable));
  const bool isNext = !play_.selected() && !play_.isPencilling() && run.nextLetter() == indexOf(*variable);
  if (!run.isWon() && (isMarked || isNext))
    canvas.outline(box.rect, colours.accent, unit * 0.17, isMarked ? std::max(3.0, unit / 20) : 1.5);
  if (!box.mark.isBlank) {
    canvas.text(box.mark.text, box.rect, font, letterColour(*variable));
    drawUnderLetter(canvas, box, *variable);
  } else if (entry.digit) {
    canvas.text(*entry.digit, box.rect, font, colours.accent);
  } else if (play_.showsPencilMarks()) {
    drawPencilMarks(canvas, *variable, box.rect.inset(2, unit * 0.2));
  }
  drawBadges(canvas, box, entry);
}

void BoxesView::drawCarry(Canvas& canvas, const Box& box, const PlayPosition& position) const {
  const Variable carry = box.mark.variable.value_or(Variable{});
  const bool hasBox = play_.showsPencilMarks() && !play_.run().isWon();
  if (hasBox) {
    const bool isSelected = carry == play_.selected();
    canvas.box(box.rect, palette().surface, isSelected ? palette().accent : palette().outline, grid_.unit() * 0.1,
               isSelected ? 3 : 1);
  }
  if (hasBox && play_.run().state().pencilMarks[indexOf(carry)] != 0)
    return drawPencilMarks(canvas, carry, box.rect.inset(2, 0));
  if (const int value = position.carries[position.structure->columnEnteredBy(carry)].value_or(0); value > 0)
    canvas.text(value, box.rect, {std::max(grid_.unit() * 0.32, 11.0)}, palette().muted);
}

void BoxesView::draw(Canvas& canvas, const Rect& /*area*/) {
  if (boxes_.empty()) return;
  const Palette& colours = palette();
  const double unit = grid_.unit();
  const auto light = [&](int number, bool isFalse) {
    canvas.box(columnRect(number), isFalse ? colours.badWash : colours.accentWash,
               isFalse ? colours.bad : colours.accent, unit * 0.2);
  };
  if (const Guidance* guidance = play_.run().isWon() ? nullptr : play_.coach().shown()) {
    for (const std::size_t column : guidance->columns) light(static_cast<int>(column) + 1, guidance->isMistake);
  } else {
    for (const int number : play_.markedColumns()) light(number, true);
  }

  const PlayPosition position(play_.run().model()->structure(), play_.run().placed());
  const bool showsCarries =
      play_.showsPencilMarks() || std::ranges::any_of(position.carries, [](auto carry) { return carry > 0; });
  for (std::size_t index = 0; index < paper_.lines.size(); ++index) {
    if (showsCarries || paper_.lines[index].kind != LineKind::carries)
      grid_.drawFrame(canvas, paper_.lines[index], index, {0, columnReach}, colours);
  }
  for (const Box& box : boxes_) box.isCarry ? drawCarry(canvas, box, position) : drawLetter(canvas, box);
  if (showsCursor_ && HasFocus())
    canvas.outline(boxes_[cursor_].rect.inset(-unit * 0.07), colours.accent, unit * 0.2, 3);
  if (play_.isPaused()) canvas.fill(visible(), colours.window, 0, 0.88);
  if (confettiTimer_.IsRunning())
    drawConfetti(canvas, visible(), static_cast<double>(sinceWin_.Time()) / 1000, colours);
}

void BoxesView::click(const wxMouseEvent& event) {
  if (play_.isPaused() || play_.run().isWon()) return;
  SetFocus();
  showsCursor_ = false;
  const auto hit = std::ranges::find_if(boxes_, [point = pointOf(event)](const Box& box) {
    return Rect{box.rect.x, box.rect.y, box.rect.width,
                box.rect.height * (box.isCarry || box.mark.isBlank ? 1 : 1 + underTile)}
        .contains(point);
  });
  if (hit == boxes_.end()) return play_.select(std::nullopt);
  cursor_ = static_cast<std::size_t>(hit - boxes_.begin());
  pressCursor();
}

bool BoxesView::moveCursor(Direction direction) {
  const Box& from = boxes_[cursor_];
  const bool forwards = direction == Direction::right || direction == Direction::down;
  const bool vertical = direction == Direction::up || direction == Direction::down;
  std::optional<std::size_t> best;
  for (std::size_t index = cursor_; forwards ? ++index < boxes_.size() : index-- > 0;) {
    const Box& box = boxes_[index];
    if (!box.mark.variable || (box.isCarry && !play_.showsPencilMarks()) || (vertical && box.line == from.line))
      continue;
    if (best && (!vertical || box.line != boxes_[*best].line)) break;
    if (!best || std::abs(box.mark.place - from.mark.place) < std::abs(boxes_[*best].mark.place - from.mark.place))
      best = index;
  }
  cursor_ = best.value_or(cursor_);
  if (showsCursor_) setAccessibleName(this, "On " + boxes_[cursor_].mark.text + ". " + play_.description());
  Refresh();
  return best.has_value();
}

void BoxesView::pressCursor() {
  const Box& box = boxes_[cursor_];
  play_.select(box.isCarry && !play_.showsPencilMarks() ? std::nullopt : box.mark.variable);
}

void BoxesView::selectTowards(Direction direction) {
  showsCursor_ = false;
  update();
  if (play_.selected()) moveCursor(direction);
  pressCursor();
}

void BoxesView::showCursor(bool shown) {
  if (std::exchange(showsCursor_, shown) != shown) Refresh();
}

}  // namespace alphametic::ui
