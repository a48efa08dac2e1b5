#pragma once

#include "alphametic/techniques/step.hpp"
#include "alphametic/text/conditions.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace alphametic {

/// The base of the constraints that reason about a condition, or about something that follows from one.
class ConditionRule : public framework::Constraint {
 public:
  ConditionRule(Technique technique, const Structure& structure, const Requirement& requirement);

  const Requirement& requirement() const { return requirement_; }
  /// Finds nothing while the requirement is that of a note which is off.
  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const final;

 protected:
  const Structure& structure() const { return structure_; }

 private:
  virtual std::optional<Deduction> examineRequirement(const Board& board) const = 0;

  const Structure& structure_;
  const Requirement& requirement_;
};

/// The puzzle's requirements, and then those of the notes.
std::vector<std::reference_wrapper<const Requirement>> allRequirements(const Structure& structure);

/// The condition that a requirement comes from: "A < B", or "You noted that A < B".
Text originText(const Structure& structure, const Requirement& requirement);

/// The requirement that a ConditionRule's deduction is about. Points the step at its condition and its letters.
const Requirement& requirementBehind(const Deduction& deduction, Step& step);

/// Where a requirement comes from, without a full stop: "ABC is a multiple of 4, so its last two digits, BC, are too".
Text requirementPremise(const Structure& structure, const Requirement& requirement);

}  // namespace alphametic
