#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/techniques/model.hpp"

// What the exact search says about a board.
namespace alphametic {

/// Up to `most` solutions that fit the candidates, each followed by its carries. Nothing if the search is stopped.
std::optional<std::vector<std::vector<int>>> solutionsOn(const Model& model, const Board& board, std::size_t most,
                                                         const std::stop_token& stop,
                                                         std::uint64_t mostNodes = UINT64_MAX);

struct Survey {
  std::size_t count = 0;  ///< Of the solutions, up to a few hundred.
  Board used;             ///< For each variable, the values that some solution gives it.
};

/// Nothing if it is stopped, or if the search is far beyond what could be explained.
std::optional<Survey> surveySolutions(const Model& model, const Board& board, const std::stop_token& stop);

}  // namespace alphametic
