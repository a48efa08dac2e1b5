#pragma once

#include <span>
#include <stop_token>

#include "alphametic/study/explanation.hpp"
#include "alphametic/study/working.hpp"

namespace alphametic {

/// An easy way to the end. It starts from the user's moves among `history`, and then those of the options.
Explanation workedSolution(const Model& model, std::span<const Deduction> history = {},
                           const ExplainOptions& options = {});

Explanation told(const Model& model, const Working& working, const std::stop_token& stop = {});

/// Steps that follow one another from a board, in words, but for those that go without saying. It has no ending.
Explanation toldInLines(const Model& model, const Board& start, std::span<const Deduction> steps);

/// The worked solution from a board. It has no ending.
Explanation workedFrom(const Model& model, const Board& board, const Means& means = {});

/// A worked solution for candidates that the history has removed, from only those moves that this needs. It has no
/// ending, and no steps if the history leaves any of them.
Explanation explainRemoval(const Model& model, std::span<const Deduction> history, const Values& doubted,
                           const std::stop_token& stop = {});

/// The same for one candidate that the history has removed, from only those moves that this needs. If nothing has
/// removed it, the explanation is empty and its ending says so.
Explanation explainWhyNot(const Model& model, const Reasoning& reasoning, Variable variable, int value,
                          const std::stop_token& stop = {});

/// Above this many lines, a worked solution is told in brief unless the whole is asked for.
constexpr std::size_t mostLinesUnasked = 150;

/// A long worked solution cut down to its opening, how much trying is left, and the answer. Others are unchanged.
Explanation abridged(Explanation worked, std::size_t mostLines = mostLinesUnasked);

}  // namespace alphametic
