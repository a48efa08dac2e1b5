#include "ui/views/board/candidate_chip.hpp"

#include <algorithm>

#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

CandidateLook lookOf(Variable variable, int value, const Candidates& standing, const Board& board,
                     const Highlight& highlight) {
  constexpr int mostOfFew = 6;
  const auto strikes = [&](const Values& gone) { return gone.variable == variable && gone.values.contains(value); };
  if (highlight.showsStrikes && std::ranges::any_of(highlight.step->removed, strikes)) return CandidateLook::struck;
  const bool isSupposed =
      (highlight.supposed(variable) & standing).contains(value) || highlight.isUnproven(board, variable, value);
  if (!standing.contains(value)) return isSupposed ? CandidateLook::supposedGone : CandidateLook::gone;
  if (isSupposed) return CandidateLook::supposed;
  if (standing.solved()) return CandidateLook::known;
  return standing.size() > mostOfFew ? CandidateLook::wideOpen : CandidateLook::open;
}

void drawCandidate(Canvas& canvas, const Rect& box, const Text& value, CandidateLook look, double fontSize) {
  const Palette& colours = palette();
  const double radius = box.height * 0.24;
  const Font small{std::min(fontSize, std::max(type().small().size * 0.92, fontSize * 0.78))};
  const Point centre = box.centre();
  switch (look) {
    case CandidateLook::open:
    case CandidateLook::wideOpen:
      canvas.fill(box, look == CandidateLook::open ? colours.open : colours.wideOpen, radius);
      return canvas.text(value, box, {fontSize}, colours.text);
    case CandidateLook::known: return canvas.text(value, box, bold(fontSize * 1.1), colours.good);
    case CandidateLook::supposed:
      canvas.dashed(box, colours.warning, radius, 1.3);
      return canvas.text(value, box, bold(fontSize * 1.1), colours.warning);
    case CandidateLook::supposedGone:
      return canvas.outline({centre.x - 3.5, centre.y - 3.5, 7, 7}, colours.warning, 3.5, 1.2);
    case CandidateLook::gone: return canvas.fill({centre.x - 1.5, centre.y - 1.5, 3, 3}, colours.outline, 1.5, 0.55);
    case CandidateLook::pointedAt: return canvas.text(value, box, small, colours.muted);
    case CandidateLook::struck:
      canvas.text(value, box, {fontSize}, colours.accent);
      const double reach = fontSize * 0.55;
      canvas.line({centre.x - reach, centre.y + reach * 0.6}, {centre.x + reach, centre.y - reach * 0.6},
                  colours.accent, 1.3);
  }
}

}  // namespace alphametic::ui
