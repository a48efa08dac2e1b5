#include "alphametic/techniques/equation_rule.hpp"

#include <algorithm>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/block_rule.hpp"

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

std::optional<Deduction> EquationRule::keepListed(const Board& board, const OpenEquation& equation,
                                                  const std::vector<Filling>& fillings, std::any why) const {
  if (fillings.empty()) return contradiction(std::move(why));
  std::vector<Values> removals;
  for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
    const Unknown& unknown = equation.unknowns[index];
    if (unknown.isOnBoard())
      removals.push_back({unknown.variable, board[unknown.variable] - valuesIn(fillings, index)});
  }
  return conclude(board, std::move(removals), std::move(why));
}

std::optional<Deduction> EquationRule::tryOut(const Board& board, OpenEquation equation, std::any why) const {
  const auto supported = supportedValues(equation);
  if (!supported) return contradiction(std::move(why));
  // A carry is the better one to strike from: it has fewer values to explain, and it speaks to two columns.
  std::optional<Values> struck;
  for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
    Unknown& unknown = equation.unknowns[index];
    unknown.values = (*supported)[index];
    if (!unknown.isOnBoard() || board[unknown.variable] == unknown.values) continue;
    if (!struck || unknown.role == Unknown::Role::carry)
      struck = {unknown.variable, board[unknown.variable] - unknown.values};
  }
  if (!struck) return std::nullopt;
  if (const auto fillings = listFillings(equation, listable(equation)))
    return keepListed(board, equation, *fillings, std::move(why));
  return conclude(board, {*struck}, std::move(why));
}

std::optional<Deduction> ShortTable::examine(const Board& board, Inquiry& /*inquiry*/) const {
  const OpenEquation withIdle = source().open(board, true);
  if (applies_ != nullptr && !applies_(withIdle)) return std::nullopt;
  const OpenEquation equation = withIdle.withoutIdle();
  const auto fillings = listFillings(equation, std::min(mostFillings_, listable(equation)));
  return fillings ? keepListed(board, equation, *fillings, reason()) : std::nullopt;
}

bool joinLook(const Structure& structure, const Board& before, Deduction& step, const Deduction& next) {
  const auto* reason = std::any_cast<EquationReason>(&step.reason);
  // A pattern says all that it has to say at once. A wide column leaves a search to the reader for each letter.
  if (reason == nullptr || next.source != step.source || next.contradiction || step.source->coveredBy() ||
      reason->source->open(before).digitCount() > mostTriedLetters + 1)
    return false;
  std::vector<Values> both = step.removals;
  framework::addRemovals(both, next.removals);
  if (clauseCount(argumentFor(structure, *reason->source, before, both)) > mostClauses(*reason->source)) return false;
  step.removals = std::move(both);
  return true;
}

std::vector<Deduction> joinLooks(const Structure& structure, Board board, std::span<const Deduction> steps) {
  std::vector<Deduction> looks;
  for (auto next = steps.begin(); next != steps.end(); board.remove(looks.back().removals)) {
    Deduction& look = looks.emplace_back(*next++);
    while (next != steps.end() && joinLook(structure, board, look, *next)) ++next;
    for (framework::Case& refuted : look.cases) {
      Board inside = board;
      inside.keepOnly(refuted.assumption);
      refuted.steps = joinLooks(structure, std::move(inside), refuted.steps);
    }
  }
  return looks;
}

void tellColumn(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& reason = std::any_cast<const EquationReason&>(deduction.reason);
  const std::size_t index = step.columns.front();
  const Column& column = scene.structure.columns[index];
  const Block& block = scene.structure.blockOf(index);
  const Variable letter = column.right.empty() ? Variable{} : column.right.front().variable.value_or(Variable{});
  const auto own = std::ranges::find(step.removed, letter, &Values::variable);
  const Candidates carried = column.carryIn ? scene.board[*column.carryIn] : Candidates{};
  if (scene.structure.isOnlyACarry(index) && !step.contradiction && scene.board[letter].solved()) {
    step.subjects.push_back(letter);
    step.text = say("The {digit} in {column} can only come from the right, so *{fact}*.",
                    {{"digit", scene.board[letter].min()},
                     {"column", columnName(scene.structure, index)},
                     {"fact", factsText(scene, step.removed)}});
    return;
  }
  if (!scene.structure.isOnlyACarry(index) || own == step.removed.end() ||
      scene.board[letter] - own->values != (carried & scene.board[letter]))
    return tellArgument(columnPremise(scene, index), *reason.source, reason.points, step);

  const char* pattern = "{name} is just a carry, which is {carried}, so *{fact}*.";
  if (block.kind == Block::Kind::sum && carried == Candidates::range(0, static_cast<int>(block.above.size()) - 1))
    pattern = "{name} is just a carry, and {count} numbers carry at most {most}, so *{fact}*.";
  if (carried.solved()) pattern = "{name} is just the carry, so *{fact}*.";
  if (block.kind == Block::Kind::difference && carried.solved())
    pattern = "nothing is left of {name} after the borrow, so *{fact}*.";
  if (block.kind == Block::Kind::difference && !carried.solved())
    pattern = "nothing is left of {name} after the borrow, which is at most {most}, so *{fact}*.";
  step.text = say(pattern, {{"name", nameText(scene.structure, letter)},
                            {"carried", valuesText(carried)},
                            {"count", numberWord(block.above.size())},
                            {"most", carried.max()},
                            {"fact", factsText(scene, {*own})}});
  tellInBlock(scene, column.block, Text(step.text), step);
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
