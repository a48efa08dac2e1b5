#pragma once

#include "alphametic/study/explanation.hpp"

namespace alphametic {

/// The shortest way to the end that is easy to follow. It starts from the user's moves among `history`, and then the
/// options' prods. The same input gives the same solution.
Explanation workedSolution(const Model& model, std::span<const Deduction> history = {},
                           const ExplainOptions& options = {});

/// The line with which a worked solution from `board` would open, which may be its dead end. Digits that are taken go
/// without saying. Nothing if it has no line.
std::optional<Step> firstWorkedLine(const Model& model, const Board& board, TechniqueSet techniques,
                                    const std::stop_token& stop = {});

/// The worked solution from a board, to its end or its dead end. It has no ending.
Explanation workedFrom(const Model& model, const Board& board, const std::stop_token& stop = {});

/// The shortest way from a board to strike some candidates without trying. It may fall short, and has no ending.
Explanation workedTowards(const Model& model, const Board& board, const Values& doubted,
                          const std::stop_token& stop = {});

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
