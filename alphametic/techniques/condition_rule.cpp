#include "alphametic/techniques/condition_rule.hpp"

#include <optional>
#include <vector>

namespace alphametic {
namespace {

const Condition& originOf(const Structure& structure, const Requirement& requirement) {
  return requirement.isNoted ? structure.notes[requirement.condition].relation
                             : structure.puzzle.conditions[requirement.condition];
}

std::vector<Variable> watchedForRequirement(const Structure& structure, const Requirement& requirement) {
  std::vector<Variable> letters;
  letters.reserve(requirement.letters.size());
  for (const int letter : requirement.letters) letters.push_back(variableOfUnknown(letter));
  if (requirement.isNoted) letters.push_back(structure.notes[requirement.condition].switchVariable);
  return letters;
}

const char* inferenceFor(const Requirement& requirement, const Condition& condition) {
  switch (requirement.kind) {
    case Requirement::Kind::whole: return "{condition}";
    case Requirement::Kind::digitSum: return "{condition}, so{base} its digit sum, {part}, is {property}";
    case Requirement::Kind::firstDigits:
      return requirement.places == 0 ? "{condition}, so the first digits give {claim}"
                                     : "{condition} and they start alike, so the next digits give {claim}";
    case Requirement::Kind::ending: break;
  }
  if (condition.subject.size() > 1) return "{condition}, so going by the last digits{base}, {claim}";
  return requirement.places == 1 ? "{condition}, so{base} its last digit is {property}"
                                 : "{condition}, so{base} its ending {part} is {property}";
}

}  // namespace

ConditionRule::ConditionRule(Technique technique, const Structure& structure, const Requirement& requirement)
    : Constraint(technique, watchedForRequirement(structure, requirement)),
      structure_(structure),
      requirement_(requirement) {}

std::optional<Deduction> ConditionRule::examine(const Board& board, Inquiry& /*inquiry*/) const {
  if (requirement_.isNoted && !structure_.notes[requirement_.condition].isOn(board)) return std::nullopt;
  return examineRequirement(board);
}

std::vector<std::reference_wrapper<const Requirement>> allRequirements(const Structure& structure) {
  std::vector<std::reference_wrapper<const Requirement>> all(structure.requirements.begin(),
                                                             structure.requirements.end());
  all.insert(all.end(), structure.notedRequirements.begin(), structure.notedRequirements.end());
  return all;
}

Text originText(const Structure& structure, const Requirement& requirement) {
  return say(requirement.isNoted ? "You noted that {condition}" : "{condition}",
             {{"condition", conditionText(structure, originOf(structure, requirement))}});
}

const Requirement& requirementBehind(const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const ConditionRule&>(*deduction.source);
  step.subjects = rule.watched();
  if (rule.requirement().isNoted) {
    step.subjects.pop_back();  // The note's switch.
  } else {
    step.condition = rule.requirement().condition;
  }
  return rule.requirement();
}

Text requirementPremise(const Structure& structure, const Requirement& requirement) {
  return say(inferenceFor(requirement, originOf(structure, requirement)),
             {{"condition", originText(structure, requirement)},
              {"base", say(structure.base() == 10 ? "" : " in base {base}", {{"base", structure.base()}})},
              {"part", quantityText(structure, requirement.claim.subject)},
              {"property", propertyText(structure, requirement.claim)},
              {"claim", conditionText(structure, requirement.claim)}});
}

}  // namespace alphametic
