#include <algorithm>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/columns/block.hpp"
#include "alphametic/columns/structure.hpp"
#include "alphametic/options.hpp"
#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/step.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/conditions.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/sentence.hpp"
#include "framework/what_if.hpp"

namespace alphametic {
namespace {

void addWhatIf(const Structure& structure, Rulebook& rules) {
  framework::WhatIf::Options options;
  options.quick = {};
  for (const TechniqueInfo& info : techniqueCatalogue())
    options.quick.set(info.technique,
                      !info.isLuxury && info.role != Role::trying && info.technique != technique::subset);
  const bool isWide = std::ranges::any_of(
      structure.columns, [](const Column& column) { return column.left.size() > tuning::widestCheapColumn; });
  if (isWide) options.finalists = 0;
  // Columns keep cases short. Without them, a search that is this wide has a proof of thousands of steps.
  options.mostSplits = std::ranges::count(structure.blocks, Block::Kind::other, &Block::kind) == 0 ? 3000 : 400;
  // Up to ten letters, a sum's proof stays within reach, and the exact search finds its solutions far sooner.
  const bool isPlain = asPlainSum(structure.puzzle) || structure.puzzle.figures.empty();
  if (isPlain && structure.base() <= 10 && structure.distinct.size() == structure.unknowns.size()) {
    options.solutions = [&structure](const std::stop_token& stop) -> std::optional<std::vector<Assignment>> {
      SearchOptions few;
      few.keep = few.stopAfter = 300;
      few.stop = stop;
      SearchResult found = search(structure.puzzle, few);
      if (!found.complete) return std::nullopt;
      for (Assignment& solution : found.solutions) solution = structure.withCarries(std::move(solution));
      return std::move(found.solutions);
    };
  }
  for (const Note& note : structure.notes) options.switches.push_back(note.switchVariable);
  options.keepsSwitchedOn = [&structure](const Board& board, const Assignment& solution) {
    return structure.keepsNotes(board, solution);
  };
  rules.add<framework::WhatIf>(technique::whatIf, rules, options);
}

Text assumptionText(const Scene& scene, const Values& assumption) {
  for (const int parity : {0, 1}) {
    Candidates alike;
    for (const int value : scene.board[assumption.variable]) {
      if (std::abs(value % 2) == parity) alike.insert(value);
    }
    if (alike == assumption.values && alike.size() > 2)
      return say(parity == 0 ? "{name} is even" : "{name} is odd",
                 {{"name", nameText(scene.structure, assumption.variable)}});
  }
  return caseText(scene, assumption);
}

void tellWhatIf(const Scene& scene, const Deduction& deduction, Step& step) {
  if (isTable(deduction)) return tellTable(scene, deduction, step);
  for (const framework::Case& refuted : deduction.cases) {
    Board board = scene.board;
    board.keepOnly(refuted.assumption);
    step.cases.push_back({refuted.assumption, assumptionText(scene, refuted.assumption),
                          narrateInTurn(scene.structure, std::move(board), refuted.steps)});
  }
  const std::vector<std::size_t>& end = step.cases.front().steps.back().columns;
  const bool inColumns = !end.empty() && end.size() <= 3;
  const auto broken = step.cases.front().steps.back().condition;
  // A row's case assumes its first value, and opens by supposing the others.
  std::vector<Values> row = supposedBy(deduction.cases.front().steps.front());
  const bool isRow = !row.empty();
  row.insert(row.begin(), deduction.cases.front().assumption);
  step.text =
      say(broken ? "Suppose {case}. That breaks the condition that {condition}, so *{facts}*."
                 : "Suppose {case}. That leads to a dead end in {place}, so *{facts}*.",
          {{"case", isRow ? suppositionText(scene, row) : step.cases.front().text},
           {"condition", broken ? conditionText(scene.structure, scene.structure.puzzle.conditions[*broken]) : ""},
           {"place", inColumns ? columnsName(scene.structure, end) : counted(step.cases.front().steps.size(), "step")},
           {"facts", isRow ? "they do not go together" : factsText(scene, step.removed)}});
}

}  // namespace

const TechniqueInfo technique::whatIfEntry{
    .technique = whatIf,
    .id = "what-if",
    .name = "What if?",
    .role = Role::trying,
    .grade = 3,
    .effort = 5,
    .summary = "When nothing else helps, assume something, follow it until it breaks, and strike the assumption.",
    .example = "MOOSE + PUPPY = WEASEL",
    .addRules = addWhatIf,
    .narrate = tellWhatIf};

}  // namespace alphametic
