#pragma once

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/deducer.hpp"

namespace alphametic {

/// Strikes only what nobody has to think about: leading zeros, the digits of solved letters, and the other values of a
/// carry that known digits show. A letter that this leaves with one digit takes no digit from the others yet.
Board withObviousStrikes(const Structure& structure, Board board);

/// The next piece of bookkeeping, not yet applied: a digit that is taken, or a carry that a column's known digits make
/// plain. It never finds a letter's digit by arithmetic.
std::optional<Deduction> nextChore(const Structure& structure, framework::Deducer& deducer, Inquiry& inquiry);

}  // namespace alphametic
