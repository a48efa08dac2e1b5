#pragma once

#include "alphametic/maker/finder.hpp"

namespace alphametic {

/// A few true sums of one word and another, with the total in digits: "IMPORTANT + PARROT = 123…". Long words leave too
/// few letters for a third word, and can be used no other way. A sum may have several solutions.
std::vector<std::string> sumsWithWrittenTotal(const WordList& list, std::size_t word, const FindOptions& options);

}  // namespace alphametic
