// Two columns that undo each other, as E + L = S and S + L = E do.

#include <algorithm>
#include <any>
#include <vector>

#include "alphametic/techniques/argument.hpp"
#include "alphametic/techniques/combine.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// Those that stand in both columns, and in their total no longer.
std::vector<Variable> cancelledIn(const ColumnSum& pair) {
  const ColumnSum first(pair.structure(), {pair.parts().front()});
  std::vector<Variable> letters;
  for (const ColumnSum::NetTerm& term : first.terms()) {
    const auto total = std::ranges::find(pair.terms(), term.variable, &ColumnSum::NetTerm::variable);
    if (term.role != Unknown::Role::carry && term.weight != 0 && total->weight == 0) letters.push_back(term.variable);
  }
  return letters;
}

void addPairs(const Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostColumns = 14;
  constexpr std::size_t mostRows = 6;
  for (const Block& block : structure.blocks) {
    if (block.kind == Block::Kind::product || block.columnCount > mostColumns || block.above.size() > mostRows)
      continue;
    for (std::size_t left = block.firstColumn; left < block.firstColumn + block.columnCount; ++left) {
      for (std::size_t right = block.firstColumn; right < left; ++right) {
        for (const int sign : {1, -1}) {
          const ColumnSum pair(structure, {{left, 1}, {right, sign}});
          if (cancelledIn(pair).size() >= 2) rules.add<Combination>(technique::pairedColumns, pair);
        }
      }
    }
  }
}

void tellPair(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& reason = std::any_cast<const EquationReason&>(deduction.reason);
  const ColumnSum& pair = *reason.source;
  const Scene naming{scene.structure, scene.board, {}, true};
  std::vector<Variable> cancelled = cancelledIn(pair);
  std::erase_if(cancelled, [&](Variable letter) { return scene.board[letter].solved(); });
  const std::initializer_list<Argument> slots{{"columns", columnsName(scene.structure, pair.columns())},
                                              {"first", equationText(naming, pair.columns().front())},
                                              {"second", equationText(naming, pair.columns().back())},
                                              {"operation", operationText(pair.parts())},
                                              {"letters", namesText(scene.structure, cancelled)},
                                              {"result", collectedText(naming, pair.open(scene.board))}};
  tellArgument(
      {naming,
       say(cancelled.empty() ? "{Columns} say {first} and {second}; {operation} leaves {result}"
                             : "{Columns} say {first} and {second}; {operation} cancels {letters}, and leaves {result}",
           slots),
       say("Together, {columns} give {result}", slots)},
      pair, reason.observations, step);
}

}  // namespace

const TechniqueInfo technique::pairedColumnsEntry{
    .technique = pairedColumns,
    .id = "paired-columns",
    .name = "Columns that undo each other",
    .role = Role::idea,
    .grade = 3,
    .effort = 3.4,
    .summary = "If one column turns E into S and another turns S back into E, adding the two cancels both letters.",
    .example = "BASE + BALL = GAMES",
    .addRules = addPairs,
    .narrate = tellPair,
    .isLuxury = true};

}  // namespace alphametic
