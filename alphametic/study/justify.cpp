#include "alphametic/study/justify.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>
#include <utility>

#include "alphametic/study/line_planner.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/techniques/answer.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "framework/proof.hpp"
#include "framework/tables.hpp"

namespace alphametic {
namespace {

int countStanding(const Board& board, const std::vector<Values>& some) {
  int count = 0;
  for (const Values& one : some) count += (board[one.variable] & one.values).size();
  return count;
}

bool isAmong(const Means& means, const framework::Constraint& constraint) {
  constexpr std::size_t mostInView = 12;
  const TechniqueInfo& info = infoOf(constraint.technique());
  if (!means.techniques.contains(info.technique) || info.role == Role::trying) return false;
  if (means.depth == Means::Depth::glance)
    return info.technique == technique::lastPlace || (info.grade == 1 && constraint.watched().size() <= mostInView);
  if (means.depth == Means::Depth::oneIdea)
    return info.role <= Role::idea && constraint.watched().size() <= 3 * mostInView;
  const std::vector<std::size_t> parts = constraint.parts();
  return means.columns.empty() || (parts.size() == 1 && std::ranges::count(means.columns, parts.front()) > 0);
}

/// Those that could strike something of a goal, easiest first.
std::vector<const framework::Constraint*> looksAt(const Model& model, const Goal& goal, const Means& means) {
  std::vector<const framework::Constraint*> looks;
  for (const Values& target : goal.struck) {
    for (const framework::ConstraintIndex index : model.rules().watchers(target.variable)) {
      if (isAmong(means, model.rules().constraint(index))) looks.push_back(&model.rules().constraint(index));
    }
  }
  std::ranges::stable_sort(looks, {}, &framework::Constraint::technique);
  return looks;
}

/// What one constraint does towards a goal.
struct Contribution {
  int targetsLeft = 0;
  int struck = 0;
  std::vector<Deduction> steps{};

  auto cost() const { return std::tuple(targetsLeft, struck, steps.size()); }
};

/// One constraint may take several steps to say all that it knows.
Contribution contributionOf(const framework::Constraint& constraint, Board board, const Goal& goal, bool takesDeadEnd,
                            Inquiry& inquiry) {
  Contribution useful{countStanding(board, goal.struck)};
  for (Contribution all = useful; all.targetsLeft > 0 && !inquiry.stop.stop_requested();) {
    auto step = constraint.examine(board, inquiry);
    if (!step || (step->contradiction && !takesDeadEnd)) break;
    all.struck += countStanding(board, step->removals);
    board.remove(step->removals);
    all.targetsLeft = step->contradiction ? 0 : countStanding(board, goal.struck);
    all.steps.push_back(std::move(*step));
    if (all.targetsLeft < useful.targetsLeft) useful = all;
  }
  return useful;
}

std::vector<Deduction> atAGlance(const Model& model, const Board& board, const Goal& goal, const Means& means,
                                 Inquiry& inquiry) {
  framework::Deducer deducer(model.rules(), board);
  std::vector<Deduction> steps;
  while (!goal.isReachedOn(deducer.board())) {
    auto step = nextTidying(model.structure(), deducer, inquiry);
    if (!step) break;
    deducer.remove(steps.emplace_back(std::move(*step)).removals);
    if (steps.back().contradiction) return steps;
  }
  bool isSeen = goal.isReachedOn(deducer.board());
  for (const framework::Constraint* constraint : looksAt(model, goal, means)) {
    if (isSeen) break;
    Contribution look = contributionOf(*constraint, deducer.board(), goal, true, inquiry);
    isSeen = look.targetsLeft == 0;
    if (isSeen) std::ranges::move(look.steps, std::back_inserter(steps));
  }
  if (!isSeen) return {};
  if (steps.empty() || steps.back().contradiction || goal.struck.size() > 1) return steps;
  std::vector<Deduction> needed;
  for (framework::KeptStep& kept : framework::whyNot(inquiry, board, steps, goal.struck.front()))
    needed.push_back(std::move(kept.deduction));
  return needed;
}

/// Strikes as little else as can be.
std::vector<Deduction> byLooks(const Model& model, Board board, const Goal& goal, const Means& means,
                               Inquiry& inquiry) {
  const std::vector<const framework::Constraint*> looks = looksAt(model, goal, means);
  std::vector<Deduction> steps;
  while (const int standing = countStanding(board, goal.struck)) {
    Contribution best{standing};
    for (const framework::Constraint* constraint : looks) {
      if (Contribution look = contributionOf(*constraint, board, goal, false, inquiry); look.cost() < best.cost())
        best = std::move(look);
    }
    if (best.steps.empty()) return {};
    for (Deduction& step : best.steps) board.remove(steps.emplace_back(std::move(step)).removals);
  }
  return steps;
}

/// A long case would pass nearly every true move, though the student had shown nothing.
std::vector<Deduction> byShortCase(const Model& model, const Board& board, const Values& target,
                                   const std::stop_token& stop) {
  constexpr int mostIdeas = 2;
  Inquiry inquiry{model.rules(), allTechniques, stop};
  const auto step = model.whatIf().refute(board, target, inquiry);
  if (!step) return {};
  std::vector<Deduction> told = joinLooks(board, {&*step, 1});
  const std::vector<Deduction>& inside = told.front().cases.front().steps;
  const auto hasCases = [](const Deduction& inner) { return !inner.cases.empty(); };
  const auto isIdea = [](const Deduction& inner) { return infoOf(inner.source->technique()).role != Role::tidying; };
  if (std::ranges::any_of(inside, hasCases) || std::ranges::count_if(inside, isIdea) > mostIdeas) told.clear();
  return told;
}

}  // namespace

bool Goal::isReachedOn(const Board& board) const {
  if (asked) return asked->isSettledOn(board);
  return !isDeadEnd &&
         std::ranges::all_of(struck, [&](const Values& gone) { return (board[gone.variable] & gone.values).empty(); });
}

void Justification::play(const Model& model, Deduction step) {
  board.remove(steps.emplace_back(std::move(step)).removals);
  tidy(model);
}

void Justification::tidy(const Model& model) {
  framework::Deducer deducer(model.rules(), board);
  for (const TechniqueSet tacit = techniquesIn({Role::tidying}); !fails();) {
    auto step = deducer.next(tacit);
    if (!step) return;
    deducer.remove(step->removals);
    board.remove(steps.emplace_back(std::move(*step)).removals);
  }
}

Justification justify(const Model& model, const Board& board, const Goal& goal, const Means& means,
                      const std::stop_token& stop) {
  if (means.depth > Means::Depth::looks) return planLines(model, board, goal, means, stop);
  Inquiry inquiry{model.rules(), means.depth < Means::Depth::looks ? means.techniques : allTechniques, stop};
  Justification found{board};
  if (means.techniques == TechniqueSet{technique::whatIf}) {
    found.steps = byShortCase(model, board, goal.struck.front(), stop);
  } else {
    found.steps = joinLooks(board, (means.depth < Means::Depth::looks ? atAGlance(model, board, goal, means, inquiry)
                                                                      : byLooks(model, board, goal, means, inquiry)));
  }
  for (const Deduction& step : found.steps) found.board.remove(step.removals);
  found.reachesGoal = found.fails() || goal.isReachedOn(found.board);
  return found;
}

bool goesWithoutSaying(const Deduction& step) {
  return step.source != nullptr && !step.contradiction && infoOf(step.source->technique()).role == Role::tidying;
}

std::size_t lineCount(std::span<const Deduction> steps) {
  std::size_t count = 0;
  for (const Deduction& step : steps) {
    count += (goesWithoutSaying(step) ? 0 : 1) + (tableIn(step) != nullptr ? framework::rowCount(*tableIn(step)) : 0);
    for (const framework::Case& refuted : step.cases) count += isTable(step) ? 0 : refuted.steps.size();
  }
  return count;
}

}  // namespace alphametic
