#pragma once

#include <optional>

#include "alphametic/columns/structure.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic {

/// What one column says on a board, or two together. Nothing else is used but the candidates and the taken digits.
struct ColumnWays {
  static constexpr std::size_t mostRows = 100;

  Text statement;
  Text tally{};   ///< How many ways there are, or why there is no table.
  Table table{};  ///< Each row has what it supposes.
  Text rest{};    ///< Counts the ways that the table leaves out.
};

/// Its work is bounded, however wide the column.
ColumnWays waysToFill(const Structure& structure, const Board& board, std::size_t column);
/// One way to fill a column in which a variable has some values, as arithmetic: "4 + 4 = 8". Nothing if there is none,
/// or if it is too bare to read as arithmetic: a carry alone, or a sum with a 0 in it.
std::optional<Text> fillingWith(const Structure& structure, Board board, std::size_t column, const Values& kept);

/// Combines two columns so that as much as possible cancels, and lists the ways to make the result true.
ColumnWays waysTogether(const Structure& structure, const Board& board, std::size_t first, std::size_t second);

}  // namespace alphametic
