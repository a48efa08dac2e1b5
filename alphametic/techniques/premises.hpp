#pragma once

#include <functional>
#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/columns/open_equation.hpp"

// A sentence must be true from what it prints. These find what the board knows beyond that, and the sentence needs.
namespace alphametic {

/// What a reader takes a carry to be while nothing is said of it.
Candidates unsaidValuesOf(const Structure& structure, const Unknown& carry);

/// Gives each unknown of an equation without a filling the values that a reader would assume, as long as it still has
/// none. Returns the unknowns that had to keep theirs, which the sentence must state.
std::vector<Values> loosen(OpenEquation& impossible, const std::function<Candidates(const Unknown&)>& assumed);

/// The fillings that are still among `fillings` in every order of the digits that they add.
std::vector<Filling> trueInAnyOrder(const OpenEquation& equation, std::vector<Filling> fillings);

}  // namespace alphametic
