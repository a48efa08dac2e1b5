#pragma once

#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// For the products that are too long to be read as whole numbers.
void addEstimatesOfProducts(const Structure& structure, Rulebook& rules);
void tellEstimate(const Scene& scene, const Deduction& deduction, Step& step);

}  // namespace alphametic
