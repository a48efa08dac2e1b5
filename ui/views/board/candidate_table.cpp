#include "ui/views/board/candidate_table.hpp"

#include <algorithm>
#include <cmath>

#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

Size CandidateTable::arrange(Size space) {
  if (!source().hasPuzzle()) return {};
  layout_ = CandidateLayout(source().structure(), space, textSize());
  return layout_.size();
}

std::optional<Variable> CandidateTable::variableAt(Point point) const {
  return layout_.handRow().contains(point) ? source().inHand() : layout_.letterAt(point);
}

std::vector<CandidateTable::Slot> CandidateTable::slotsOf(Variable variable) const {
  return layout_.slots(variable, source().model().rules().start()[variable], source().board()[variable]);
}

std::optional<CandidateTable::Slot> CandidateTable::slotOf(Variable variable, int value) const {
  const std::vector<Slot> slots = slotsOf(variable);
  if (slots.empty()) return std::nullopt;
  if (slots.size() == 3 && slots[1].isRange && value > slots[0].value && value < slots[2].value) return slots[1];
  return std::ranges::min(slots, {}, [&](const Slot& slot) { return std::abs(slot.value - value); });
}

double CandidateTable::fontSize() const { return std::max(textSize() * 0.95, layout_.handRow().height * 0.44); }

Rect CandidateTable::chipIn(const Slot& slot) const {
  return slot.rect.inset(std::max(2.0, std::round(slot.rect.height * 0.1)),
                         std::max(1.0, std::round(slot.rect.height * 0.09)));
}

void CandidateTable::drawSlot(Canvas& canvas, const Slot& slot, CandidateLook look) const {
  canvas.fill(slot.rect, palette().surface);
  drawCandidate(canvas, chipIn(slot), slot.value, look, fontSize());
}

void CandidateTable::drawRow(Canvas& canvas, Variable variable, const Highlight& highlight) const {
  const Palette& colours = palette();
  const Structure& structure = source().structure();
  const Rect row = layout_.row(variable);
  const Candidates& standing = source().candidatesOf(variable);
  const bool isHovered = variable == source().hovered();
  const bool isLit = highlight.isAbout(variable) || !structure.isLetter(variable);
  const bool isBroken = standing.empty() || (highlight.isAbout(variable) && highlight.step->contradiction);
  const Rect name = layout_.name(variable).inset(2, 1);
  if (isHovered) canvas.fill(row, colours.window, row.height * 0.24);
  if (isLit || isBroken) canvas.fill(name, isBroken ? colours.badWash : colours.accentWash, row.height * 0.24);
  canvas.text(structure.isBlank(variable) ? "□" : structure.nameOf(variable), name, bold(fontSize() * 1.12),
              isBroken ? colours.bad : (isLit ? colours.accent : colours.text));
  for (const Slot& slot : slotsOf(variable)) {
    CandidateLook look =
        slot.isRange ? CandidateLook::wideOpen : lookOf(variable, slot.value, standing, source().board(), highlight);
    if ((look == CandidateLook::gone || look == CandidateLook::supposedGone) && isHovered)
      look = CandidateLook::pointedAt;
    const Text value = slot.isRange ? say("… {count} more …", {{"count", standing.size() - 2}}) : slot.value;
    drawCandidate(canvas, chipIn(slot), value, look, fontSize());
  }
}

void CandidateTable::draw(Canvas& canvas, const Rect& area) {
  if (!source().hasPuzzle()) return;
  const Structure& structure = source().structure();
  const Highlight highlight = source().highlight();
  for (const Variable letter : structure.letters) {
    if (layout_.row(letter).meets(area)) drawRow(canvas, letter, highlight);
  }
  const Rect& hand = layout_.handRow();
  const auto isOpen = [&](Variable v) { return structure.isBlank(v) && !source().board()[v].solved(); };
  if (const auto variable = source().inHand()) {
    drawRow(canvas, *variable, highlight);
  } else if (std::ranges::any_of(structure.unknowns, isOpen)) {
    canvas.text("Click a box to see its digits, or to type one.", hand, type().small(), palette().muted);
  } else if (!structure.letters.empty()) {
    canvas.fill({hand.x, std::round(hand.centre().y), hand.width, 1}, palette().hairline);
  }
}

}  // namespace alphametic::ui
