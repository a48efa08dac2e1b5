#include "ui/controllers/assistant/guessing_cards.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic::ui {
namespace {

Text supposedAt(const std::vector<std::size_t>& places, const Workspace& work) {
  std::vector<Text> facts;
  facts.reserve(places.size());
  for (const std::size_t place : places) facts.push_back(work.history()[place].supposes);
  return listOf(facts);
}

Action abandonButton(std::size_t innermost, Workspace& work, Guessing& guessing) {
  constexpr std::size_t longestNamed = 10;
  const std::string fact = work.history()[innermost].supposes.plain();
  return wayOut("Abandon " + (countCodePoints(fact) <= longestNamed ? fact : "the supposition"),
                [&guessing] { guessing.abandon(); });
}

Action takeBackButton(std::string label, std::size_t step, Workspace& work) {
  return {std::move(label), [&work, step] { work.rewindBefore(step); }};
}

Text movesAt(const std::vector<std::size_t>& places, const Workspace& work) {
  Text text;
  for (const std::size_t place : places) text += say("\n• {move}", {{"move", work.history()[place].text}});
  return text;
}

std::vector<std::size_t> strikesAmong(std::vector<std::size_t> places, const Workspace& work) {
  std::erase_if(places, [&](std::size_t place) { return !work.history()[place].supposes.empty(); });
  return places;
}

void addRefutation(Card& card, const Refutation& found, const Forecast& forecast, Workspace& work, Guessing& guessing) {
  const std::vector<std::size_t> open = guessing.open();
  const auto [first, last] = std::equal_range(open.begin(), open.end(), found.supposition);
  const std::vector<std::size_t> outer(open.begin(), first);
  const std::vector<std::size_t> inner(last, open.end());
  const Values& assumed = found.step.cases.front().assumption;
  const bool strikes = !found.step.removals.empty();
  const Text verdict = strikes ? say("{name} is not {values}", {{"name", nameText(work.structure(), assumed.variable)},
                                                                {"values", valuesText(assumed.values)}})
                               : "these do not go together";

  card.text += say("\nYou supposed {fact}.", {{"fact", work.history()[found.supposition].supposes}});
  if (!inner.empty()) card.text.then(say("That fails even without {facts}.", {{"facts", supposedAt(inner, work)}}));
  const Text scope = outer.empty() ? Text() : say(", as long as {facts}", {{"facts", supposedAt(outer, work)}});
  card.text.then(say(found.trustsStrikes
                         ? "So either *{verdict}*{scope}, or a digit that you discarded before is right."
                         : "So *{verdict}*{scope}.",
                     {{"verdict", verdict}, {"scope", scope}}));
  if (!strikes) card.text.then("Each may still be right by itself, so no digit goes.");

  const std::string conclusion = strikes ? verdict.plain() : "not this row";
  card.actions = {
      {(found.trustsStrikes ? "Trust my discards: " : "So ") + conclusion, [&guessing] { guessing.refute(); }}};
  if (!found.trustsStrikes) return;
  std::vector<std::size_t> doubted = strikesAmong(forecast.culprits, work);
  std::erase_if(doubted, [&](std::size_t place) { return place > found.supposition; });
  card.text += movesAt(doubted, work);
}

/// The steps that gave a failing column its carries. As tidying, they have no lines of their own in the notes.
Text carriesBehind(const Step& deadEnd, const Workspace& work) {
  Text text;
  if (deadEnd.columns.size() != 1) return text;
  const Column& column = work.structure().columns[deadEnd.columns.front()];
  const auto isCarry = [&](const Values& gone) {
    return gone.variable == column.carryIn || gone.variable == column.carryOut;
  };
  const auto isDigit = [&](const Values& gone) { return work.structure().isUnknown(gone.variable); };
  for (const Step& step : work.history()) {
    if (step.technique && step.cases.empty() && !step.citesTable && std::ranges::any_of(step.removed, isCarry) &&
        std::ranges::none_of(step.removed, isDigit))
      text.then(step.text);
  }
  return text;
}

}  // namespace

Card withSuppositions(Card card, Workspace& work, Guessing& guessing) {
  const std::vector<std::size_t> open = guessing.open();
  if (open.empty()) return card;
  const framework::Engine& engine = work.engine();
  const bool isNew = engine.canUndo() && engine.moveStarts()[engine.movesDone() - 1] == open.back();
  if (isNew && card.title.empty()) card.aside = "No single idea shows that yet, so see where it leads.";
  card.actions.push_back(abandonButton(open.back(), work, guessing));
  return card;
}

Card ownDeadEndCard(const Step& deadEnd, const Forecast& forecast, Workspace& work, Guessing& guessing) {
  Card card{Tone::bad, "A dead end", deadEnd.text, {}, carriesBehind(deadEnd, work)};
  const std::vector<std::size_t>& culprits = forecast.culprits;
  const std::vector<std::size_t> open = guessing.open();
  if (forecast.refutation) {
    addRefutation(card, *forecast.refutation, forecast, work, guessing);
  } else {
    const bool isOne = culprits.size() == 1;
    card.text += say(isOne ? "\nOne move of yours causes it:" : "\nThese {count} moves of yours cause it together:",
                     {{"count", numberWord(culprits.size())}});
    card.text += movesAt(culprits, work);
    if (!open.empty() && !strikesAmong(culprits, work).empty())
      card.text += say("\nA discard of yours may be wrong, so this does not rule out {facts}.",
                       {{"facts", supposedAt(open, work)}});
    card.actions = {takeBackButton(isOne ? "Take it back" : "Take the last back", culprits.back(), work)};
  }
  if (!open.empty()) card.actions.push_back(abandonButton(open.back(), work, guessing));
  return card;
}

}  // namespace alphametic::ui
