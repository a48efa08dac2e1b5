// Conditions in words.
#pragma once

#include <vector>

#include "alphametic/columns/fillings.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

/// A side of a condition, as the puzzle writes it.
Text quantityText(const Structure& structure, const Expression& side);
/// What follows "is": "even", "not a square", "2 more than a multiple of 5".
Text propertyText(const Structure& structure, const Condition& condition);
/// "A < B", "AB is not prime".
Text conditionText(const Structure& structure, const Condition& condition);
/// Why a condition fails, with the known digits put in: "691 is not a square", "6E1 cannot be a square".
Text failureText(const Scene& scene, const Condition& condition);

/// Whether a condition's subject is a word of several places that holds all these letters.
bool spellsOut(const Structure& structure, const Condition& condition, const std::vector<Variable>& letters);
/// That word, once the letters have these digits and the rest are known.
Text numberWith(const Scene& scene, const Condition& condition, const std::vector<Variable>& letters,
                const Filling& filling);

}  // namespace alphametic
