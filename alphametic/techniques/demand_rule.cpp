#include "alphametic/techniques/demand_rule.hpp"

namespace alphametic {
namespace {

const Condition& originOf(const Structure& structure, const Demand& demand) {
  return demand.isNoted ? structure.notes[demand.condition].relation : structure.puzzle.conditions[demand.condition];
}

std::vector<Variable> watchedForDemand(const Structure& structure, const Demand& demand) {
  std::vector<Variable> letters;
  letters.reserve(demand.letters.size());
  for (const int letter : demand.letters) letters.push_back(structure.unknowns[letter]);
  if (demand.isNoted) letters.push_back(structure.notes[demand.condition].switchVariable);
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
    : Constraint(technique, watchedForDemand(structure, demand)), structure_(structure), demand_(demand) {}

std::optional<Deduction> DemandRule::examine(const Board& board, Inquiry& /*inquiry*/) const {
  if (demand_.isNoted && !structure_.notes[demand_.condition].isOn(board)) return std::nullopt;
  return examineDemand(board);
}

std::vector<std::reference_wrapper<const Demand>> allDemands(const Structure& structure) {
  std::vector<std::reference_wrapper<const Demand>> all(structure.demands.begin(), structure.demands.end());
  all.insert(all.end(), structure.notedDemands.begin(), structure.notedDemands.end());
  return all;
}

Text originText(const Structure& structure, const Demand& demand) {
  return say(demand.isNoted ? "You noted that {condition}" : "{condition}",
             {{"condition", conditionText(structure, originOf(structure, demand))}});
}

const Demand& demandBehind(const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const DemandRule&>(*deduction.source);
  step.subjects = rule.watched();
  if (rule.demand().isNoted) {
    step.subjects.pop_back();  // The note's switch.
  } else {
    step.condition = rule.demand().condition;
  }
  return rule.demand();
}

Text demandPremise(const Structure& structure, const Demand& demand) {
  return say(inferenceFor(demand, originOf(structure, demand)),
             {{"condition", originText(structure, demand)},
              {"base", say(structure.base() == 10 ? "" : " in base {base}", {{"base", structure.base()}})},
              {"part", quantityText(structure, demand.claim.subject)},
              {"property", propertyText(structure, demand.claim)},
              {"claim", conditionText(structure, demand.claim)}});
}

}  // namespace alphametic
