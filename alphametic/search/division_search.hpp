#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "alphametic/puzzle/division.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {

/// Searches a long division by its divisor. Each divisor leaves few digits whose multiples fit the rows, and those give
/// everything else, from the remainder upwards. Column by column, a skeleton's blanks would all have to be tried.
class DivisionSearch {
 public:
  /// Whether the puzzle's only figure is a division with rows, and those fit in machine words.
  static bool appliesTo(const Puzzle& puzzle);

  explicit DivisionSearch(const Puzzle& puzzle);
  SearchResult run(std::span<const DigitMask> allowed, const SearchOptions& options) const;

 private:
  struct Move {
    enum class Kind : std::uint8_t {
      choose,    ///< Tries each digit for `cell`, if it has none yet.
      sift,      ///< Keeps the quotient's digits that fit the divisor's cells up to the place `index`.
      multiply,  ///< Tries each digit that is left for the stage `index`.
      add,       ///< `cell` is the last digit of `first` + `second` + the carry.
      compare,   ///< The remainder is less than the divisor.
    };
    Kind kind = Kind::choose;
    Cell cell{};
    Cell first{};
    Cell second{};
    std::size_t index = 0;
  };
  class Run;

  void planCopy(Cell from, Cell to);
  void planStage(std::size_t index, std::span<const DivisionPart> parts);

  const Puzzle& puzzle_;
  const LongDivision& figure_;
  std::vector<DivisionStage> stages_;
  std::vector<std::pair<Cell, Cell>> copies_;
  std::vector<Move> moves_;
};

}  // namespace alphametic
