#pragma once

#include "alphametic/techniques/observations.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// One observation in words.
struct ArgumentClause {
  Text grounds;  ///< With every premise that they need. Empty if what was said before is all that it takes.
  Text facts;
};

/// `said` is the step so far. The step may gain a table.
ArgumentClause clauseFor(const Observation& observation, const Scene& scene, const ColumnSum& source, const Text& said,
                         Step& step);

}  // namespace alphametic
