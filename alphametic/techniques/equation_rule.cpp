#include "alphametic/techniques/equation_rule.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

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

Deduction ArgumentRule::argued(const Board& board, std::vector<Values> removals) const {
  EquationReason why = reason();
  // A pattern's own words fit only what its examine() finds.
  if (coveredBy()) why.observations = argumentFor(source(), board, removals);
  return {this, std::move(removals), false, std::move(why), {}};
}

std::optional<Deduction> ArgumentRule::argue(const Board& board, std::vector<Values> removals) const {
  auto equation = source().openWithFreeDigits(board, source().parts().size() == 1);
  const auto supported = equation && appliesTo(board) ? supportedValues(*equation) : std::nullopt;
  const auto isUnsupported = [&](const Values& gone) {
    const std::size_t at = equation->placeOf(gone.variable);
    return at < supported->size() && !gone.values.empty() && ((*supported)[at] & gone.values).empty();
  };
  if (!supported || removals.empty() || !std::ranges::all_of(removals, isUnsupported)) return std::nullopt;
  return argued(board, std::move(removals));
}

std::optional<Deduction> ArgumentRule::repeat(const Board& board, const Deduction& step, Inquiry& inquiry) const {
  const auto* told = std::any_cast<EquationReason>(&step.reason);
  if (step.contradiction || (coveredBy() && told != nullptr && told->observations.empty()))
    return examine(board, inquiry);
  if (!appliesTo(board)) return std::nullopt;
  const auto equation = source().openWithFreeDigits(board, source().parts().size() == 1);
  const auto supported = equation ? supportedValues(*equation) : std::nullopt;
  if (!supported) return examine(board, inquiry);
  std::vector<Values> removals;
  for (const Variable variable : variablesOf(step.removals)) {
    const std::size_t at = equation->placeOf(variable);
    if (at < supported->size() && board[variable] != (*supported)[at])
      removals.push_back({variable, board[variable] - (*supported)[at]});
  }
  return removals.empty() ? std::nullopt : std::optional(argued(board, std::move(removals)));
}

std::vector<Variable> asidesOf(const Structure& structure, const Board& board, const std::vector<Values>& struck,
                               bool isList) {
  std::vector<Variable> asides;
  for (const Values& gone : struck) {
    if (structure.isCarry(gone.variable) || (isList && !(board[gone.variable] - gone.values).solved()))
      asides.push_back(gone.variable);
  }
  return asides;
}

std::vector<Offer> ArgumentRule::offerObservations(const Board& board, std::optional<Deduction> found) const {
  if (!found) return {};
  std::vector<Offer> offers;
  for (Observation& seen : found->contradiction ? std::vector<Observation>{} : observationsAbout(source(), board)) {
    const int value = seen.joins(seen) ? seen.struck.front().values.min() : 0;
    const std::uint64_t name = (indexOf(seen.subject) << 32U) + (static_cast<std::uint64_t>(value + 4096) << 8U) +
                               static_cast<std::uint64_t>(seen.kind);
    offers.push_back({{this, seen.struck, false, {}, {}},
                      seen.effort,
                      seen.hiddenTries,
                      name,
                      0,
                      asidesOf(source().structure(), board, seen.struck, seen.kind == Observation::Kind::ways)});
    offers.back().deduction.reason = EquationReason{&source(), {std::move(seen)}};
  }
  if (!offers.empty()) return offers;
  const auto equation = source().openWithFreeDigits(board);
  const bool isPlain = found->contradiction && (!equation || equation->digitCount() <= 1);
  const std::vector<Observation> argument = isPlain                ? std::vector<Observation>{}
                                            : found->contradiction ? deadEndArgument(source(), board)
                                                                   : argumentFor(source(), board, found->removals);
  Offer& whole = offers.emplace_back(Offer{std::move(*found), tuning::plainObservation});
  for (const Observation& seen : argument) {
    whole.effort += seen.effort;
    whole.hiddenTries += seen.hiddenTries;
  }
  if (clauseCount(argument) > mostClauses(source())) whole.hiddenTries += tuning::mostHiddenTries + 1;
  return offers;
}

bool joinLook(const Board& before, Deduction& step, const Deduction& next) {
  const auto* reason = std::any_cast<EquationReason>(&step.reason);
  // A pattern says all that it has to say at once. A wide column leaves a search to the reader for each letter.
  if (reason == nullptr || !reason->observations.empty() || isTable(next) || next.source != step.source ||
      next.contradiction || step.source->coveredBy() ||
      reason->source->open(before).digitCount() > mostTriedLetters + 1)
    return false;
  std::vector<Values> both = step.removals;
  framework::addRemovals(both, next.removals);
  if (clauseCount(argumentFor(*reason->source, before, both)) > mostClauses(*reason->source)) return false;
  step.removals = std::move(both);
  return true;
}

std::vector<Deduction> joinLooks(Board board, std::span<const Deduction> steps) {
  std::vector<Deduction> looks;
  for (auto next = steps.begin(); next != steps.end(); board.remove(looks.back().removals)) {
    Deduction& look = looks.emplace_back(*next++);
    while (next != steps.end() && joinLook(board, look, *next)) ++next;
    for (framework::Case& refuted : look.cases) {
      if (isTable(look)) break;
      Board inside = board;
      inside.keepOnly(refuted.assumption);
      refuted.steps = joinLooks(std::move(inside), refuted.steps);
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
  if (const auto amount = carriedAlone(scene, index); amount && !step.contradiction) {
    if (scene.structure.isOnlyACarry(index)) step.subjects.push_back(letter);
    step.text = say(*amount == 0 ? "Nothing is added in {column}, and it comes to 0, so *{fact}*."
                                 : "The {amount} in {column} can only come from the right, so *{fact}*.",
                    {{"amount", *amount},
                     {"column", columnName(scene.structure, index)},
                     {"fact", factsText(scene, step.removed)}});
    return;
  }
  // These words leave out the letter's own candidates, and a borrow's lower limit.
  const Candidates said =
      block.kind == Block::Kind::difference && carried.size() > 1 ? Candidates::range(0, carried.max()) : carried;
  if (!scene.structure.isOnlyACarry(index) || !column.carryIn || own == step.removed.end() ||
      scene.board[letter] - own->values != (said & assumedValues(scene, letter)))
    return tellArgument(columnPremise(scene, index), *reason.source, reason.observations, step);

  const char* pattern = "{name} is just a carry, which is {carried}, so *{fact}*.";
  if (block.kind == Block::Kind::sum && carried == Candidates::range(0, static_cast<int>(block.above.size()) - 1))
    pattern = "{name} is just a carry, and {count} numbers carry at most {most}, so *{fact}*.";
  if (carried.solved()) pattern = "{name} is just the carry, so *{fact}*.";
  if (block.kind == Block::Kind::difference && carried.solved())
    pattern = "nothing is left of {name} after the borrow, so *{fact}*.";
  if (block.kind == Block::Kind::difference && !carried.solved())
    pattern = "nothing is left of {name} after the borrow, which is at most {most}, so *{fact}*.";
  step.text =
      say(pattern, {{"name", nameText(scene.structure, letter)},
                    {"carried", asPremise(valuesText(carried), {{*column.carryIn, carried}})},
                    {"count", numberWord(block.above.size())},
                    {"most", asPremise(carried.max(), {{*column.carryIn, Candidates::range(0, carried.max())}})},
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
