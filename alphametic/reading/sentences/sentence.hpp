#pragma once

// The third pass: each sentence to a meaning, by the phrasebook alone.

#include <optional>

#include "alphametic/reading/figures/outline.hpp"
#include "alphametic/reading/sentences/meaning.hpp"
#include "alphametic/reading/sentences/terms.hpp"

namespace alphametic::reading {

/// Takes "in base 8", "base-twelve" or "in octal" out of a sentence. Figures cannot be read before that.
void takeBases(Part& sentence);

constexpr int tokensToMatch = 3000;

/// Nothing unless phrases cover all of it. Each token that has to be matched takes one from `budget`, and nothing is
/// understood once that is spent, so that a text of any length is read quickly.
std::optional<Meaning> understand(Run sentence, const Terms& terms, int& budget);

/// Whether a sentence that is not understood could do more than narrow the solutions down: widen them, change the
/// arithmetic, or ask for something.
bool mayDoMoreThanRestrict(Run sentence, const Terms& terms, bool namesOperation);

}  // namespace alphametic::reading
