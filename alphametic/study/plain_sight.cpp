#include "alphametic/study/plain_sight.hpp"

#include "alphametic/techniques/equation_rule.hpp"
#include "framework/deducer.hpp"
#include "framework/proof.hpp"

namespace alphametic {
namespace {

bool isOneGlance(const framework::Constraint& constraint) {
  constexpr std::size_t mostInView = 12;
  const Technique technique = constraint.technique();
  return technique == technique::lastPlace ||
         (technique <= technique::column && constraint.watched().size() <= mostInView);
}

bool anyStands(const Board& board, const Values& some) { return !(board[some.variable] & some.values).empty(); }

/// What one constraint finds until the candidates have gone or it fails. None if it gets to neither.
std::vector<Deduction> glanceAt(const framework::Constraint& constraint, Board board, const Values& doubted,
                                Inquiry& inquiry) {
  std::vector<Deduction> steps;
  while (anyStands(board, doubted) && (steps.empty() || !steps.back().contradiction)) {
    auto step = constraint.examine(board, inquiry);
    if (!step) return {};
    board.remove(steps.emplace_back(std::move(*step)).removals);
  }
  return steps;
}

}  // namespace

std::vector<Deduction> plainProof(const Model& model, const Board& board, const Values& doubted, TechniqueSet allowed) {
  const Rulebook& rules = model.rules();
  Inquiry inquiry{rules, allowed & TechniqueSet::upTo(technique::digitTaken)};
  framework::Deducer tidied(rules, board);
  std::vector<Deduction> steps;
  while (anyStands(tidied.board(), doubted)) {
    auto chore = tidied.next(inquiry);
    if (!chore) break;
    tidied.remove(steps.emplace_back(std::move(*chore)).removals);
    if (steps.back().contradiction) return steps;
  }
  inquiry.techniques = allowed;
  if (anyStands(tidied.board(), doubted)) {
    std::vector<const framework::Constraint*> looks;
    for (const framework::ConstraintIndex index : rules.watchers(doubted.variable)) {
      const framework::Constraint& look = rules.constraint(index);
      if (allowed.contains(look.technique()) && isOneGlance(look)) looks.push_back(&look);
    }
    std::ranges::stable_sort(looks, {}, &framework::Constraint::technique);
    std::vector<Deduction> seen;
    for (auto look = looks.begin(); look != looks.end() && seen.empty(); ++look)
      seen = glanceAt(**look, tidied.board(), doubted, inquiry);
    if (seen.empty()) return {};
    std::ranges::move(seen, std::back_inserter(steps));
    if (steps.back().contradiction) return steps;
  }
  std::vector<Deduction> needed;
  for (framework::KeptStep& kept : framework::whyNot(inquiry, board, steps, doubted))
    needed.push_back(std::move(kept.deduction));
  return needed;
}

std::vector<Deduction> forcingSteps(const Model& model, const Board& board, const std::vector<Values>& kept,
                                    TechniqueSet allowed) {
  std::vector<Deduction> steps;
  Board after = board;
  for (const Values& some : kept) {
    const Values others{some.variable, after[some.variable] - some.values};
    if (others.values.empty()) continue;
    std::vector<Deduction> proof = plainProof(model, after, others, allowed);
    if (proof.empty() || proof.back().contradiction) return {};
    for (Deduction& step : proof) after.remove(steps.emplace_back(std::move(step)).removals);
  }
  return joinLooks(model.structure(), board, steps);
}

}  // namespace alphametic
