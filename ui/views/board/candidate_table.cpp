#include "ui/views/board/candidate_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/layout.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

double CandidateTable::leastWidth() const {
  return CandidateLayout::leastWidth(source().structure().base(), textSize()) + scrollbarRoom + 2;
}

Size CandidateTable::arrange(Size space) {
  if (!source().hasPuzzle()) return {};
  notes_.clear();
  const Highlight highlight = source().highlight();
  for (const Text& fact : highlight.suppositions) {
    if (notes_.empty()) notes_.push_back({"Supposing"});
    notes_.push_back({fact, Tone::warning});
  }
  for (const CaseStory* story : highlight.cases) notes_.push_back({story->text, Tone::warning});
  for (const Text& relation : source().relations()) {
    if (notes_.empty()) notes_.push_back({"Known relations"});
    notes_.push_back({relation, Tone::notice});
  }
  layout_ = CandidateLayout(source().model(), space, textSize(), notes_.size());
  return layout_.size();
}

void CandidateTable::highlightMoved() {
  rearrange();
  const Step* step = source().highlight().step;
  if (step == nullptr) return;
  const auto isLetter = [&](const Values& gone) { return source().structure().isUnknown(gone.variable); };
  if (std::ranges::count_if(step->removed, isLetter) == 1) {
    reveal(layout_.name(std::ranges::find_if(step->removed, isLetter)->variable));
  } else if (step->removed.size() == 1) {
    reveal(layout_.name(step->removed.front().variable));
  }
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

void CandidateTable::drawSlot(Canvas& canvas, const Slot& slot, const Candidates& standing, bool isStruck,
                              bool isAssumed) const {
  const Palette& colours = palette();
  const double height = layout_.rowHeight();
  const double gap = std::max(1.0, std::round(height * 0.07));
  const Rect box = slot.rect.inset(gap + 1, gap);
  const double radius = height * 0.16;
  const double size = std::max(textSize() * 0.92, height * 0.44);
  const std::string number = numberText(slot.value);
  if (slot.isRange) {
    canvas.box(box, colours.open, colours.openEdge, radius);
    const int gaps = standing.max() - standing.min() + 1 - standing.size();
    canvas.text(gaps == 0 ? "… to …" : fmt::format("… {} more …", standing.size() - 2), box.inset(2, 0), {size * 0.9},
                colours.onOpen);
  } else if (isStruck) {
    canvas.box(box, colours.badWash, colours.bad, radius);
    canvas.text(number, box, {size}, colours.bad);
    const Rect stroke = box.inset(box.width * 0.2, box.height * 0.18);
    canvas.line({stroke.x, stroke.bottom()}, {stroke.right(), stroke.y}, colours.bad, std::max(1.2, height / 26));
  } else if (!standing.contains(slot.value) && isAssumed) {
    return canvas.text("(" + number + ")", box, {std::max(textSize() * 0.75, size * 0.72)}, colours.warning);
  } else if (!standing.contains(slot.value)) {
    canvas.text(number, box, {std::max(textSize() * 0.75, size * 0.72)}, colours.muted);
  } else if (standing.solved() && isAssumed) {
    canvas.box(box, colours.warningWash, colours.warning, radius, 1.5);
    canvas.text(number, box.moved(-size * 0.15, 0), bold(size), colours.warning);
  } else if (standing.solved()) {
    canvas.fill(box, colours.good, radius);
    canvas.text(number, box, bold(size), colours.onGood);
  } else {
    canvas.box(box, colours.open, colours.openEdge, radius);
    canvas.text(number, box, {size}, colours.onOpen);
  }
  if (isAssumed)
    canvas.text("?", {box.right() - size * 0.62, box.y, size * 0.6, size * 0.85}, bold(size * 0.68),
                isStruck ? colours.bad : (standing.solved() ? colours.warning : colours.onOpen));
}

void CandidateTable::drawRow(Canvas& canvas, Variable variable, const Highlight& highlight) const {
  const Palette& colours = palette();
  const Rect& row = layout_.row(variable);
  const double radius = layout_.rowHeight() * 0.2;
  const Candidates& standing = source().candidatesOf(variable);
  const bool isHovered = variable == source().hovered();
  const bool isBroken = standing.empty() || (highlight.isAbout(variable) && highlight.step->contradiction);
  if (isHovered || isBroken) canvas.fill(row, isBroken ? colours.badWash : colours.warningWash, radius);

  Candidates struck;
  const Candidates assumed = highlight.supposed(variable) & standing;
  if (highlight.showsStrikes) {
    for (const Values& gone : highlight.step->removed) struck = gone.variable == variable ? gone.values : struck;
  }
  for (const Slot& slot : slotsOf(variable)) {
    const bool isAssumed = assumed.contains(slot.value) || highlight.isUnproven(source().board(), variable, slot.value);
    drawSlot(canvas, slot, standing, struck.contains(slot.value), !slot.isRange && isAssumed);
  }

  const Font font{std::max(textSize(), layout_.rowHeight() * 0.5),
                  source().structure().isCarry(variable) ? Font::Face::regular : Font::Face::bold};
  canvas.text(source().structure().nameOf(variable), layout_.name(variable).inset(2, 0), font,
              isBroken ? colours.bad : colours.text);
  if (isHovered || isBroken || highlight.isAbout(variable))
    canvas.outline(row, isBroken ? colours.bad : colours.pointer, radius, 1.5);
}

void CandidateTable::draw(Canvas& canvas, const Rect& area) {
  if (!source().hasPuzzle()) return;
  const Structure& structure = source().structure();
  const Highlight highlight = source().highlight();
  if (const auto& divider = layout_.divider()) canvas.fill(*divider, palette().hairline);
  if (!structure.carries.empty()) {
    const bool borrows =
        std::ranges::all_of(structure.blocks, [](auto& b) { return b.kind == Block::Kind::difference; });
    canvas.text(borrows ? "Borrows" : "Carries", layout_.carriesHeading().inset(4, 0), {textSize() * 0.95},
                palette().muted, Align::left);
  }
  for (std::size_t index = 0; index < structure.names.size(); ++index) {
    const Variable variable = framework::variableAt(index);
    if (layout_.row(variable).meets(area)) drawRow(canvas, variable, highlight);
  }
  for (std::size_t index = 0; index < notes_.size(); ++index) {
    const Note& note = notes_[index];
    const Rect place = layout_.note(index);
    if (note.tone == Tone::plain) {
      canvas.text(note.text, place.inset(4, 0), {textSize() * 0.95}, palette().muted, Align::left);
    } else {
      canvas.fill(place.inset(2, 1), washOf(note.tone), place.height / 2);
      canvas.text(note.text, place.inset(7, 0), {std::max(textSize(), place.height * 0.45)}, colourOf(note.tone));
    }
  }
}

}  // namespace alphametic::ui
