#pragma once

#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/deducer.hpp"

namespace alphametic {

/// The next piece of bookkeeping, not yet applied: a digit that is taken, or a carry that a column's known digits make
/// plain. It never finds a letter's digit by arithmetic.
std::optional<Deduction> nextChore(const Structure& structure, framework::Deducer& deducer, Inquiry& inquiry);

}  // namespace alphametic
