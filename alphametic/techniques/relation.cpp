#include <any>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// A column that is down to two letters. The first step states their relation; later ones only use it.
class Relation final : public Pattern {
 public:
  Relation(const Structure& structure, std::size_t column, Variable unstated)
      : Pattern(technique::relation, structure, column, {unstated}), unstated_(unstated) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation equation = source().open(board);
    if (!isRelation(equation)) return std::nullopt;
    // Too few pairs to be worth a name: the column's table settles them.
    const bool isNew = !board[unstated_].solved();
    std::vector<Values> removals;
    if (listFillings(equation, isNew ? 2 : 0) || !narrowTo(board, equation, removals)) return std::nullopt;
    if (isNew) removals.push_back({unstated_, {0}});
    return conclude(board, std::move(removals), reason());
  }

 private:
  Variable unstated_;
};

void addRelations(const Structure& structure, Rulebook& rules) {
  for (const std::size_t column : fromTheLeft(structure)) {
    if (ColumnSum(structure, {{column, 1}}).open(rules.start()).digitCount() >= 2)
      rules.add<Relation>(structure, column, rules.addNote());
  }
}

void tellRelation(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& reason = std::any_cast<const EquationReason&>(deduction.reason);
  if (!reason.observations.empty()) return tellColumn(scene, deduction, step);
  const ColumnSum& column = *reason.source;
  const OpenEquation equation = column.open(scene.board);
  Premise premise = columnPremise(scene, step.columns.front());
  const Text relation = collectedText(premise.scene, equation);
  step.relation = relation.plain();
  step.subjects = equation.variables();
  const bool isNew = deduction.removals.size() > step.removed.size();
  premise.text = say(isNew ? "{Place} ties two letters together: *{relation}*" : "{Place} gives {relation}",
                     {{"place", columnName(scene.structure, step.columns.front())}, {"relation", relation}});
  premise.hasConsequence = isNew;
  step.text = say("{premise}.", {{"premise", premise.text}});
  if (!step.removed.empty() || step.contradiction) tellArgument(premise, column, {}, step);
}

}  // namespace

const TechniqueInfo technique::relationEntry{
    .technique = relation,
    .id = "relation",
    .name = "Relation",
    .role = Role::idea,
    .grade = 1,
    .effort = 2.5,
    .summary =
        "A column with two unknown letters and known carries ties them together, as in N = E + 1. Whatever one of them "
        "loses, the other loses the matching digit.",
    .example = "SEND + MORE = MONEY",
    .addRules = addRelations,
    .narrate = tellRelation,
    .isLuxury = true};

}  // namespace alphametic
