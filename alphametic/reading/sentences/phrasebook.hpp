#pragma once

#include "alphametic/reading/sentences/grammar.hpp"

namespace alphametic::reading {

/// All the English that is understood. Its clauses are `condition` and `question`, whose marks clauses.cpp acts on;
/// `usage`, whose marks usage.cpp weighs; `decoding` and `keyword`; and `request` and `remark`, which add nothing.
/// `link` is what may stand between clauses.
const Grammar& phrasebook();

}  // namespace alphametic::reading
