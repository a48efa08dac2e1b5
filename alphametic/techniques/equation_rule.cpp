#include "alphametic/techniques/equation_rule.hpp"

#include <algorithm>

namespace alphametic {
namespace {

std::vector<Variable> watchedBy(const ColumnSum& source, const std::vector<Variable>& also) {
  std::vector<Variable> variables = source.variables();
  for (const Variable variable : also) {
    if (std::find(variables.begin(), variables.end(), variable) == variables.end()) variables.push_back(variable);
  }
  return variables;
}

}  // namespace

EquationRule::EquationRule(Technique technique, ColumnSum source, const std::vector<Variable>& also)
    : Constraint(technique, watchedBy(source, also)), source_(std::move(source)) {}

std::size_t EquationRule::listable(const OpenEquation& equation) {
  constexpr std::size_t mostNumbers = 40;
  return std::min(mostListed, mostNumbers / std::max<std::size_t>(1, equation.unknowns.size()));
}

std::optional<Deduction> EquationRule::keepListed(const Board& board, EquationReason reason) const {
  const std::vector<Filling>& fillings = std::get<EquationReason::Table>(reason.argument).fillings;
  if (fillings.empty()) return contradiction(std::move(reason));
  std::vector<Values> removals;
  for (std::size_t index = 0; index < reason.equation.unknowns.size(); ++index) {
    const Unknown& unknown = reason.equation.unknowns[index];
    if (unknown.isOnBoard())
      removals.push_back({unknown.variable, board[unknown.variable] - valuesIn(fillings, index)});
  }
  return conclude(board, std::move(removals), std::move(reason));
}

std::optional<Deduction> EquationRule::tryOut(const Board& board, EquationReason reason) const {
  const auto supported = supportedValues(reason.equation);
  reason.argument = EquationReason::Table{};
  if (!supported) return contradiction(std::move(reason));

  // A carry is the better one to strike from: it has fewer values to explain, and it speaks to two columns.
  std::optional<EquationReason::Misfit> misfit;
  OpenEquation tight = reason.equation;
  for (std::size_t index = 0; index < tight.unknowns.size(); ++index) {
    Unknown& unknown = tight.unknowns[index];
    unknown.values = (*supported)[index];
    if (!unknown.isOnBoard() || board[unknown.variable] == unknown.values) continue;
    if (!misfit || unknown.role == Unknown::Role::carry) misfit = {index, board[unknown.variable] - unknown.values};
  }
  if (!misfit) return std::nullopt;
  if (auto fillings = listFillings(tight, listable(tight))) {
    reason.argument = EquationReason::Table{std::move(*fillings)};
    return keepListed(board, std::move(reason));
  }
  const Values struck{tight.unknowns[misfit->unknown].variable, misfit->struck};
  reason.argument = std::move(*misfit);
  return conclude(board, {struck}, std::move(reason));
}

bool EquationRule::narrowTo(const Board& board, const OpenEquation& equation, std::vector<Values>& removals) {
  const auto supported = supportedValues(equation);
  if (!supported) return false;
  for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
    const Unknown& unknown = equation.unknowns[index];
    if (unknown.isOnBoard() && board[unknown.variable] != (*supported)[index]) {
      removals.push_back({unknown.variable, board[unknown.variable] - (*supported)[index]});
    }
  }
  return true;
}

}  // namespace alphametic
