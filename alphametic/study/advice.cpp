#include "alphametic/study/advice.hpp"

#include <algorithm>

#include "alphametic/study/survey.hpp"
#include "alphametic/techniques/catalogue.hpp"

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
  return constraint.parts() == std::vector{std::get<std::size_t>(grounds)};
}

/// One constraint may take several steps to say all that it knows.
std::vector<Deduction> proofBy(const Model& model, const framework::Constraint& constraint, Board board,
                               const Values& target) {
  Inquiry inquiry{model.rules(), {constraint.technique()}};
  std::vector<Deduction> proof;
  while (board[target.variable].includes(target.values)) {
    auto step = constraint.examine(board, inquiry);
    if (!step || step->contradiction) return {};
    board.remove(step->removals);
    proof.push_back(std::move(*step));
  }
  return proof;
}

std::vector<Deduction> proofFrom(const Model& model, const Board& board, const Values& target, const Grounds& grounds,
                                 const std::stop_token& stop) {
  if (grounds == Grounds{technique::whatIf}) {
    // With cases inside cases, every true strike would pass, and the student would have shown nothing.
    Inquiry inquiry{model.rules(), allTechniques, stop};
    auto step = model.whatIf().refute(board, target, inquiry);
    const auto hasCases = [](const Deduction& inner) { return !inner.cases.empty(); };
    if (!step || std::any_of(step->cases.front().steps.begin(), step->cases.front().steps.end(), hasCases)) return {};
    return {std::move(*step)};
  }
  std::vector<Deduction> best;
  for (const framework::ConstraintIndex index : model.rules().watchers(target.variable)) {
    const framework::Constraint& constraint = model.rules().constraint(index);
    if (!isAmong(constraint, grounds) || stop.stop_requested()) continue;
    std::vector<Deduction> proof = proofBy(model, constraint, board, target);
    if (!proof.empty() && (best.empty() || proof.size() < best.size())) best = std::move(proof);
  }
  return best;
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

Judgement judgeStrike(const Model& model, std::span<const Deduction> steps, Variable variable, int value,
                      Grounds grounds, const std::stop_token& stop) {
  Board board = boardAfter(model, steps);
  const Values target{variable, {value}};
  if (std::vector<Deduction> proof = proofFrom(model, board, target, grounds, stop); !proof.empty()) {
    return {Judgement::Verdict::follows, std::move(proof)};
  }
  board.keepOnly(target);
  const auto possible = hasSolution(model, board, stop);
  if (!possible) return {};
  return {*possible ? Judgement::Verdict::wrong : Judgement::Verdict::notShownYet, {}};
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
