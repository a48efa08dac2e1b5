#pragma once

#include "alphametic/reading/layout.hpp"

namespace alphametic {

/// Every way to give each digit of a long multiplication's multiplier its row: rows that were left out become 0, and
/// zeros that only pad a shifted row go. Indentation settles it where it has survived. Never empty.
std::vector<Tokens> waysToReadRows(const Statement& statement);

}  // namespace alphametic
