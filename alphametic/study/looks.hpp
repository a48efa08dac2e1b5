#pragma once

#include <span>

#include "alphametic/columns/structure.hpp"
#include "framework/deducer.hpp"

// One look at a column is one step, though its constraint may give it as several deductions.

namespace alphametic {

/// The deducer's next deduction with those after it that are the same look, not yet applied: the trace's next step.
std::optional<framework::Deduction> nextLook(const Structure& structure, framework::Deducer& deducer,
                                             framework::Inquiry& inquiry);

/// A deduction made on `board`, with all else that the same look finds, whatever the command set has waiting.
framework::Deduction wholeLook(const Structure& structure, const Board& board, framework::Deduction step,
                               framework::Inquiry& inquiry);

/// Steps that follow one another from `board`, with each look as its single deductions again. Whatever shortens a
/// history needs these, as it repeats a step by examining its constraint once.
std::vector<framework::Deduction> splitLooks(framework::Inquiry& inquiry, Board board,
                                             std::span<const framework::Deduction> steps);

}  // namespace alphametic
