#include "alphametic/techniques/demand_rule.hpp"

namespace alphametic {
namespace {

std::vector<Variable> lettersOfDemand(const Structure& structure, const Demand& demand) {
  std::vector<Variable> letters;
  letters.reserve(demand.letters.size());
  for (const int letter : demand.letters) letters.push_back(structure.letters[letter]);
  return letters;
}

const char* inferenceFor(const Demand& demand, const Condition& condition) {
  switch (demand.kind) {
    case Demand::Kind::whole: return "{condition}";
    case Demand::Kind::digitSum: return "{condition}, so{base} its digit sum, {part}, is {property}";
    case Demand::Kind::firstDigits:
      return demand.places == 0 ? "{condition}, so the first digits give {claim}"
                                : "{condition} and they start alike, so the next digits give {claim}";
    case Demand::Kind::ending: break;
  }
  if (condition.subject.size() > 1) return "{condition}, so going by the last digits{base}, {claim}";
  return demand.places == 1 ? "{condition}, so{base} its last digit is {property}"
                            : "{condition}, so{base} its ending {part} is {property}";
}

}  // namespace

DemandRule::DemandRule(Technique technique, const Structure& structure, const Demand& demand)
    : Constraint(technique, lettersOfDemand(structure, demand)), structure_(structure), demand_(demand) {}

const Demand& demandBehind(const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const DemandRule&>(*deduction.source);
  step.condition = rule.demand().condition;
  step.subjects = rule.watched();
  return rule.demand();
}

Text demandPremise(const Structure& structure, const Demand& demand) {
  const Condition& condition = structure.puzzle.conditions[demand.condition];
  return say(inferenceFor(demand, condition),
             {{"condition", conditionText(structure, condition)},
              {"base", say(structure.base() == 10 ? "" : " in base {base}", {{"base", structure.base()}})},
              {"part", quantityText(structure, demand.claim.subject)},
              {"property", propertyText(structure, demand.claim)},
              {"claim", conditionText(structure, demand.claim)}});
}

}  // namespace alphametic
