#pragma once

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"

// What anyone can see on a board: the digits that are taken, and then one look at a column, a condition or the places
// left for a digit. It never searches, so it is quick and gives nothing away.

namespace alphametic {

/// Single deductions that remove all the candidates, or that meet a contradiction. None if neither is in plain sight.
std::vector<Deduction> plainProof(const Model& model, const Board& board, const Values& doubted,
                                  TechniqueSet allowed = allTechniques);

/// The steps that leave each variable with the kept values alone. None unless all of that is in plain sight.
std::vector<Deduction> forcingSteps(const Model& model, const Board& board, const std::vector<Values>& kept,
                                    TechniqueSet allowed);

}  // namespace alphametic
