#pragma once

#include <optional>
#include <vector>

#include "alphametic/techniques/column_tries.hpp"
#include "alphametic/techniques/equation_rule.hpp"

namespace alphametic {

/// Columns added or subtracted so that something cancels, tried out once few letters are left in the result.
class Combination : public ArgumentRule {
 public:
  using ArgumentRule::ArgumentRule;

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override;
  bool narrow(const Board& board, Inquiry& inquiry, std::vector<Values>& removals) const override;
  std::vector<Offer> offers(const Board& board, Inquiry& inquiry) const override;

 private:
  bool appliesTo(const Board& board) const override;
};

/// One that is simple enough to be a cell of a table too.
class TriedCombination final : public Combination, public TriedColumn {
 public:
  TriedCombination(Technique technique, const ColumnSum& sum) : Combination(technique, sum), TriedColumn(sum) {}
};

/// "adding them", or "twice the first minus the second".
Text operationText(const std::vector<ColumnSum::Part>& parts);

}  // namespace alphametic
