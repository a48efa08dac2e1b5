#include "ui/views/play/boxes_view.hpp"

#include <cmath>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/play/confetti.hpp"

namespace alphametic::ui {
namespace {

using LineKind = Paper::Line::Kind;

// In sides of a box.
constexpr double boxPitch = 1.14;
constexpr double underBox = 0.68;

Colour letterColour(Variable letter) { return palette().letters[indexOf(letter) % palette().letters.size()]; }

/// Spaced out, so that 2 and 3 do not read as 23, and on two lines if there are many.
void drawMarks(Canvas& canvas, DigitMask marks, const Rect& place, double size, Colour colour) {
  constexpr int mostOnOneLine = 4;
  const Candidates digits = Candidates::fromBits(marks);
  const int lineCount = digits.size() > mostOnOneLine ? 2 : 1;
  std::array<std::string, 2> lines;
  int drawn = 0;
  for (const int digit : digits) {
    std::string& line = lines[drawn++ * lineCount / digits.size()];
    line += (line.empty() ? "" : " ") + std::to_string(digit);
  }
  const double height = place.height / lineCount;
  for (int line = 0; line < lineCount; ++line) {
    canvas.text(lines[line], {place.x, place.y + line * height, place.width, height}, {std::min(size, height)}, colour);
  }
}

}  // namespace

BoxesView::BoxesView(wxWindow* parent, Play& play) : DrawnView(parent, "Board"), play_(play) {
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
    if (!play_.settings().reduceMotion) confettiTimer_.Start(millisecondsPerFrame);
  }));
  rearrange();
  update();
}

void BoxesView::update() {
  if (showsCarries_ != play_.showsCarries()) rearrange();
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
  showsCarries_ = play_.showsCarries();
  const auto heightOf = [&](const Paper::Line& line) {
    return line.kind == LineKind::word ? 1 + underBox
                                       : (line.kind == LineKind::rule ? 0.3 : (showsCarries_ ? 0.62 : 0));
  };
  Size units{(paper_.width + 1) * boxPitch, 0.15};
  for (const Paper::Line& line : paper_.lines) units.height += heightOf(line);
  unit_ = std::floor(
      std::clamp(std::min(space.width / (units.width + 0.3), space.height / (units.height + 0.1)), 20.0, 150.0));
  const Size size{units.width * unit_, units.height * unit_};
  // The sign's place is nearly empty, so the boxes themselves are centred where there is room for that.
  Rect place{std::max(0.0, (space.width - size.width - boxPitch * unit_ * 0.6) / 2),
             std::max(0.0, (space.height - size.height) / 2) + 0.15 * unit_, size.width, 0};

  boxes_.clear();
  lines_.clear();
  for (const Paper::Line& line : paper_.lines) {
    place = {place.x, place.bottom(), place.width, heightOf(line) * unit_};
    const bool isCarry = line.kind == LineKind::carries;
    for (const Paper::Mark& mark : line.marks) {
      const Rect rect{std::round(place.right() - (mark.place + 1) * boxPitch * unit_ + (boxPitch - 1) / 2 * unit_),
                      std::round(place.y), unit_, unit_};
      if (!isCarry || showsCarries_)
        boxes_.push_back({mark, lines_.size(), isCarry,
                          isCarry ? Rect{rect.x + unit_ * 0.15, rect.y, unit_ * 0.7, unit_ * 0.55} : rect});
    }
    lines_.push_back(place);
  }
  cursor_ = std::min(cursor_, boxes_.size() - 1);
  return size;
}

Rect BoxesView::columnRect(int number) const {
  return {lines_.front().right() - number * boxPitch * unit_, lines_.front().y - 0.08 * unit_, boxPitch * unit_,
          lines_.back().bottom() - lines_.front().y + 0.06 * unit_};
}

void BoxesView::drawUnderLetter(Canvas& canvas, const Box& box, Variable letter) const {
  const RunState& state = play_.run().state();
  const auto& [digit, locked] = state.letters[indexOf(letter)];
  const Rect under{box.rect.x, box.rect.bottom(), unit_, unit_ * (underBox - 0.06)};
  const DigitMask marks = showsCarries_ ? state.pencilMarks[indexOf(letter)] : 0;
  if (digit) {
    canvas.text(std::to_string(*digit), under, bold(unit_ * 0.48), letterColour(letter));
  } else if (marks != 0) {
    drawMarks(canvas, marks, under, std::max(unit_ * 0.24, 10.0), palette().muted);
  } else {
    canvas.fill({under.centre().x - unit_ * 0.16, std::round(under.centre().y), unit_ * 0.32,
                 std::max(2.0, std::round(unit_ / 26))},
                palette().muted);
  }
  if (!locked) return;
  const Rect padlock{under.right() - unit_ * 0.25, under.centre().y - unit_ * 0.02, unit_ * 0.17, unit_ * 0.14};
  canvas.outline({padlock.x + unit_ * 0.025, padlock.y - unit_ * 0.1, unit_ * 0.12, unit_ * 0.18}, palette().muted,
                 unit_ * 0.06, std::max(1.0, unit_ / 40));
  canvas.fill(padlock, palette().muted, unit_ * 0.02);
}

void BoxesView::drawLetter(Canvas& canvas, const Box& box) const {
  const Palette& colours = palette();
  if (const auto letter = box.mark.variable) {
    const bool isSelected = letter == play_.selected() && !play_.run().isWon();
    const Colour inside = play_.run().isWon() ? colours.goodWash : colours.window;
    canvas.box(box.rect, inside, isSelected ? letterColour(*letter) : colours.outline, unit_ * 0.15,
               isSelected ? std::max(3.0, unit_ / 18) : 1);
    // With nothing selected, a lighter ring shows where a digit would go.
    const bool isNext = !play_.selected() && !play_.isPencilling() && play_.run().nextLetter() == indexOf(*letter);
    if (isNext) canvas.outline(box.rect, letterColour(*letter), unit_ * 0.15, 2.5);
    if (isSelected) canvas.fill(box.rect, letterColour(*letter), unit_ * 0.15, 0.14);
    drawUnderLetter(canvas, box, *letter);
  }
  canvas.text(box.mark.text, box.rect, bold(unit_ * 0.54), colours.text);
}

void BoxesView::drawCarry(Canvas& canvas, const Box& box) const {
  const Variable carry = box.mark.variable.value_or(Variable{});
  const bool isSelected = carry == play_.selected();
  canvas.box(box.rect, isSelected ? palette().warningWash : palette().surface,
             isSelected ? palette().pointer : palette().outline, unit_ * 0.1, isSelected ? 3 : 1);
  const DigitMask marks = play_.run().state().pencilMarks[indexOf(carry)];
  const double size = std::max(unit_ * 0.3, 10.0);
  if (marks == 0) return canvas.text(box.mark.text, box.rect, {size}, palette().muted);
  drawMarks(canvas, marks, box.rect.inset(2, 0), size, palette().text);
}

void BoxesView::draw(Canvas& canvas, const Rect& /*area*/) {
  if (boxes_.empty()) return;
  const Palette& colours = palette();
  for (const int number : play_.markedColumns()) {
    const Rect column = columnRect(number);
    canvas.box(column, colours.badWash, colours.bad, unit_ * 0.16, 2);
  }
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    const Rect& place = lines_[index];
    const Paper::Line& line = paper_.lines[index];
    if (line.kind == LineKind::rule)
      canvas.fill({place.x + unit_ * 0.2, std::round(place.y + unit_ * 0.04), place.width - unit_ * 0.1,
                   std::max(2.0, std::round(unit_ / 26))},
                  colours.text);
    if (line.kind == LineKind::word)
      canvas.text(line.label, {place.x, place.y, unit_ * boxPitch, unit_}, {unit_ * 0.6}, colours.muted);
    if (line.kind == LineKind::carries && showsCarries_) {
      canvas.text(line.label.empty() ? "carry" : line.label, {place.x, place.y, unit_ * boxPitch, unit_ * 0.55},
                  {std::max(unit_ * 0.24, 11.0)}, colours.muted);
    }
  }
  for (const Box& box : boxes_) box.isCarry ? drawCarry(canvas, box) : drawLetter(canvas, box);
  if (showsCursor_ && HasFocus())
    canvas.outline(boxes_[cursor_].rect.inset(-unit_ * 0.07), colours.accent, unit_ * 0.2, 3);
  if (play_.isPaused()) canvas.fill(visible(), colours.isDark ? colours.window : colours.hairline, 7, 0.82);
  if (confettiTimer_.IsRunning())
    drawConfetti(canvas, visible(), static_cast<double>(sinceWin_.Time()) / 1000, colours);
}

void BoxesView::click(const wxMouseEvent& event) {
  if (play_.isPaused() || play_.run().isWon()) return;
  SetFocus();
  showsCursor_ = false;
  const auto hit = std::ranges::find_if(boxes_, [point = pointOf(event)](const Box& box) {
    return Rect{box.rect.x, box.rect.y, box.rect.width, box.rect.height * (box.isCarry ? 1 : 1 + underBox)}.contains(
        point);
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
    if (!box.mark.variable || (vertical && box.line == from.line)) continue;
    if (best && (!vertical || box.line != boxes_[*best].line)) break;
    if (!best || std::abs(box.mark.place - from.mark.place) < std::abs(boxes_[*best].mark.place - from.mark.place))
      best = index;
  }
  cursor_ = best.value_or(cursor_);
  if (showsCursor_) setAccessibleName(this, "On " + boxes_[cursor_].mark.text + ". " + play_.description());
  Refresh();
  return best.has_value();
}

void BoxesView::pressCursor() { play_.select(boxes_[cursor_].mark.variable); }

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
