#include "framework/deducer.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

namespace framework {

Deducer::Deducer(const Rulebook& rules, Board board)
    : rules_(&rules), board_(std::move(board)), pending_(rules.constraintCount()) {
  for (ConstraintIndex index = 0; index < rules.constraintCount(); ++index) queue(index);
}

std::optional<Deduction> Deducer::next(Inquiry& inquiry) {
  if (board_.emptyVariable()) return std::nullopt;
  useTechniques(inquiry.techniques);
  while (const auto command = pending_.first(inquiry.techniques)) {
    const Constraint& constraint = rules_->constraint(command->constraint);
    auto found = constraint.examine(board_, inquiry);
    if (inquiry.stop.stop_requested()) return std::nullopt;
    // A fruitful command stays: its deduction may never be applied, and if it is, there may be more to find.
    if (found) return found;
    if (inquiry.gaveUp) return std::nullopt;
    pending_.dropFirst(command->technique);
    if (constraint.heedsOtherTechniques() && std::ranges::find(heedful_, command->constraint) == heedful_.end())
      heedful_.push_back(command->constraint);
  }
  return std::nullopt;
}

std::optional<Deduction> Deducer::next(TechniqueSet techniques) {
  Inquiry inquiry{*rules_, techniques};
  return next(inquiry);
}

std::vector<Deduction> Deducer::available(Inquiry& inquiry) const {
  std::vector<Deduction> deductions;
  if (board_.emptyVariable()) return deductions;
  Deducer woken = *this;
  woken.useTechniques(inquiry.techniques);
  for (const Command command : woken.pending_.list()) {
    if (!inquiry.techniques.contains(command.technique) || inquiry.stop.stop_requested()) continue;
    if (auto found = rules_->constraint(command.constraint).examine(board_, inquiry)) {
      deductions.push_back(std::move(*found));
    }
  }
  return deductions;
}

void Deducer::remove(const std::vector<Values>& removals) {
  board_.remove(removals);
  for (const Values& gone : removals) queueWatchers(gone.variable);
}

void Deducer::restore(const std::vector<Values>& removals) {
  for (const Values& back : removals) {
    board_.restore(back);
    queueWatchers(back.variable);
  }
}

void Deducer::assume(const Values& assumption) {
  board_.keepOnly(assumption);
  queueWatchers(assumption.variable);
}

void Deducer::useTechniques(TechniqueSet techniques) {
  if (std::exchange(techniques_, techniques) == techniques) return;
  for (const ConstraintIndex index : std::exchange(heedful_, {})) queue(index);
}

void Deducer::queueWatchers(Variable variable) {
  for (const ConstraintIndex index : rules_->watchers(variable)) queue(index);
}

}  // namespace framework
