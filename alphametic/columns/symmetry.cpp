#include "alphametic/columns/symmetry.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/columns/open_equation.hpp"

namespace alphametic {

std::vector<std::vector<Variable>> swappableIn(const Structure& structure, const std::vector<std::int64_t>& alsoAlike) {
  const Puzzle& puzzle = structure.puzzle;
  if (!structure.numberEquations.empty() || !structure.notes.empty() ||
      std::ranges::count(structure.blocks, 0U, &Block::columnCount) > 0 ||
      std::ranges::count(structure.blocks, Block::Kind::product, &Block::kind) > 0 || !divisionsOf(puzzle).empty())
    return {};
  using Standing = std::vector<std::pair<std::size_t, std::int64_t>>;
  std::vector<Standing> standings(structure.unknowns.size());
  for (std::size_t column = 0; column < structure.columns.size(); ++column) {
    const ColumnSum sum(structure, {{column, 1}});
    for (const ColumnSum::NetTerm& term : sum.terms()) {
      if (structure.isUnknown(term.variable)) standings[indexOf(term.variable)].emplace_back(column, term.weight);
    }
  }
  for (const Condition& condition : puzzle.conditions) {
    for (const int unknown : unknownsIn(puzzle, condition)) standings[unknown].clear();
  }
  for (const Number& number : structure.numbers) {
    for (const int unknown : unknownsIn(puzzle, {{{Operation::word, number.cells}}, {}})) standings[unknown].clear();
  }
  std::map<std::tuple<Standing, bool, std::int64_t>, std::vector<Variable>> alike;
  for (const Variable unknown : structure.unknowns) {
    const std::size_t at = indexOf(unknown);
    if (!standings[at].empty())
      alike[{standings[at], structure.isDistinct(unknown), alsoAlike.empty() ? 0 : alsoAlike[at]}].push_back(unknown);
  }
  std::vector<std::vector<Variable>> groups;
  for (const auto& entry : alike) {
    if (entry.second.size() > 1) groups.push_back(entry.second);
  }
  return groups;
}

}  // namespace alphametic
