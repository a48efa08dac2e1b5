#pragma once

#include "alphametic/columns/structure.hpp"

// Each function adds the constraints of one family of techniques. `structure` must outlive `rules`.

namespace alphametic {

/// given, leading-zero.
void addStatedRules(const Structure& structure, framework::Rulebook& rules);
/// column, and the patterns that name its common cases.
void addColumnRules(const Structure& structure, framework::Rulebook& rules);
/// relation.
void addRelations(const Structure& structure, framework::Rulebook& rules);
/// used-digit, crowding.
void addDigitSharing(const Structure& structure, framework::Rulebook& rules);
/// combine, combine-three.
void addCombinations(const Structure& structure, framework::Rulebook& rules);
/// bounds.
void addBounds(const Structure& structure, framework::Rulebook& rules);
/// nines.
void addNines(const Structure& structure, framework::Rulebook& rules);
/// times-zero-one.
void addMultiplierRules(const Structure& structure, framework::Rulebook& rules);
/// product-length, estimate.
void addEstimates(const Structure& structure, framework::Rulebook& rules);
/// last-digits and work-out, for equations without columns.
void addTrials(const Structure& structure, framework::Rulebook& rules);

}  // namespace alphametic
