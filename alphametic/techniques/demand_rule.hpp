#pragma once

#include "alphametic/techniques/step.hpp"
#include "alphametic/text/conditions.hpp"

#include <functional>

namespace alphametic {

/// The base of the constraints that reason about a condition, or about something that follows from one.
class DemandRule : public framework::Constraint {
 public:
  DemandRule(Technique technique, const Structure& structure, const Demand& demand);

  const Demand& demand() const { return demand_; }
  /// Finds nothing while the demand is that of a note which is off.
  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const final;

 protected:
  const Structure& structure() const { return structure_; }

 private:
  virtual std::optional<Deduction> examineDemand(const Board& board) const = 0;

  const Structure& structure_;
  const Demand& demand_;
};

/// The puzzle's demands, and then those of the notes.
std::vector<std::reference_wrapper<const Demand>> allDemands(const Structure& structure);

/// The condition that a demand comes from: "A < B", or "You noted that A < B".
Text originText(const Structure& structure, const Demand& demand);

/// The demand that a DemandRule's deduction is about. Points the step at its condition and its letters.
const Demand& demandBehind(const Deduction& deduction, Step& step);

/// Where a demand comes from, without a full stop: "ABC is a multiple of 4, so its last two digits, BC, are too".
Text demandPremise(const Structure& structure, const Demand& demand);

}  // namespace alphametic
