#include "ui/controllers/assistant/assistant.hpp"

#include <algorithm>
#include <vector>

namespace alphametic::ui {

// The tools have subscribed already, and so hear of a change before any view.
Assistant::Assistant(Profile& profile, const Post& post)
    : Tools(profile, post),
      subscriptions_{work.changed.subscribe([this] { changed.notify(); }),
                     work.puzzleChanged.subscribe([this] { puzzleChanged.notify(); }),
                     work.problemOpened.subscribe([this] { forgetPointers(); }),
                     work.cardWanted.subscribe([this] { work.readOut(card()); }), work.cameToRest.subscribe([this] {
                       if (const auto end = endCard(*this); end && !work.walkthrough()) work.readOut(*end);
                     })} {}

Highlight Assistant::highlight() const {
  Highlight lit = work.highlight();
  if (inspector.previewedRow()) lit.tried = inspector.previewed();
  return lit;
}

std::optional<std::size_t> Assistant::presentRow() const {
  const Step* lit = work.highlight().step;
  const std::vector<StepList::Row>& rows = steps.list()->rows();
  const auto found = std::ranges::find(rows, lit, &StepList::Row::step);
  return found == rows.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - rows.begin()));
}

std::span<const std::size_t> Assistant::framedColumns() const {
  return inspector.isOpen() ? inspector.columns() : pending.litColumns();
}

}  // namespace alphametic::ui
