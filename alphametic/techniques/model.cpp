#include "alphametic/techniques/model.hpp"

#include <algorithm>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/techniques/rule_sets.hpp"
#include "framework/all_different.hpp"

namespace alphametic {
namespace {

std::optional<std::vector<std::vector<int>>> solutionsWithCarries(const Structure& structure,
                                                                  const std::stop_token& stop) {
  SearchOptions few;
  few.keep = few.stopAfter = 300;
  few.stop = stop;
  SearchResult found = search(structure.puzzle, few);
  if (!found.complete) return std::nullopt;
  for (Assignment& solution : found.solutions) solution = structure.withCarries(std::move(solution));
  return std::move(found.solutions);
}

}  // namespace

Model::Model(Puzzle puzzle) : structure_(std::move(puzzle), rules_) {
  framework::addAllDifferent(rules_, structure_.letters,
                             {technique::digitTaken, technique::lastPlace, technique::subset});
  for (const auto add : {addStatedRules, addColumnRules, addMultiplierRules, addEstimates, addTrials})
    add(structure_, rules_);
  // These only shorten proofs, which is not worth hundreds of megabytes on a puzzle that nobody could work by hand.
  constexpr std::size_t mostVariables = 1000;
  for (const auto add : {addRelations, addDigitSharing, addCombinations, addBounds, addNines}) {
    if (structure_.names.size() <= mostVariables) add(structure_, rules_);
  }
  framework::WhatIf::Options options;
  options.quick = TechniqueSet::upTo(technique::estimate);
  // Columns keep cases short. Without them, a search that is this wide has a proof of thousands of steps.
  const bool allInColumns = std::none_of(structure_.blocks.begin(), structure_.blocks.end(),
                                         [](const Block& block) { return block.kind == Block::Kind::other; });
  options.mostSplits = allInColumns ? 3000 : 400;
  // Up to ten letters, a sum's proof stays within reach, and the exact search finds its solutions far sooner.
  if (asPlainSum(structure_.puzzle) && structure_.base() <= 10 && structure_.puzzle.blankCount == 0) {
    options.solutions = [this](const std::stop_token& stop) { return solutionsWithCarries(structure_, stop); };
  }
  whatIf_ = &rules_.add<framework::WhatIf>(technique::whatIf, rules_, options);
}

bool Model::isSolved(const Board& board) const {
  return !board.emptyVariable() && std::all_of(structure_.unknowns.begin(), structure_.unknowns.end(), [&](Variable v) {
    return board[v].solved();
  }) && isSolution(puzzle(), structure_.digitsOn(board));
}

}  // namespace alphametic
