#include "alphametic/techniques/model.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/techniques/catalogue.hpp"

namespace alphametic {

Model::Model(Puzzle puzzle, const std::vector<Condition>& noted) : structure_(std::move(puzzle), rules_, noted) {
  constexpr std::size_t mostVariablesForLuxuries = 1000;
  for (const TechniqueInfo& info : techniqueCatalogue()) {
    if (!info.isLuxury || structure_.names.size() <= mostVariablesForLuxuries) info.addRules(structure_, rules_);
  }
}

const framework::WhatIf& Model::whatIf() const {
  return static_cast<const framework::WhatIf&>(rules_.constraint(rules_.constraintCount() - 1));
}

bool Model::isSolved(const Board& board) const {
  return std::ranges::all_of(structure_.unknowns, [&](Variable v) { return board[v].solved(); }) &&
         !board.emptyVariable() && isSolution(puzzle(), structure_.digitsOn(board));
}

}  // namespace alphametic
