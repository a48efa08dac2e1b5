#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/columns/open_equation.hpp"
#include "alphametic/techniques/tries.hpp"

namespace alphametic {

/// A column as a cell of a table of tries.
class TriedColumn : public TriedRule {
 public:
  TriedColumn(const Structure& structure, std::size_t column);

  bool listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const final;
  std::optional<double> triesAmong(std::span<const int> choices) const final;

  Place place() const final { return {column(), sum_.structure().columns[column()].block}; }
  Text heading() const final { return placeName(sum_.structure(), column()); }
  Text opening(const Scene& scene) const final;
  Text deadEndText(const Scene& scene, const std::vector<Variable>& open) const final;

 private:
  std::size_t column() const { return sum_.parts().front().column; }

  ColumnSum sum_;
  std::vector<std::pair<Variable, Variable>> alikePairs_;  ///< A few of the letters that are added in the same way.
};

}  // namespace alphametic
