#include "alphametic/techniques/step.hpp"

#include <algorithm>
#include <any>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/answer.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/pencil_moves.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/numbers.hpp"
#include "framework/tables.hpp"

namespace alphametic {
namespace {

Text moveText(const Scene& scene, const Deduction& move, const Step& step) {
  if (const auto* chosen = std::any_cast<framework::Selected>(&move.reason)) {
    const Variable variable = move.removals.front().variable;
    return say(scene.board[variable].contains(chosen->value)
                   ? "You chose ${name} = {value}$."
                   : "You chose ${name} = {value}$, which had been ruled out.",
               {{"name", nameText(scene.structure, variable)}, {"value", chosen->value}});
  }
  if (const auto* supposed = std::any_cast<framework::Supposed>(&move.reason))
    return say("You chose {facts}.", {{"facts", suppositionText(scene, supposed->kept)}});
  if (std::any_cast<Refuted>(&move.reason) != nullptr)
    return say("You showed that *{facts}*.", {{"facts", factsText(scene, step.removed)}});
  std::vector<Text> struck;
  struck.reserve(step.removed.size());
  for (const Values& gone : step.removed) {
    struck.push_back(say("{values} from {name}", {{"values", valuesText(gone.values, "and")},
                                                  {"name", nameText(scene.structure, gone.variable)}}));
  }
  return say("You discarded {struck}.",
             {{"struck", struck.empty() ? "a value that had gone already" : listOf(struck)}});
}

}  // namespace

Text suppositionText(const Scene& scene, const std::vector<Values>& kept) {
  std::vector<Text> facts;
  facts.reserve(kept.size());
  for (const Values& some : kept) facts.push_back(caseText({scene.structure, scene.board, {}, true}, some));
  return listOf(facts);
}

std::string_view Step::id() const {
  if (tries) return "tries";
  return technique ? infoOf(*technique).id : userTechniqueId;
}

std::string_view Step::title() const {
  if (tries) return "Try each way";
  if (contradiction) return "Dead end";
  return technique ? infoOf(*technique).name : "Your move";
}

std::optional<Technique> Step::idea() const { return tries ? ideaOf(*tries) : technique; }

std::optional<Technique> ideaOf(const Deduction& deduction) {
  if (deduction.source == nullptr) return std::nullopt;
  if (const Deduction* table = tableIn(deduction); table != nullptr && table != &deduction) return ideaOf(*table);
  // A table of one column alone is that column's fillings, which need no supposing.
  const auto endsThere = [](const framework::Case& row) { return row.steps.empty(); };
  const Technique technique = deduction.source->technique();
  const bool isList = (technique == technique::column || technique == technique::multiples) &&
                      std::ranges::all_of(deduction.cases, endsThere);
  const bool supposes = isTable(deduction) && !isList;
  return supposes ? technique::whatIf : technique;
}

Text linked(std::string_view words, std::optional<Technique> technique) {
  Text text(words);
  for (Span& span : text.spans) span.technique = technique;
  return text;
}

std::size_t Step::caseCount() const {
  std::size_t count = cases.size();
  for (const CaseStory& story : cases) {
    for (const Step& inner : story.steps) count += inner.caseCount();
  }
  return count;
}

std::size_t Step::lineCount() const {
  std::size_t count = 1 + (tries ? framework::rowCount(*tries) : 0);
  for (const CaseStory& story : cases) {
    for (const Step& inner : story.steps) count += inner.lineCount();
  }
  return count;
}

void Step::applyTo(Board& board) const {
  board.remove(removed);
  board.remove(implied);
}

void Step::cite(Table fillings) {
  table = [fillings = std::move(fillings)] { return fillings; };
  citesTable = true;
}

Text firstThatFits(std::initializer_list<Text> wordings) {
  return *std::find_if(wordings.begin(), wordings.end() - 1,
                       [](const Text& text) { return text.quantities() <= tuning::mostQuantities; });
}

Step narrate(const Structure& structure, const Board& before, const Deduction& deduction) {
  const Scene scene{structure, before};
  Step step;
  step.contradiction = deduction.contradiction;
  for (const Values& gone : deduction.removals) {
    if (!gone.values.empty()) (structure.isShown(gone.variable) ? step.removed : step.implied).push_back(gone);
  }
  step.subjects = variablesOf(step.removed);
  if (deduction.source == nullptr) {
    if (!tellPencilMove(scene, deduction, step)) step.text = moveText(scene, deduction, step);
    if (const auto kept = supposedBy(deduction); !kept.empty()) step.supposes = suppositionText(scene, kept);
    return step;
  }
  step.technique = isTable(deduction) ? technique::whatIf : deduction.source->technique();
  step.columns = deduction.source->parts();
  std::ranges::sort(step.columns);
  if (!step.columns.empty()) step.block = structure.columns[step.columns.front()].block;
  infoOf(*step.technique).narrate(scene, deduction, step);
  // An argument about one equation finds the premises of each clause itself.
  const TechniqueInfo& info = infoOf(*step.technique);
  if (!info.statesPremises && info.role != Role::trying && info.role != Role::tidying &&
      std::any_cast<EquationReason>(&deduction.reason) == nullptr)
    recallUnsaid(scene, deduction, step.text);
  step.text = withBlanksBoxed(structure, std::move(step.text),
                              step.numbers.empty() ? step.columns : std::vector<std::size_t>{});
  if (step.numbers.empty() && structure.puzzle.blankCount > 0)
    step.text = withBlanksLettered(structure, std::move(step.text));
  return step;
}

std::vector<Step> narrateInTurn(const Structure& structure, Board board, std::span<const Deduction> deductions) {
  std::vector<Step> steps;
  for (const Deduction& deduction : deductions) {
    steps.push_back(narrate(structure, board, deduction));
    board.remove(deduction.removals);
  }
  return steps;
}

Step narrateEmpty(const Structure& structure, Variable variable) {
  Step step;
  step.contradiction = true;
  step.subjects = {variable};
  step.text = say("{name} has no candidate left.", {{"name", nameText(structure, variable)}});
  return step;
}

}  // namespace alphametic
