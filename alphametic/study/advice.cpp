#include "alphametic/study/advice.hpp"

#include <algorithm>
#include <tuple>

#include "alphametic/study/survey.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/equation_rule.hpp"

namespace alphametic {
namespace {

Board boardAfter(const Model& model, std::span<const Deduction> steps) {
  Board board = model.rules().start();
  for (const Deduction& step : steps) board.remove(step.removals);
  return board;
}

/// Asks the exact search. Nothing if it was stopped.
std::optional<bool> hasSolution(const Model& model, const Board& board, const std::stop_token& stop) {
  const auto solutions = solutionsOn(model, board, 1, stop);
  return solutions ? std::optional(!solutions->empty()) : std::nullopt;
}

bool isAmong(const framework::Constraint& constraint, const Grounds& grounds) {
  if (const auto* technique = std::get_if<Technique>(&grounds)) return constraint.technique() == *technique;
  const std::vector<std::size_t> parts = constraint.parts();
  return constraint.technique() != technique::whatIf && parts.size() == 1 &&
         std::ranges::count(std::get<std::vector<std::size_t>>(grounds), parts.front()) > 0;
}

int countStanding(const Board& board, const std::vector<Values>& targets) {
  int count = 0;
  for (const Values& target : targets) count += (board[target.variable] & target.values).size();
  return count;
}

/// What one constraint does towards striking some targets.
struct Contribution {
  int targetsLeft = 0;
  int struck = 0;
  std::vector<Deduction> steps{};

  auto cost() const { return std::tuple(targetsLeft, struck, steps.size()); }
};

/// One constraint may take several steps to say all that it knows.
Contribution contributionOf(const framework::Constraint& constraint, Board board, const std::vector<Values>& targets,
                            Inquiry& inquiry) {
  Contribution useful{countStanding(board, targets)};
  for (Contribution all = useful; all.targetsLeft > 0;) {
    auto step = constraint.examine(board, inquiry);
    if (!step || step->contradiction) break;
    all.struck += countStanding(board, step->removals);
    board.remove(step->removals);
    all.steps.push_back(std::move(*step));
    all.targetsLeft = countStanding(board, targets);
    if (all.targetsLeft < useful.targetsLeft) useful = all;
  }
  return useful;
}

/// A long case would pass nearly every true move, though the student had shown nothing.
std::vector<Deduction> shortRefutation(const Model& model, const Board& board, const Values& target,
                                       const std::stop_token& stop) {
  constexpr int mostIdeas = 2;
  Inquiry inquiry{model.rules(), allTechniques, stop};
  auto step = model.whatIf().refute(board, target, inquiry);
  if (!step) return {};
  const std::vector<Deduction> told = joinLooks(model.structure(), board, {&*step, 1});
  const std::vector<Deduction>& inside = told.front().cases.front().steps;
  const auto hasCases = [](const Deduction& inner) { return !inner.cases.empty(); };
  const auto isIdea = [](const Deduction& inner) { return inner.source->technique() != technique::digitTaken; };
  if (std::ranges::any_of(inside, hasCases) || std::ranges::count_if(inside, isIdea) > mostIdeas) return {};
  return {told.front()};
}

}  // namespace

Progress checkProgress(const Model& model, std::span<const Deduction> steps, const std::stop_token& stop) {
  const auto now = hasSolution(model, boardAfter(model, steps), stop);
  if (!now || *now) return {now ? Progress::Verdict::onTrack : Progress::Verdict::unknown};
  // Only the user's moves can lose a solution, so the last one that still had one before it is to blame.
  for (std::size_t index = steps.size(); index-- > 0;) {
    if (steps[index].source != nullptr) continue;
    const auto before = hasSolution(model, boardAfter(model, steps.first(index)), stop);
    if (!before) return {};
    if (*before) return {Progress::Verdict::astray, index};
  }
  return {Progress::Verdict::noSolution};
}

std::vector<Deduction> stepsThatStrike(const Model& model, Board board, const std::vector<Values>& targets,
                                       const std::vector<const framework::Constraint*>& constraints,
                                       const std::stop_token& stop) {
  const Board start = board;
  std::vector<Deduction> steps;
  while (const int standing = countStanding(board, targets)) {
    Contribution best{standing};
    for (const framework::Constraint* constraint : constraints) {
      if (stop.stop_requested()) return {};
      Inquiry inquiry{model.rules(), allTechniques, stop};
      if (Contribution some = contributionOf(*constraint, board, targets, inquiry); some.cost() < best.cost())
        best = std::move(some);
    }
    if (best.steps.empty()) return {};
    for (Deduction& step : best.steps) board.remove(steps.emplace_back(std::move(step)).removals);
  }
  return joinLooks(model.structure(), start, steps);
}

std::vector<Deduction> proofOfMove(const Model& model, const Board& board, Prod move, const Grounds& grounds,
                                   const std::stop_token& stop) {
  const std::vector<Values> targets = move.on(board).removals;
  if (grounds == Grounds{technique::whatIf}) return shortRefutation(model, board, targets.front(), stop);
  std::vector<const framework::Constraint*> constraints;
  for (const framework::ConstraintIndex index : model.rules().watchers(move.variable)) {
    if (isAmong(model.rules().constraint(index), grounds)) constraints.push_back(&model.rules().constraint(index));
  }
  return stepsThatStrike(model, board, targets, constraints, stop);
}

std::optional<Deduction> plainContradiction(const Model& model, const Board& board, const std::stop_token& stop) {
  const Rulebook& rules = model.rules();
  for (const Technique technique :
       {technique::digitSet, technique::given, technique::leadingZero, technique::digitTaken, technique::condition,
        technique::workOut, technique::column}) {
    Inquiry inquiry{rules, {technique}, stop};
    for (framework::ConstraintIndex index = 0; index < rules.constraintCount() && !stop.stop_requested(); ++index) {
      if (rules.constraint(index).technique() != technique) continue;
      auto found = rules.constraint(index).examine(board, inquiry);
      if (found && found->contradiction) return found;
    }
  }
  return std::nullopt;
}

}  // namespace alphametic
