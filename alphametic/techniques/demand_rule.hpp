#pragma once

#include "alphametic/techniques/step.hpp"
#include "alphametic/text/conditions.hpp"

namespace alphametic {

/// The base of the constraints that reason about a condition, or about something that follows from one.
class DemandRule : public framework::Constraint {
 public:
  DemandRule(Technique technique, const Structure& structure, const Demand& demand);

  const Demand& demand() const { return demand_; }

 protected:
  const Structure& structure() const { return structure_; }

 private:
  const Structure& structure_;
  const Demand& demand_;
};

/// The demand that a DemandRule's deduction is about. Points the step at its condition and its letters.
const Demand& demandBehind(const Deduction& deduction, Step& step);

/// Where a demand comes from, without a full stop: "ABC is a multiple of 4, so its last two digits, BC, are too".
Text demandPremise(const Structure& structure, const Demand& demand);

}  // namespace alphametic
