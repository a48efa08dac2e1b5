#include "ui/controllers/assistant/assistant.hpp"

#include <algorithm>
#include <vector>

namespace alphametic::ui {

// The tools have subscribed already, and so hear of a change before any view.
Assistant::Assistant(Profile& profile, const Post& post)
    : Tools(profile, post),
      subscriptions_{work.changed.subscribe([this] { changed.notify(); }),
                     work.puzzleChanged.subscribe([this] { puzzleChanged.notify(); }),
                     work.problemOpened.subscribe([this] { forgetHover(); }),
                     work.cardWanted.subscribe([this] { work.readOut(card()); }), work.cameToRest.subscribe([this] {
                       if (const auto end = endCard(*this); end && !work.walkthrough()) work.readOut(*end);
                     })} {}

Highlight Assistant::highlight() const {
  Highlight lit = work.highlight();
  if (inspector.previewedRow()) lit.tried = inspector.previewed();
  return lit;
}

std::vector<Text> Assistant::relations() const {
  const bool isEarlier = work.listing() != nullptr && work.listed() == Listed::history;
  std::vector<const Step*> made;
  for (const Step& step : isEarlier ? history().first(work.listing()->selected().path.front() + 1) : history())
    made.push_back(&step);
  if (work.isShowing(Walkthrough::Kind::solution)) made = work.walkthrough()->stepsSoFar();
  std::vector<Text> known;
  for (const Step* step : made) {
    const auto solved = std::ranges::count_if(step->subjects, [&](Variable v) { return board()[v].solved(); });
    const bool isOpen = step->technique ? solved == 0 : solved < std::ssize(step->subjects);
    if (!step->relation.empty() && isOpen && std::ranges::count(known, Text(step->relation)) == 0)
      known.emplace_back(step->relation);
  }
  return known;
}

}  // namespace alphametic::ui
