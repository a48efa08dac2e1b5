#include "ui/views/board/figure_ink.hpp"

#include <algorithm>
#include <cmath>

#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

void FigureInk::drawGround(Canvas& canvas, Variable variable, const Rect& box) const {
  const double radius = grid_.unit() * 0.13;
  const bool isBroken = source_.candidatesOf(variable).empty();
  // A lit column or row says enough by itself.
  const bool isLit =
      highlight_.isAbout(variable) && highlight_.step->columns.empty() && highlight_.step->numbers.empty();
  if (isBroken || (isLit && highlight_.step->contradiction)) {
    canvas.fill(box, palette().badWash, radius);
  } else if (isLit || variable == source_.inHand()) {
    canvas.fill(box, palette().accentWash, radius);
  } else if (variable == source_.hovered()) {
    canvas.fill(box, palette().outline, radius, 0.14);
  }
}

void FigureInk::drawCell(Canvas& canvas, const Paper::Mark& mark, const Rect& cell) const {
  constexpr int mostInBox = 3;
  const Palette& colours = palette();
  if (!mark.variable) return grid_.drawMark(canvas, mark, cell, colours);
  const double unit = grid_.unit();
  const Candidates& standing = source_.candidatesOf(*mark.variable);
  const Rect box = mark.isBlank ? grid_.boxIn(cell) : cell.inset(unit * 0.06, unit * 0.05);
  drawGround(canvas, *mark.variable, box);
  if (!standing.solved()) grid_.drawMark(canvas, mark, cell, colours);
  if (mark.isBlank && standing.solved()) canvas.outline(box, colours.hairline, unit * 0.13);
  if (mark.variable == source_.inHand()) canvas.outline(box, colours.accent, unit * 0.13, 2);
  if (mark.isBlank && standing.size() > 1 && standing.size() <= mostInBox &&
      unit >= textSize() * standing.size() * 1.1) {
    std::vector<Text> digits;
    for (const int digit : standing) digits.emplace_back(digit);
    canvas.text(joined(digits, " "), box.inset(2, 0), {std::max(10.0, unit * 0.24)}, colours.muted);
  }
  if (!standing.solved()) return;
  const bool isSupposed = highlight_.doubts(*mark.variable);
  const Colour ink = isSupposed ? colours.warning : colours.good;
  const Rect digit = mark.isBlank ? cell : Rect{cell.x + cell.width * 0.14, cell.y, cell.width * 0.64, cell.height};
  canvas.text(standing.min(), digit, mark.isBlank ? bold(grid_.font().size * 0.9) : grid_.font(), ink);
  if (isSupposed && mark.isBlank) canvas.dashed(box, ink, unit * 0.13, 1.3);
  if (mark.isBlank) return;
  canvas.text(mark.text, {cell.right() - cell.width * 0.32, cell.y + unit * 0.55, cell.width * 0.32, unit * 0.36},
              {std::max(unit * 0.23, 9.0)}, colours.muted);
  // Colour alone must not tell a supposed digit from a known one.
  for (int dot = -1; isSupposed && dot <= 1; ++dot)
    canvas.fill({digit.centre().x + dot * unit * 0.13 - unit * 0.03, cell.y + unit * 0.86, unit * 0.06,
                 std::max(1.5, unit * 0.035)},
                ink);
}

double FigureInk::carrySize() const { return std::max(grid_.unit() * 0.21, textSize() * 0.85); }

std::vector<CandidateSlot> FigureInk::slotsOf(Variable carry, const Rect& cell) const {
  const Candidates& standing = source_.candidatesOf(carry);
  if (standing.size() < 2) return {};
  const double name = carrySize() * 0.85;
  const double height = std::max(std::min(cell.height - 2, carrySize() * 1.6), carrySize() * 1.15);
  const double room = cell.width - name - 2;
  const int most = static_cast<int>(room / (carrySize() * (standing.min() < 0 || standing.max() > 9 ? 1.5 : 0.95)));
  const Candidates& start = source_.structure().start[carry];
  const Candidates& values = start.size() <= most ? start : standing;
  const bool fits = values.size() <= most;
  const double width = fits ? std::min(room / values.size(), carrySize() * 1.45) : std::min(room, carrySize() * 2.9);
  Rect next{cell.centre().x + (name - width * (fits ? values.size() : 1)) / 2, cell.centre().y - height / 2, width,
            height};
  if (!fits) return {{next, standing.min(), true}};
  std::vector<CandidateSlot> slots;
  for (const int value : values) {
    slots.push_back({next, value});
    next.x += width;
  }
  return slots;
}

void FigureInk::drawCarry(Canvas& canvas, Variable carry, const Rect& cell) const {
  const Candidates& standing = source_.candidatesOf(carry);
  const std::vector<CandidateSlot> slots = slotsOf(carry, cell);
  const double size = carrySize();
  drawGround(canvas, carry, cell.inset(1));
  const double middle = slots.empty() ? cell.centre().x : slots.front().rect.x;
  const double left = std::max(cell.x, middle - size * 1.6);
  canvas.text(source_.structure().nameOf(carry), {left, cell.y, middle - left - size * 0.18, cell.height}, {size},
              standing.empty() ? palette().bad : palette().muted, Align::right);
  if (standing.solved()) {
    canvas.text(standing.min(), {middle + size * 0.18, cell.y, cell.right() - middle, cell.height}, bold(size * 1.1),
                highlight_.doubts(carry) ? palette().warning : palette().good, Align::left);
  }
  for (const CandidateSlot& slot : slots) {
    const Text range = say("{low}–{high}", {{"low", standing.min()}, {"high", standing.max()}});
    drawCandidate(
        canvas, slot.rect.inset(1, 0), slot.isRange ? range : slot.value,
        slot.isRange ? CandidateLook::wideOpen : lookOf(carry, slot.value, standing, source_.board(), highlight_),
        size);
  }
}

}  // namespace alphametic::ui
