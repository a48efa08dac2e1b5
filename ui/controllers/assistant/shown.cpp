#include "ui/controllers/assistant/shown.hpp"

#include <algorithm>
#include <optional>
#include <span>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

/// Whether a row on the way to another is the what-if step that the other is inside.
bool encloses(const StepList::Row& outer, const StepList::Row& inner) {
  return outer.path.back() == inner.path[outer.path.size() - 1];
}

}  // namespace

Text shown::Listing::title() const {
  return say("{steps} available now", {{"steps", counted(list->steps().size(), "step")}});
}

void shown::Listing::select(std::size_t newRow, const Document& document) {
  row = newRow;
  // Available steps are alternatives on the present board: none of them comes before another.
  const bool areAlternatives = kind == Listed::available;
  board = areAlternatives ? document.engine().board() : document.model()->rules().start();
  for (const Step& tidying : list->opening()) tidying.applyTo(*board);
  for (const std::size_t index : list->wayTo(row)) {
    const StepList::Row& earlier = list->rows()[index];
    if (encloses(earlier, selected())) {
      board->keepOnly(earlier.cases.back()->assumption);
    } else if (!areAlternatives || earlier.path.size() > 1) {
      earlier.step->applyTo(*board);
      for (const Step& tidying : earlier.tidying) tidying.applyTo(*board);
    }
  }
  if (areAlternatives && selected().path.size() == 1) board.reset();
}

std::optional<std::size_t> shown::Listing::rowThatStruck(Variable variable, int value, const Board& present) const {
  if (!board || (selected().path.size() == 1 && !present[variable].contains(value))) return std::nullopt;
  std::optional<std::size_t> latest;
  for (const std::size_t index : list->wayTo(row)) {
    const StepList::Row& earlier = list->rows()[index];
    const auto strikes = [&](const Step& step) {
      return std::ranges::any_of(
          step.removed, [&](const Values& gone) { return gone.variable == variable && gone.values.contains(value); });
    };
    if (!encloses(earlier, selected()) && std::ranges::any_of(earlier.tidying, strikes)) latest = index;
    // Inside its case, a what-if step keeps just the values that it strikes outside.
    for (const Values& gone : earlier.step->removed) {
      if (gone.variable == variable && gone.values.contains(value) != encloses(earlier, selected())) latest = index;
    }
  }
  return latest;
}

namespace {

/// A digit that is found needs no row of strikes beside it.
bool settlesAll(const Document& document, const Step& step) {
  return std::ranges::all_of(step.removed,
                             [&](const Values& gone) { return document.engine().board()[gone.variable].solved(); });
}

Highlight highlightOnStep(const Document& document, const std::optional<Forecast>& forecast, const Shown& onShow) {
  if (const auto* worked = std::get_if<shown::Worked>(&onShow)) return worked->walkthrough->highlight();
  if (const auto* listing = std::get_if<shown::Listing>(&onShow))
    return {listing->selected().step, true, listing->selected().cases, listing->board.has_value()};
  if (const auto* hint = std::get_if<shown::Hint>(&onShow))
    return {&hint->next, hint->stage == shown::Hint::Stage::whole && !hint->toTry};
  if (forecast && forecast->deadEnd) return {&*forecast->deadEnd};
  if (!document.engine().canUndo() || document.isSolved() || std::holds_alternative<shown::Strike>(onShow)) return {};
  // Observers of a variable hear of a move before its words are in the history.
  const auto row = document.history()->latestRow();
  if (!row) return {};
  const Step& latest = *document.history()->rows()[*row].step;
  return {&latest, latest.supposes.empty() && !settlesAll(document, latest)};
}

}  // namespace

Text filledIn(const Puzzle& puzzle, const Assignment& digits) {
  constexpr std::size_t longest = 200;
  return {shortened(typeset(spell(puzzle, digits)), longest), Span::Mark::maths};
}

Card stepCard(const Step& step, Tone tone, const Text& title) {
  Card card{tone, title, step.text};
  if (step.table) card.table = step.table();
  if (!card.table.rows.empty() && !step.citesTable)
    card.aside = say(card.table.whole ? "The {count} fillings that are left:" : "Some of the fillings that are left:",
                     {{"count", card.table.rows.size()}});
  return card;
}

Highlight highlightFor(const Document& document, const std::optional<Forecast>& forecast, const Shown& onShow) {
  Highlight highlight = highlightOnStep(document, forecast, onShow);
  const auto* listing = std::get_if<shown::Listing>(&onShow);
  const bool isEarlier = listing != nullptr && listing->kind == Listed::history;
  const std::span<const Step> steps = document.history()->steps();
  const auto* worked = std::get_if<shown::Worked>(&onShow);
  const bool isOwnBoard = worked == nullptr || worked->walkthrough->subject().kind == Walkthrough::Kind::whyNot;
  if (isOwnBoard && (isEarlier || !document.isSolved()))
    highlight.noteSuppositions(document.model()->rules().start(),
                               isEarlier ? steps.first(listing->selected().path.front()) : steps);
  return highlight;
}

}  // namespace alphametic::ui
