#include "framework/rulebook.hpp"

namespace framework {

Variable Rulebook::addVariable(Candidates candidates) {
  watchers_.emplace_back();
  return unknowns_.emplace_back(start_.add(std::move(candidates)));
}

Variable Rulebook::addNote(Candidates candidates) {
  watchers_.emplace_back();
  return start_.add(std::move(candidates));
}

void Rulebook::adopt(std::unique_ptr<Constraint> constraint) {
  for (const Variable variable : constraint->watched()) watchers_[indexOf(variable)].push_back(constraintCount());
  constraints_.push_back(std::move(constraint));
}

}  // namespace framework
