#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "alphametic/columns/structure.hpp"
#include "alphametic/game/run.hpp"

namespace alphametic {

/// What a player can see of a sum in columns.
struct PlayPosition {
  /// With the carries that are plain to see: those out of columns that have all they add, from the right, and one
  /// that stands alone at the left.
  PlayPosition(const Structure& sum, PlacedDigits placed);

  std::optional<int> digitOf(Cell cell) const {
    return cell.isDigit() ? cell.index : digits[structure->puzzle.unknownOf(cell)];
  }
  /// What a column comes to with its carry, if the board shows all of that.
  std::optional<int> totalIn(std::size_t column) const;
  bool isTakeAway() const { return structure->blocks.front().kind == Block::Kind::difference; }
  std::size_t columnCount() const { return structure->columns.size(); }
  /// Each once.
  std::vector<int> unknownsIn(std::size_t column) const;
  std::vector<int> openIn(const std::vector<std::size_t>& columns) const;
  /// Those that the rules let an open letter or blank take now.
  Candidates freeDigits(int unknown) const;

  const Structure* structure;
  PlacedDigits digits;
  std::vector<std::optional<int>> carries;  ///< Into each column, and last the 0 out of the leftmost.
};

/// A column as it is added up. That of a difference is added upwards.
struct ColumnCells {
  struct Added {
    Cell cell;
    int times = 1;
  };
  ColumnCells(const Structure& structure, std::size_t column);

  /// Without the carry. Nothing while a cell is open.
  std::optional<int> total(const PlayPosition& position) const;

  std::vector<Added> added;
  std::optional<Cell> multiplier;  ///< Of a product.
  Cell result;
};

/// The values that the ways to fill some columns have.
struct Trial {
  enum class Digits : std::uint8_t { free, any };  ///< The second lets a letter have a digit that is taken.

  bool works = false;
  std::vector<Candidates> digits;
  std::vector<Candidates> carries;
};

/// The columns are in rising order. Nothing if they have too many open places for a person to try.
std::optional<Trial> tryColumns(const PlayPosition& position, const std::vector<std::size_t>& columns,
                                Trial::Digits digits = Trial::Digits::free);
bool canFill(const PlayPosition& position, const std::vector<std::size_t>& columns);

}  // namespace alphametic
