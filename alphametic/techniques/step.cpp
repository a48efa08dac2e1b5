#include "alphametic/techniques/step.hpp"

#include <fmt/format.h>

#include "alphametic/techniques/narrators.hpp"
#include "alphametic/techniques/techniques.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

void narrateMove(const Scene& scene, const Deduction& move, Step& step) {
  std::vector<std::string> struck;
  for (const Values& gone : step.removed) {
    step.subjects.push_back(gone.variable);
    struck.push_back(fmt::format("{} from {}", valuesText(gone.values, "and"), scene.structure.nameOf(gone.variable)));
  }
  if (const auto* chosen = std::any_cast<framework::Selected>(&move.reason)) {
    const Variable variable = move.removals.front().variable;
    step.text = fmt::format("You chose {} = {}{}.", scene.structure.nameOf(variable), numberText(chosen->value),
                            scene.board[variable].contains(chosen->value) ? "" : ", which had been ruled out");
  } else {
    step.text = struck.empty() ? "You discarded a value that had gone already."
                               : fmt::format("You discarded {}.", listOf(struck));
  }
}

std::string assumptionText(const Scene& scene, const Values& assumption) {
  const std::string& name = scene.structure.nameOf(assumption.variable);
  const Candidates& standing = scene.board[assumption.variable];
  for (const int parity : {0, 1}) {
    Candidates alike;
    for (const int value : standing) {
      if (std::abs(value % 2) == parity) alike.insert(value);
    }
    if (alike == assumption.values && alike.size() > 2) return name + (parity == 0 ? " is even" : " is odd");
  }
  return narrowingText(name, standing, assumption.values);
}

void narrateWhatIf(const Scene& scene, const Deduction& deduction, Step& step) {
  for (const framework::Case& refuted : deduction.cases) {
    CaseStory& story = step.cases.emplace_back();
    story.assumption = refuted.assumption;
    story.text = "Suppose " + assumptionText(scene, refuted.assumption) + ".";
    Board board = scene.board;
    board.keepOnly(refuted.assumption);
    story.steps = narrateInTurn(scene.structure, std::move(board), refuted.steps);
    step.subjects.push_back(refuted.assumption.variable);
  }
  const CaseStory& story = step.cases.front();
  const Step& end = story.steps.back();
  const bool inColumns = !end.columns.empty() && end.columns.size() <= 3;
  step.text = fmt::format("{} That leads {} to a dead end{}, so {}.", story.text,
                          story.steps.size() == 1 ? "straight" : "in " + counted(story.steps.size() - 1, "step"),
                          inColumns ? " at " + columnsName(scene.structure, end.columns) : "",
                          conclusionText(scene.structure, scene.board, step.removed));
}

template <class... Reasons>
void narrateAnyOf(const Scene& scene, const std::any& reason, Step& step) {
  const auto tryOne = [&](const auto* known) {
    if (known != nullptr) narrateReason(scene, *known, step);
  };
  (tryOne(std::any_cast<Reasons>(&reason)), ...);
}

}  // namespace

std::string_view Step::id() const { return technique ? infoOf(*technique).id : userTechniqueId; }

std::string_view Step::title() const {
  if (contradiction) return "Dead end";
  return technique ? infoOf(*technique).name : "Your move";
}

std::size_t Step::caseCount() const {
  std::size_t count = cases.size();
  for (const CaseStory& story : cases) {
    for (const Step& inner : story.steps) count += inner.caseCount();
  }
  return count;
}

Step narrate(const Structure& structure, const Board& before, const Deduction& deduction) {
  const Scene scene{structure, before};
  Step step;
  step.contradiction = deduction.contradiction;
  for (const Values& gone : deduction.removals) {
    if (structure.isShown(gone.variable) && !gone.values.empty()) step.removed.push_back(gone);
  }
  if (deduction.source == nullptr) {
    narrateMove(scene, deduction, step);
    return step;
  }
  step.technique = deduction.source->technique();
  if (deduction.cases.empty()) {
    narrateAnyOf<EquationReason, framework::Claim, StatedReason, MultiplierReason, EstimateReason, TrialReason>(
        scene, deduction.reason, step);
  } else {
    narrateWhatIf(scene, deduction, step);
  }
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
  step.text = fmt::format("{} has no candidate left.", structure.nameOf(variable));
  return step;
}

}  // namespace alphametic
