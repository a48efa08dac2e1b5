#include "alphametic/techniques/premises.hpp"

#include <algorithm>
#include <utility>

#include "alphametic/techniques/tuning.hpp"

namespace alphametic {
namespace {

Candidates valuesAllowedBy(const Text& said, Variable variable, Candidates all, bool heedsConclusions) {
  for (const Claim* claim : said.claims()) {
    if (claim->kind != Claim::Kind::premise && (claim->kind != Claim::Kind::conclusion || !heedsConclusions)) continue;
    for (const Values& stated : claim->cases.front()) all = stated.variable == variable ? all & stated.values : all;
  }
  return all;
}

/// `unsaid` has the values that a reader would allow each variable.
Premises weakest(const Scene& scene, std::vector<Values> unsaid, const std::function<bool(const Board&)>& holds) {
  std::erase_if(unsaid, [&](const Values& some) {
    return (scene.board[some.variable].solved() && scene.structure.isShown(some.variable)) ||
           scene.board[some.variable].includes(some.values);
  });
  Premises premises{{}, false, scene.board};
  Board& board = premises.board;
  for (const Values& some : unsaid) board.restore(some);
  if (unsaid.empty() || holds(board)) return premises;
  board = scene.board;
  premises.areTooMany = unsaid.size() > (scene.column ? 2 * tuning::mostPremises - 2 : 3 * tuning::mostPremises);
  for (auto some = unsaid.begin(); some != unsaid.end() && !premises.areTooMany; ++some) {
    const Candidates own = board[some->variable];
    const Candidates all = own | some->values;
    // A limit on one side is easier to take in than a list.
    for (const Candidates& tried :
         {all, all & Candidates::range(all.min(), own.max()), all & Candidates::range(own.min(), all.max()), own}) {
      board[some->variable] = tried;
      if (tried == own || holds(board)) break;
    }
    if (board[some->variable] != all) premises.limits.push_back({some->variable, board[some->variable] & some->values});
    premises.areTooMany = premises.limits.size() > tuning::mostPremises;
  }
  if (premises.areTooMany) board = scene.board;
  return premises;
}

/// Whether a constraint alone takes a board to what the conclusions say, or to a dead end.
bool reachesConclusions(const Scene& scene, const Deduction& deduction, const Text& text, Board board) {
  const auto isReached = [&](Variable variable) {
    return !scene.structure.hasName(variable) ||
           valuesAllowedBy(text, variable, board[variable], true) == board[variable];
  };
  static const Rulebook noRules;
  Inquiry inquiry{noRules};
  while (deduction.contradiction || !std::ranges::all_of(variablesOf(deduction.removals), isReached)) {
    const auto step = deduction.source->examine(board, inquiry);
    if (!step || step->contradiction) return step.has_value();
    board.remove(step->removals);
  }
  return true;
}

}  // namespace

Candidates valuesAfter(const Text& said, Variable variable, Candidates all) {
  return valuesAllowedBy(said, variable, std::move(all), true);
}

Premises premisesFor(const Scene& scene, const std::vector<Variable>& variables, const Text& said,
                     const std::function<bool(const Board&)>& holds) {
  std::vector<Values> unsaid;
  for (const Variable variable : variables) {
    if (scene.structure.hasName(variable))
      unsaid.push_back({variable, valuesAfter(said, variable, assumedValues(scene, variable))});
  }
  return weakest(scene, std::move(unsaid), holds);
}

Text since(const Scene& scene, const Premises& premises, const Text& clause) {
  if (premises.empty()) return clause;
  if (premises.areTooMany)
    return say(clause.empty() ? "nothing else fits {left}" : "with {left}, {clause}",
               {{"left", candidatesText()}, {"clause", clause}});
  return say(clause.empty() ? "{premises}" : "since {premises}, {clause}",
             {{"premises", premisesText(scene, premises.limits)}, {"clause", clause}});
}

Text whatIsLeft(const Premises& premises) { return premises.areTooMany ? candidatesText() : "the digits left"; }

void recallUnsaid(const Scene& scene, const Deduction& deduction, Text& text) {
  const std::vector<const Claim*> claims = text.claims();
  const auto has = [&](Claim::Kind kind) { return std::ranges::count(claims, kind, &Claim::kind) > 0; };
  // A list of all the ways has its premises, and the conclusions can be read off it.
  if (has(Claim::Kind::candidates) || (has(Claim::Kind::ways) && !deduction.contradiction)) return;
  std::vector<Values> unsaid;
  for (const Variable variable : deduction.source->watched()) {
    if (scene.structure.hasName(variable))
      unsaid.push_back({variable, valuesAllowedBy(text, variable, assumedValues(scene, variable), false)});
  }
  const Premises premises = weakest(
      scene, std::move(unsaid), [&](const Board& board) { return reachesConclusions(scene, deduction, text, board); });
  if (premises.empty()) return;
  const Text recalled =
      Text(text).goOn(say("recall that {premises}", {{"premises", premisesText(scene, premises.limits)}}));
  const bool hasRoom = !premises.areTooMany && recalled.quantities() <= tuning::mostQuantities;
  text = hasRoom ? recalled : text.goOn(say("this rests on {left}", {{"left", candidatesText()}}));
}

}  // namespace alphametic
