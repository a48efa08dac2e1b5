#pragma once

#include <cstddef>
#include <vector>

#include "alphametic/game/column_trial.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

// A position in the words of a primary classroom.

/// A letter's name, or "the marked box".
Text placeText(const PlayPosition& position, int unknown);
/// "T as 7 and K as 3", of some letters that have digits.
Text digitsText(const PlayPosition& position, const std::vector<int>& unknowns);
/// "Look at the units column: you have T as 7."
Text lookText(const PlayPosition& position, const std::vector<std::size_t>& columns);
/// What a column adds, with the player's digits and the carry if that is known: "7 + W + the carried 1".
Text workText(const PlayPosition& position, std::size_t column);
/// What a column needs: "7 + W + the carried 1 has to end in N".
Text needText(const PlayPosition& position, std::size_t column);
/// "What is R?", or the like for a box.
Text askFor(const PlayPosition& position, int unknown);
/// "1 is carried into the tens column."
Text carryText(const PlayPosition& position, std::size_t into);

/// Why a column cannot be filled, in a sentence or two.
Text failureText(const PlayPosition& position, std::size_t column);

}  // namespace alphametic
