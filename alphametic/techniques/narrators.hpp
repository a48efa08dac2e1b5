#pragma once

#include "alphametic/techniques/reasons.hpp"
#include "alphametic/techniques/step.hpp"

// One function for each kind of reason. Each fills in a step whose technique and removals are already set.

namespace alphametic {

/// What a narrator works from.
struct Scene {
  const Structure& structure;
  const Board& board;
};

void narrateReason(const Scene& scene, const EquationReason& reason, Step& step);
void narrateReason(const Scene& scene, const StatedReason& reason, Step& step);
void narrateReason(const Scene& scene, const framework::Claim& reason, Step& step);
void narrateReason(const Scene& scene, const MultiplierReason& reason, Step& step);
void narrateReason(const Scene& scene, const EstimateReason& reason, Step& step);
void narrateReason(const Scene& scene, const TrialReason& reason, Step& step);

}  // namespace alphametic
