#include "framework/propagator.hpp"

namespace framework {

Propagator::Propagator(const Inquiry& inquiry, TechniqueSet techniques)
    : inquiry_{inquiry.rules, inquiry.techniques & techniques, inquiry.stop},
      watchers_(inquiry.rules.start().size()),
      pending_(inquiry.rules.constraintCount()) {
  for (ConstraintIndex index = 0; index < inquiry.rules.constraintCount(); ++index) {
    const Constraint& constraint = inquiry.rules.constraint(index);
    if (!inquiry_.techniques.contains(constraint.technique())) continue;
    if (const auto cover = constraint.coveredBy(); cover && inquiry_.techniques.contains(*cover)) continue;
    commands_.push_back({constraint.technique(), index});
    for (const Variable variable : constraint.watched()) watchers_[indexOf(variable)].push_back(commands_.back());
  }
}

bool Propagator::settle(Board& board) {
  for (const Command command : commands_) pending_.add(command);
  return drain(board);
}

bool Propagator::settle(Board& board, const Board& settled) {
  for (const Variable variable : inquiry_.rules.unknowns()) {
    if (board[variable] != settled[variable]) queueWatchers(variable);
  }
  return drain(board);
}

bool Propagator::drain(Board& board) {
  bool consistent = true;
  while (const auto command = pending_.first(TechniqueSet::all())) {
    pending_.dropFirst(command->technique);
    if (!consistent) continue;  // The set must be empty for the next board.
    removals_.clear();
    consistent = !inquiry_.stop.stop_requested() &&
                 inquiry_.rules.constraint(command->constraint).narrow(board, inquiry_, removals_);
    for (const Values& gone : removals_) {
      board.remove(gone);
      consistent = consistent && !board[gone.variable].empty();
      if (consistent) queueWatchers(gone.variable);
    }
  }
  return consistent;
}

}  // namespace framework
