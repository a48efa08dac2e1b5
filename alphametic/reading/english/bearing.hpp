#pragma once

#include <vector>

#include "alphametic/reading/english/terms.hpp"

// What to make of the words that no clause took. When in doubt they bear: refusing a text is better than misreading it.
namespace alphametic {

/// Places in a sentence, in order.
using Leftovers = std::vector<std::size_t>;

/// Whether they seem to say something about the puzzle's digits, or to ask for something.
bool mayBear(Pieces sentence, const Leftovers& leftovers, bool hasClauses, const Terms& terms);

/// Whether they may deny, doubt or narrow what the rest of the sentence states, as "or" and "in the last column" do.
bool mayQualify(Pieces sentence, const Leftovers& leftovers);

/// Whether they may change what the sentence asks, as ", squared" and "that is a multiple of 4" do.
bool mayChangeQuestion(Pieces sentence, const Leftovers& leftovers);

}  // namespace alphametic
