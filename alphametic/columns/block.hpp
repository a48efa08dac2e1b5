#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// A word in a block, taken `factor` times and moved `shift` places to the left.
struct Row {
  Word word;
  std::int64_t factor = 1;
  int shift = 0;
};

/// What a stage of a division leaves, before the digit for the next is brought down. It is less than the divisor.
struct LeftOver {
  Word cells;
  Word divisor;
  std::optional<std::size_t> row{};  ///< Which starts with it, counted from 0; nothing for the last remainder.
};

/// One equality of the puzzle, in the form in which it is worked on paper.
struct Block {
  enum class Kind : std::uint8_t {
    sum,
    difference,  ///< Its carries are borrows, and its columns are read upwards as an addition.
    mixed,       ///< Terms of both signs, or several on each side. A carry may be negative.
    product,     ///< The first row times the one digit of the second.
    other,       ///< It has no columns.
  };
  Kind kind = Kind::other;
  std::string name;  ///< Such as "row 2"; empty when it is the only block.
  Equality equality;
  std::vector<Row> above;
  std::vector<Row> below;
  std::size_t firstColumn = 0;
  std::size_t columnCount = 0;
  bool isPartOfProduct = false;  ///< It is a row or the total of a product that is worked row by row.
  std::optional<LeftOver> leftOver{};
};

/// A block for each equality of the puzzle, in their order, with no columns yet.
std::vector<Block> blocksOf(const Puzzle& puzzle);

/// Each of a puzzle's divisions, with the first of the blocks that its parts have.
std::vector<std::pair<const LongDivision*, std::size_t>> divisionsOf(const Puzzle& puzzle);

}  // namespace alphametic
