#pragma once

#include <optional>

#include "alphametic/columns/structure.hpp"
#include "framework/deducer.hpp"

// One look at a column is one step, though its constraint may give it as several deductions.

namespace alphametic {

/// The deducer's next deduction with those after it that are the same look, not yet applied: the trace's next step.
std::optional<framework::Deduction> nextLook(framework::Deducer& deducer, framework::Inquiry& inquiry);

/// A deduction made on `board`, with all else that the same look finds, whatever the command set has waiting.
framework::Deduction wholeLook(const Board& board, framework::Deduction step, framework::Inquiry& inquiry);

}  // namespace alphametic
