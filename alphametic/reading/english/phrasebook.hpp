#pragma once

#include "alphametic/reading/english/grammar.hpp"

namespace alphametic {

/// All the English that is understood. Its clauses are `condition` and `question`, whose marks clauses.cpp acts on;
/// `usage`, whose marks usage.cpp weighs; `decoding` and `keyword`; and `aside`, which adds nothing. `link` is what
/// may stand between clauses.
const Grammar& phrasebook();

}  // namespace alphametic
