#include "alphametic/study/reader_costs.hpp"

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <set>
#include <stop_token>
#include <utility>

#include "alphametic/study/tidying.hpp"
#include "alphametic/techniques/tuning.hpp"

namespace alphametic {
namespace {

/// The unknowns from the leftmost columns first: one digit there rules out most.
std::vector<Variable> unknownsByWeight(const Structure& structure) {
  std::vector<const Expression*> sides;
  for (const Block& block : structure.blocks) sides.insert(sides.end(), {&block.equality.left, &block.equality.right});
  for (const Condition& condition : structure.puzzle.conditions)
    std::ranges::copy(sidesOf(condition), std::back_inserter(sides));
  std::vector<Variable> unknowns;
  for (const int unknown : heaviestFirst(structure.puzzle, sides)) unknowns.push_back(structure.unknowns[unknown]);
  // Such as a letter that only the question names.
  const std::set<Variable> placed(unknowns.begin(), unknowns.end());
  std::ranges::copy_if(structure.unknowns, std::back_inserter(unknowns),
                       [&](Variable v) { return !placed.contains(v); });
  return unknowns;
}

}  // namespace

ReaderCosts::ReaderCosts(const Model& model, const Board& start, const Goal& goal, const Means& means,
                         const std::stop_token& stop)
    : structure_(model.structure()),
      goal_(goal),
      mayBeHard_(means.mayBeHard),
      inquiry_{model.rules(), means.techniques, stop} {
  for (framework::ConstraintIndex index = 0; index < model.rules().constraintCount(); ++index) {
    const framework::Constraint& constraint = model.rules().constraint(index);
    const auto cover = constraint.coveredBy();
    if (&constraint != &model.whatIf() && means.techniques.contains(constraint.technique()) &&
        !(cover && means.techniques.contains(*cover)))
      constraints_.push_back(&constraint);
  }
  if (!means.techniques.contains(technique::whatIf)) return;
  tables_.emplace(model.rules(), model.whatIf(), start,
                  framework::TablePlanner::Options{structure_.distinct, unknownsByWeight(structure_),
                                                   tuning::mostHiddenTries, tuning::perHiddenTry, tuning::perCell},
                  stop);
}

std::vector<Offer> ReaderCosts::offersOf(const framework::Constraint& constraint, const Board& board) {
  const auto open = static_cast<std::uint64_t>(
      std::ranges::count_if(constraint.watched(), [&](Variable v) { return !board[v].solved(); }));
  // The time that a column takes grows steeply with its open letters.
  const std::uint64_t look =
      constraint.technique() == technique::column ? 20 + open * open * open * open * open / 8 : 20;
  std::vector<Offer> offers = constraint.offers(board, inquiry_);
  work_ += offers.empty() ? look : 10 * look;
  std::erase_if(offers, [&](const Offer& offer) {
    return !mayBeHard_ && (offer.hiddenTries > tuning::mostHiddenTries || offer.turning > tuning::heaviestAlgebra);
  });
  for (Offer& offer : offers) {
    offer.turning += infoOf(constraint.technique()).effort;
    // Only an offer with a name shares its line with the one before it.
    if (offer.name == 0) offer.effort += std::exchange(offer.turning, 0);
  }
  return offers;
}

void ReaderCosts::settle(Board& board) const { strikeTakenDigits(structure_, board); }

std::vector<Values> ReaderCosts::doubtsOn(const Board& board) const {
  std::vector<Values> doubts;
  for (const auto& [variable, values] : goal_.struck) {
    if (!(board[variable] & values).empty()) doubts.push_back({variable, board[variable] & values});
  }
  return doubts;
}

double ReaderCosts::effortToRefute(Board board, const Values& doubted, double limit) {
  double effort = 2 + board[doubted.variable].size();
  for (const int value : doubted.values) {
    board[doubted.variable] = {value};
    if (effort <= limit) effort += tables_->estimate(board, limit - effort).effort;
  }
  return effort;
}

Values ReaderCosts::easiestDoubt(const Board& board) {
  return std::ranges::min(doubtsOn(board), {},
                          [&](const Values& doubted) { return effortToRefute(board, doubted, 1e30); });
}

double ReaderCosts::effortLeft(const Board& board, double limit) {
  if (!tables_) return 1e6;
  const auto open =
      std::ranges::count_if(structure_.unknowns, [&](Variable unknown) { return !board[unknown].solved(); });
  const double fee = goal_.hasFewSolutions ? tuning::perLetterLeftToTable * static_cast<double>(open) : 0;
  const double room = limit / tuning::rowWeight - fee;
  std::vector<std::uint64_t> key;
  for (std::size_t index = 0; index < structure_.names.size(); ++index) {
    const Candidates& values = board[framework::variableAt(index)];
    key.push_back(values.bits() +
                  static_cast<std::uint64_t>(values.fitsBits() ? 0 : values.size() * 7919 + values.max()));
  }
  const auto known = effortsLeft_.find(key);
  double effort = known == effortsLeft_.end() ? 0 : known->second;
  if (known == effortsLeft_.end() && goal_.hasFewSolutions) effort = tables_->estimate(board, room).effort;
  if (known == effortsLeft_.end() && !goal_.hasFewSolutions) {
    for (const Values& doubted : doubtsOn(board)) effort += effortToRefute(board, doubted, room - effort);
  }
  if (effort <= room) effortsLeft_[key] = effort;
  return (fee + effort) * tuning::rowWeight;
}

}  // namespace alphametic
