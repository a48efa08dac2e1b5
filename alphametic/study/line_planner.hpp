#pragma once

#include <stop_token>

#include "alphametic/study/justify.hpp"

namespace alphametic {

/// The part of justify() that plans the lines of a worked solution.
Justification planLines(const Model& model, const Board& board, const Goal& goal, const Means& means,
                        const std::stop_token& stop);

}  // namespace alphametic
