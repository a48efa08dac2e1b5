#pragma once

#include <optional>
#include <vector>

#include "framework/command_set.hpp"

namespace framework {

/// A board and the examinations that it still needs. It is cheap to copy, for a trial or for another thread.
class Deducer {
 public:
  explicit Deducer(const Rulebook& rules) : Deducer(rules, rules.start()) {}
  Deducer(const Rulebook& rules, Board board);

  const Rulebook& rules() const { return *rules_; }
  const Board& board() const { return board_; }
  const CommandSet& pending() const { return pending_; }

  /// The easiest deduction, not yet applied. Nothing when stuck, finished or stopped, or when a variable is empty.
  std::optional<Deduction> next(Inquiry& inquiry);
  std::optional<Deduction> next(TechniqueSet techniques = TechniqueSet::all());
  /// Every deduction that the inquiry's techniques can make now, easiest first.
  std::vector<Deduction> available(Inquiry& inquiry) const;

  void remove(const std::vector<Values>& removals);
  void restore(const std::vector<Values>& removals);
  void assume(const Values& assumption);

 private:
  void queue(ConstraintIndex index) { pending_.add({rules_->constraint(index).technique(), index}); }
  void queueWatchers(Variable variable);
  void useTechniques(TechniqueSet techniques);

  const Rulebook* rules_;
  Board board_;
  CommandSet pending_;
  TechniqueSet techniques_;               ///< Those of the last inquiry.
  std::vector<ConstraintIndex> heedful_;  ///< They found nothing under those techniques, but might under others.
};

}  // namespace framework
