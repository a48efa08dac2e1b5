#pragma once

#include <cstdint>
#include <vector>

#include "framework/rulebook.hpp"

namespace framework {

/// The reason for an all-different step: these variables and these values belong to each other.
///  - taken: one solved variable has one value, so the others lose it;
///  - last place: one value has one variable left, which takes it (or none, a contradiction);
///  - subset: n variables have n values between them, so the others lose those (or fewer, a contradiction).
struct Claim {
  std::vector<Variable> variables;
  Candidates values;
};

struct AllDifferentTechniques {
  Technique taken;
  Technique lastPlace;
  Technique subset;
};

/// Makes the variables, at most 64 with values from 0 to 63, differ. "Last place" applies only when there are as many
/// variables as starting values, since only then must every value be used. `usable` has a bit for each value that
/// counts, for a puzzle in which another constraint forbids the rest.
void addAllDifferent(Rulebook& rules, const std::vector<Variable>& group, AllDifferentTechniques techniques,
                     std::uint64_t usable = UINT64_MAX);

}  // namespace framework
