#pragma once

#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// The rules that bound one number of an equation by the others: for fill-in, those where the others are known.
void addRowSizes(Technique technique, const Structure& structure, Rulebook& rules);
void tellRowSize(const Scene& scene, const Deduction& deduction, Step& step);

}  // namespace alphametic
