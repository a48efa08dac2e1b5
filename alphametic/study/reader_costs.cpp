#include "alphametic/study/reader_costs.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <iterator>
#include <set>
#include <stop_token>
#include <utility>

#include "alphametic/columns/symmetry.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/number_rule.hpp"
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
  // The rest of a product follows from its factors, of which a single digit has the fewest choices.
  for (const std::size_t factor : {0, 1}) {
    std::vector<std::size_t> factors;
    for (const NumberEquation& equation : structure.numberEquations) {
      if (equation.isProduct()) factors.push_back(equation.numbers[factor]);
    }
    const std::vector<Variable> first = variablesOf(structure, factors);
    std::stable_partition(unknowns.begin(), unknowns.end(),
                          [&](Variable v) { return std::ranges::count(first, v) > 0; });
  }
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
  framework::TablePlanner::Options options{
      structure_.distinct,     unknownsByWeight(structure_),
      tuning::mostHiddenTries, tuning::perHiddenTry,
      tuning::perCell,         goal.asked ? goal.asked->swappable() : swappableIn(structure_)};
  if (goal.asked) options.isSettled = [&goal](const Board& row) { return goal.asked->isSettledOn(row); };
  tables_.emplace(model.rules(), model.whatIf(), start, std::move(options), stop);
}

std::vector<Offer> ReaderCosts::offersOf(const framework::Constraint& constraint, const Board& board) {
  const auto open = static_cast<std::uint64_t>(
      std::ranges::count_if(constraint.watched(), [&](Variable v) { return !board[v].solved(); }));
  // The time that a column takes grows steeply with its open letters.
  const std::uint64_t look =
      constraint.technique() == technique::column ? 20 + open * open * open * open * open / 8 : 20;
  if (!mayBeHard_ && wouldNumberBlanks(constraint, board)) return {};
  std::vector<Offer> offers = constraint.offers(board, inquiry_);
  work_ += offers.empty() ? look : 10 * look;
  std::erase_if(offers, [&](const Offer& offer) {
    return !mayBeHard_ && (offer.hiddenTries > tuning::mostHiddenTries || offer.turning > tuning::heaviestAlgebra);
  });
  // Going through single values would name each blank too often for its place to fit.
  if (structure_.readsBlanksAsNumbers && !mayBeHard_ && openBlanksOf(constraint, board) > 1) {
    std::erase_if(offers, [](const Offer& offer) {
      const auto* reason = std::any_cast<EquationReason>(&offer.deduction.reason);
      return reason != nullptr && !reason->observations.empty() &&
             reason->observations.front().joins(reason->observations.front());
    });
  }
  for (Offer& offer : offers) {
    offer.turning += infoOf(constraint.technique()).effort;
    // Only an observation shares its line with the one before it.
    if (offer.name == 0 || std::any_cast<EquationReason>(&offer.deduction.reason) == nullptr)
      offer.effort += std::exchange(offer.turning, 0);
  }
  return offers;
}

std::size_t ReaderCosts::openBlanksOf(const framework::Constraint& constraint, const Board& board) const {
  const auto isOpenBlank = [&](Variable one) {
    return structure_.isUnknown(one) && !structure_.isLetter(one) && !board[one].solved();
  };
  return static_cast<std::size_t>(std::ranges::count_if(constraint.watched(), isOpenBlank));
}

bool ReaderCosts::wouldNumberBlanks(const framework::Constraint& constraint, const Board& board) const {
  if (!structure_.readsBlanksAsNumbers || dynamic_cast<const NumberRule*>(&constraint) != nullptr) return false;
  const std::vector<std::size_t> columns = constraint.parts();
  const std::size_t blanks = openBlanksOf(constraint, board);
  return columns.size() == 1 ? structure_.leavesToRows(columns.front(), blanks) : !columns.empty() && blanks > 0;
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
  const auto isOpen = [&](Variable unknown) { return !board[unknown].solved(); };
  // A skeleton's many blanks follow from its few numbers.
  const auto open = std::min(std::ranges::count_if(structure_.unknowns, isOpen),
                             std::ranges::count_if(structure_.letters, isOpen) + 2);
  const double fee =
      goal_.hasFewSolutions && !goal_.asked ? tuning::perLetterLeftToTable * static_cast<double>(open) : 1;
  const double room = limit / tuning::rowWeight - fee;
  std::vector<std::uint64_t> key;
  for (std::size_t index = 0; index < board.size(); ++index) {
    const Candidates& values = board[framework::variableAt(index)];
    key.push_back(values.bits() +
                  static_cast<std::uint64_t>(
                      values.fitsBits() ? 0 : (values.size() * 7919L + values.max()) * 104729 + values.min()));
  }
  const auto known = effortsLeft_.find(key);
  double effort = known == effortsLeft_.end() ? 0 : known->second;
  if (known == effortsLeft_.end() && goal_.hasFewSolutions)
    effort = tables_->estimate(goal_.asked ? goal_.asked->doubtedOn(board) : board, room).effort;
  if (known == effortsLeft_.end() && !goal_.hasFewSolutions) {
    for (const Values& doubted : doubtsOn(board)) effort += effortToRefute(board, doubted, room - effort);
  }
  if (effort <= room) effortsLeft_[key] = effort;
  return (fee + effort) * tuning::rowWeight;
}

}  // namespace alphametic
