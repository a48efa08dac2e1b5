#pragma once

#include <span>
#include <vector>

#include "framework/rulebook.hpp"

namespace framework {

/// A step of a shortened proof, made again on the board that the kept steps leave, so that it stands on them alone.
struct KeptStep {
  std::size_t origin = 0;  ///< Its place among the steps that were shortened.
  Deduction deduction;
};

/// Of `steps`, which follow one another from the rulebook's start, those needed to remove some candidates.
/// Empty if the steps never remove them all.
std::vector<KeptStep> whyNot(Inquiry& inquiry, std::span<const Deduction> steps, const Values& candidates);

/// The same for steps that follow one another from `start`.
std::vector<KeptStep> whyNot(Inquiry& inquiry, const Board& start, std::span<const Deduction> steps,
                             const Values& candidates);

/// For steps that end in a contradiction or leave a variable empty: the places of the fewest user's moves among them
/// with which the other steps still do. With dozens of moves it may settle for a set from which none can be dropped.
std::vector<std::size_t> culprits(Inquiry& inquiry, std::span<const Deduction> steps);

/// Drops from a case, and from the cases inside it, each step that its contradiction does not need.
/// `board` is the board before the assumption.
void trim(Inquiry& inquiry, const Board& board, Case& refuted);

}  // namespace framework
