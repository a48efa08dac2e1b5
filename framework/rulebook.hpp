#pragma once

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "framework/constraint.hpp"

namespace framework {

/// A constraint's place in its rulebook.
using ConstraintIndex = std::uint32_t;

/// A puzzle's variables and constraints. Build it once; engines then share it unchanged, and it must outlive them.
class Rulebook {
 public:
  Variable addVariable(Candidates candidates);
  /// A variable that starts as {0, 1} and is no part of the answer. A constraint removes the 0 to remember that it
  /// has said something, so that undo makes it forget.
  Variable addNote() { return addNote({0, 1}); }
  /// The same with other values, such as those of a sum of unknowns.
  Variable addNote(Candidates candidates);

  template <class Kind, class... Arguments>
  const Kind& add(Arguments&&... arguments) {
    auto constraint = std::make_unique<Kind>(std::forward<Arguments>(arguments)...);
    const Kind& added = *constraint;
    adopt(std::move(constraint));
    return added;
  }

  const Board& start() const { return start_; }
  /// All variables but the notes.
  const std::vector<Variable>& unknowns() const { return unknowns_; }
  ConstraintIndex constraintCount() const { return static_cast<ConstraintIndex>(constraints_.size()); }
  const Constraint& constraint(ConstraintIndex index) const { return *constraints_[index]; }
  const std::vector<ConstraintIndex>& watchers(Variable variable) const { return watchers_[indexOf(variable)]; }

 private:
  void adopt(std::unique_ptr<Constraint> constraint);

  Board start_;
  std::vector<Variable> unknowns_;
  std::vector<std::unique_ptr<Constraint>> constraints_;
  std::vector<std::vector<ConstraintIndex>> watchers_;
};

}  // namespace framework
