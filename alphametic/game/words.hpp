#pragma once

#include <set>
#include <stop_token>
#include <string>

#include "alphametic/game/deal.hpp"

namespace alphametic {

/// A Words level as the window deals it: of the library's puzzles that are not among the spellings in `met`, one with
/// the shortest worked solution. When there is none, a new sum of the bundled words, which has no code. Throws
/// InputError.
Deal nextWordsDeal(Level level, const Folders& folders, const std::set<std::string>& met, Random& random,
                   const std::stop_token& stop = {});

}  // namespace alphametic
