#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/columns/open_equation.hpp"
#include "alphametic/techniques/tries.hpp"

namespace alphametic {

/// A column, or the sum or the difference of two, as a cell of a table of tries.
class TriedColumn : public TriedRule {
 public:
  explicit TriedColumn(ColumnSum sum);

  double effortOfCell() const final;
  bool fills(Variable variable) const final;

  bool listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const final;
  std::optional<double> triesAmong(std::span<const int> choices) const final;

  Place place() const final;
  Text heading() const final;
  Text premise(const Scene& scene) const final;
  Text wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const final;
  Text opening(const Scene& scene) const final;
  Text deadEndText(const Scene& scene, const std::vector<Variable>& open) const final;

 private:
  bool isOneColumn() const { return sum_.parts().size() == 1; }
  std::size_t column() const { return sum_.parts().front().column; }

  ColumnSum sum_;
  std::vector<std::pair<Variable, Variable>> alikePairs_;  ///< A few of the letters that are added in the same way.
};

}  // namespace alphametic
