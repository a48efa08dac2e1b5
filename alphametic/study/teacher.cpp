#include "alphametic/study/teacher.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/columns/open_equation.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/points.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {
namespace {

/// The effort of reading where an equation comes from, before anything is said about it.
double turningEffort(const Structure& structure, const ColumnSum& source, const Board& board) {
  if (source.parts().size() == 1) return 1.3;
  double effort = source.parts().size() == 2 ? 3.6 : 8;
  for (const ColumnSum::Part& part : source.parts()) {
    effort += std::abs(part.times) == 1 ? 0 : (std::abs(part.times) == 2 ? 3 : 9);
    if (structure.blockOf(part.column).kind == Block::Kind::product) effort += 3;
    const OpenEquation alone = ColumnSum(structure, {{part.column, 1}}).open(board);
    // A relation is quicker to use, most of all from a column that shows it plainly.
    const auto isKnownLetter = [&](const Term& term) {
      return term.variable && structure.isUnknown(*term.variable) && board[*term.variable].solved() &&
             board[*term.variable].min() != 0;
    };
    if (isRelation(alone)) effort -= std::ranges::any_of(structure.columns[part.column].left, isKnownLetter) ? 0.5 : 1;
  }
  const OpenEquation result = source.open(board);
  for (const Unknown& unknown : result.unknowns) {
    const std::int64_t weight = std::abs(unknown.weight);
    effort += weight == 1 ? 0.3 : (weight == 2 ? 1 : (weight == structure.base() ? 2.5 : 7));
  }
  return effort + (result.digitCount() >= 3 ? 2 : 0);
}

/// Carries, and in a list of ways also the letters that it leaves open.
std::vector<Variable> asidesOf(const Structure& structure, const Board& board, const std::vector<Values>& struck,
                               bool isList) {
  std::vector<Variable> asides;
  for (const Values& gone : struck) {
    if (structure.isCarry(gone.variable) || (isList && !(board[gone.variable] - gone.values).solved()))
      asides.push_back(gone.variable);
  }
  return asides;
}

}  // namespace

void strikeTakenDigits(const Structure& structure, Board& board) {
  for (std::uint64_t struck = 0;;) {
    std::uint64_t taken = 0;
    for (const Variable letter : structure.distinct) taken |= board[letter].solved() ? board[letter].bits() : 0;
    if (std::exchange(struck, taken) == taken) return;
    for (const Variable letter : structure.distinct) {
      const std::uint64_t digits = board[letter].bits();
      if ((digits & taken) == 0 || board[letter].solved()) continue;
      board[letter] = Candidates::fromBits((digits & ~taken) != 0 ? digits & ~taken : std::bit_floor(digits));
    }
  }
}

AlphameticTeacher::AlphameticTeacher(const Model& model, Goal goal, const std::stop_token& stop)
    : model_(model),
      goal_(std::move(goal)),
      inquiry_{model.rules(), goal_.techniques, stop},
      planner_(model.structure(), stop) {
  for (framework::ConstraintIndex index = 0; index < model.rules().constraintCount(); ++index) {
    const framework::Constraint& constraint = model.rules().constraint(index);
    const auto cover = constraint.coveredBy();
    if (goal_.techniques.contains(constraint.technique()) && !(cover && goal_.techniques.contains(*cover)))
      constraints_.push_back(&constraint);
  }
}

std::vector<framework::Remark> AlphameticTeacher::remarksOf(const framework::Constraint& constraint,
                                                            const Board& board) {
  const Structure& structure = model_.structure();
  const auto open = static_cast<std::uint64_t>(
      std::ranges::count_if(constraint.watched(), [&](Variable v) { return !board[v].solved(); }));
  const std::uint64_t look =
      constraint.technique() == technique::column ? 20 + open * open * open * open * open / 8 : 20;
  work_ += look;
  auto found = constraint.examine(board, inquiry_);
  if (!found) return {};
  work_ += 10 * look;
  std::vector<framework::Remark> remarks;
  const auto* reason = std::any_cast<EquationReason>(&found->reason);
  const double turning = reason != nullptr ? turningEffort(structure, *reason->source, board) : 0;
  constexpr double heaviestAlgebra = 11;
  if (turning > heaviestAlgebra && constraint.technique() == technique::combine && goal_.isLight) return {};
  if (reason != nullptr && !found->contradiction && !constraint.coveredBy()) {
    for (Point& point : pointsAbout(structure, *reason->source, board)) {
      const int value = point.joins(point) ? point.struck.front().values.min() : 0;
      const std::uint64_t name = (indexOf(point.subject) << 32U) + (static_cast<std::uint64_t>(value + 4096) << 8U) +
                                 static_cast<std::uint64_t>(point.kind);
      remarks.push_back({{&constraint, point.struck, false, EquationReason{reason->source, {point}}, {}},
                         name,
                         point.effort * (point.kind == Point::Kind::noFit ? 2 : 1),
                         turning,
                         asidesOf(structure, board, point.struck, point.kind == Point::Kind::ways)});
    }
    if (reason->source->parts().size() == 1) addOneColumnTable(constraint, board, remarks);
    if (!remarks.empty()) return remarks;
  }
  // Any other step is as hard as it is long, and harder if it leaves a search to the reader.
  const Step step = narrate(structure, board, *found);
  if (goal_.triesWeight && step.table && !step.citesTable) return {};
  double search = 0.2 * step.numbersTried;
  if (step.columns.empty() && constraint.technique() == technique::lastDigits) {
    search = 0.01;
    for (const Variable letter : step.subjects) search *= board[letter].size();
  }
  const double rows = step.citesTable ? static_cast<double>(step.table().rows.size()) : (step.table ? 40 : 0);
  const double length = static_cast<double>(countCodePoints(step.text.plain()));
  const double effort = (0.5 + length / 45 + rows + search) * (infoOf(constraint.technique()).grade >= 3 ? 1.5 : 1);
  auto asides = constraint.technique() == technique::crowding ? asidesOf(structure, board, found->removals, true)
                                                              : std::vector<Variable>{};
  remarks.push_back({std::move(*found), 1, effort + turning, 0, std::move(asides)});
  return remarks;
}

void AlphameticTeacher::addOneColumnTable(const framework::Constraint& constraint, const Board& board,
                                          std::vector<framework::Remark>& remarks) {
  constexpr std::size_t mostRows = 10;
  auto tries = planner_.list(board, constraint.parts().front(), mostRows);
  auto removals = tries && tries->rows.size() > mostSaid ? tries->removalsFrom(board) : std::nullopt;
  if (!removals || removals->empty()) return;
  const double effort = 2 + 1.1 * static_cast<double>(tries->rows.size());
  remarks.push_back({{&constraint, std::move(*removals), false, std::move(*tries), {}}, 2, effort, 0});
}

std::vector<Values> AlphameticTeacher::doubtsOn(const Board& board, std::size_t most) const {
  std::vector<Values> doubts;
  for (std::size_t index = 0; goal_.allowed && index < model_.structure().names.size() && doubts.size() < most;
       ++index) {
    const Variable variable = framework::variableAt(index);
    if (!(*goal_.allowed)[variable].includes(board[variable]))
      doubts.push_back({variable, board[variable] - (*goal_.allowed)[variable]});
  }
  return doubts;
}

double AlphameticTeacher::effortToRefute(Board board, const Values& doubted, double limit) {
  double effort = 2 + board[doubted.variable].size();
  for (const int value : doubted.values) {
    board[doubted.variable] = {value};
    if (effort <= limit) effort += planner_.estimate(board, limit - effort).effort;
  }
  return effort;
}

Values AlphameticTeacher::easiestDoubt(const Board& board) {
  return std::ranges::min(doubtsOn(board), {},
                          [&](const Values& doubted) { return effortToRefute(board, doubted, 1e30); });
}

double AlphameticTeacher::effortLeft(const Board& board, double limit) {
  const Structure& structure = model_.structure();
  if (!goal_.triesWeight) return 1e6;
  // Ideas come first: a table has a price of its own, and so has each letter that is left to it.
  const auto open =
      std::ranges::count_if(structure.unknowns, [&](Variable unknown) { return !board[unknown].solved(); });
  const double fee = 4 + (goal_.triesAll ? 1.5 * static_cast<double>(open) : 0);
  const double room = limit / *goal_.triesWeight - fee;
  std::vector<std::uint64_t> key;
  for (std::size_t index = 0; index < structure.names.size(); ++index) {
    const Candidates& values = board[framework::variableAt(index)];
    key.push_back(values.bits() +
                  static_cast<std::uint64_t>(values.fitsBits() ? 0 : values.size() * 7919 + values.max()));
  }
  const auto known = effortsLeft_.find(key);
  double effort = known == effortsLeft_.end() ? 0 : known->second;
  if (known == effortsLeft_.end() && goal_.triesAll) effort = planner_.estimate(board, room).effort;
  if (known == effortsLeft_.end() && !goal_.triesAll) {
    for (const Values& doubted : doubtsOn(board)) effort += effortToRefute(board, doubted, room - effort);
  }
  if (effort <= room) effortsLeft_[key] = effort;
  return (fee + effort) * *goal_.triesWeight;
}

}  // namespace alphametic
