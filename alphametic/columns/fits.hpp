#pragma once

#include <optional>
#include <vector>

#include "alphametic/columns/fillings.hpp"

namespace alphametic {

/// The ways to give a requirement's open letters digits that meet it.
struct Fits {
  std::vector<Filling> fillings;  ///< In rising order.
  double tries = 1;               ///< How many numbers a reader goes through to find them.
};

/// `digits` has the candidates of each letter of the puzzle; those that are not `open` have one. Nothing if there are
/// more than `most` ways, or if finding them would be a search of its own.
std::optional<Fits> fitsOf(const Structure& structure, const Requirement& requirement,
                           const std::vector<DigitMask>& digits, const std::vector<Variable>& open, std::size_t most);

/// The candidates of each letter.
std::vector<DigitMask> letterDigitsOn(const Structure& structure, const Board& board);

}  // namespace alphametic
