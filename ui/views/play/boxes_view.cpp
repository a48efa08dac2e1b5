#include "ui/views/play/boxes_view.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/play/confetti.hpp"

namespace alphametic::ui {
namespace {

using LineKind = Paper::Line::Kind;

// In sides of a box.
constexpr double boxPitch = 1.14;
constexpr double underBox = 0.56;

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

bool BoxesView::wantsCarries() const {
  const auto isNeeded = [&](Variable carry) {
    return knownCarry(carry) || (play_.coach().showsReason() && play_.coach().shown()->names(carry));
  };
  return play_.showsPencilMarks() || std::ranges::any_of(play_.run().model()->structure().carries, isNeeded);
}

void BoxesView::update() {
  if (showsCarries_ != wantsCarries()) rearrange();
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
  showsCarries_ = wantsCarries();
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
  const RunState::Letter& entry = state.letters[indexOf(letter)];
  const Rect under{box.rect.x, box.rect.bottom(), unit_, unit_ * (underBox - 0.06)};
  if (entry.digit) {
    canvas.text(box.mark.text, under, bold(std::max(unit_ * 0.36, 11.0)), letterColour(letter));
  } else if (play_.showsPencilMarks()) {
    Candidates taken;
    for (const RunState::Letter& other : state.letters) taken = other.digit ? taken | Candidates{*other.digit} : taken;
    drawMarks(canvas, Candidates::fromBits(state.pencilMarks[indexOf(letter)]), taken, under,
              std::max(unit_ * 0.27, 11.0));
  }
  if (entry.mustChange) {
    const Rect badge{box.rect.right() - unit_ * 0.26, box.rect.y - unit_ * 0.06, unit_ * 0.32, unit_ * 0.32};
    canvas.fill(badge, palette().bad, unit_);
    canvas.text("!", badge, bold(unit_ * 0.24), palette().surface);
  }
  if (!entry.locked) return;
  const Rect padlock{under.right() - unit_ * 0.25, under.centre().y - unit_ * 0.02, unit_ * 0.17, unit_ * 0.14};
  canvas.outline({padlock.x + unit_ * 0.025, padlock.y - unit_ * 0.1, unit_ * 0.12, unit_ * 0.18}, palette().muted,
                 unit_ * 0.06, std::max(1.0, unit_ / 40));
  canvas.fill(padlock, palette().muted, unit_ * 0.02);
}

void BoxesView::drawLetter(Canvas& canvas, const Box& box) const {
  const Palette& colours = palette();
  const Font font = bold(unit_ * 0.6);
  const auto letter = box.mark.variable;
  if (!letter) return canvas.text(box.mark.text, box.rect, font, colours.text);

  const RunState::Letter& entry = play_.run().state().letters[indexOf(*letter)];
  const bool isSelected = letter == play_.selected() && !play_.run().isWon();
  const Colour inside = play_.run().isWon() ? colours.goodWash : (entry.mustChange ? colours.badWash : colours.window);
  canvas.box(box.rect, inside, isSelected ? letterColour(*letter) : colours.outline, unit_ * 0.15,
             isSelected ? std::max(3.0, unit_ / 18) : 1);
  // With nothing selected, a lighter ring shows where a digit would go.
  const bool isNext = !play_.selected() && !play_.isPencilling() && play_.run().nextLetter() == indexOf(*letter);
  if (isNext) canvas.outline(box.rect, letterColour(*letter), unit_ * 0.15, 1.5);
  if (isSelected) canvas.fill(box.rect, letterColour(*letter), unit_ * 0.15, 0.14);
  canvas.text(entry.digit ? Text(*entry.digit) : box.mark.text, box.rect, font,
              entry.digit ? colours.text : letterColour(*letter));
  drawUnderLetter(canvas, box, *letter);
}

std::optional<int> BoxesView::knownCarry(Variable carry) const {
  const Run& run = play_.run();
  if (run.isWon()) return run.model()->structure().withCarries(run.digits())[indexOf(carry)];
  if (!play_.coach().showsReason()) return std::nullopt;
  const std::vector<Values>& carries = play_.coach().shown()->carries;
  const auto known = std::ranges::find(carries, carry, &Values::variable);
  return known == carries.end() ? std::nullopt : std::optional(known->values.min());
}

void BoxesView::drawCarry(Canvas& canvas, const Box& box) const {
  const Variable carry = box.mark.variable.value_or(Variable{});
  const double size = std::max(unit_ * 0.32, 11.0);
  const auto known = knownCarry(carry);
  if (play_.run().isWon())
    return canvas.text(known == 0 ? Text() : known.value_or(0), box.rect, bold(size * 1.2), palette().good);

  const bool isSelected = carry == play_.selected();
  canvas.box(box.rect, isSelected ? palette().warningWash : palette().surface,
             isSelected ? palette().accent : palette().outline, unit_ * 0.1, isSelected ? 3 : 1);
  const bool isNamed = play_.coach().showsReason() && play_.coach().shown()->names(carry);
  if (isNamed || known) {
    const Text name = isNamed ? box.mark.text : "";
    return canvas.text(known ? joined({name, *known}, "=") : name, box.rect.inset(2, 0), {size}, palette().accent);
  }
  if (play_.showsPencilMarks())
    drawMarks(canvas, Candidates::fromBits(play_.run().state().pencilMarks[indexOf(carry)]), {}, box.rect.inset(2, 0),
              size);
}

void BoxesView::draw(Canvas& canvas, const Rect& /*area*/) {
  if (boxes_.empty()) return;
  const Palette& colours = palette();
  if (const Guidance* guidance = play_.run().isWon() ? nullptr : play_.coach().shown()) {
    for (const std::size_t column : guidance->columns)
      canvas.box(columnRect(static_cast<int>(column) + 1), colours.accentWash, colours.accent, unit_ * 0.16, 1.5);
  }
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
