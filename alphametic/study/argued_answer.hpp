#pragma once

#include <optional>
#include <stop_token>

#include "alphametic/study/justify.hpp"

namespace alphametic {

/// Goes on from an opening until the answer to the puzzle's question is proved, and no further. Nothing if only
/// solving the whole puzzle answers it. It does not reach its goal if the means fall short.
std::optional<Justification> argueAnswer(const Model& model, const Board& board, const Means& means, bool isUnique,
                                         const std::stop_token& stop);

}  // namespace alphametic
