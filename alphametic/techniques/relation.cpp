#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// A column that is down to two letters. The first step states their relation; later ones only use it.
class Relation final : public EquationRule {
 public:
  Relation(ColumnSum column, Variable unstated)
      : EquationRule(technique::relation, std::move(column), {unstated}), unstated_(unstated) {}

  std::optional<Technique> coveredBy() const override { return technique::column; }

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation equation = source().open(board);
    if (!isRelation(equation)) return std::nullopt;
    // Too few pairs to be worth a name: the column's table settles them.
    const bool isNew = !board[unstated_].solved();
    std::vector<Values> removals;
    if (listFillings(equation, isNew ? 2 : 0) || !narrowTo(board, equation, removals)) return std::nullopt;
    if (isNew) removals.push_back({unstated_, {0}});
    return conclude(board, std::move(removals), reasonFor(std::move(equation), EquationReason::Relation{isNew}));
  }

 private:
  Variable unstated_;
};

}  // namespace

void addRelations(const Structure& structure, Rulebook& rules) {
  for (std::size_t index = structure.columns.size(); index-- > 0;) {
    ColumnSum column(structure, {{index, 1}});
    if (column.open(rules.start()).digitCount() >= 2) rules.add<Relation>(std::move(column), rules.addNote());
  }
}

}  // namespace alphametic
