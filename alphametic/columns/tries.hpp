#pragma once

#include <stop_token>

#include "alphametic/columns/structure.hpp"

namespace alphametic {

/// What a cell of a table of tries fills in.
struct Spot {
  enum class Kind : std::uint8_t {
    column,
    letter,  ///< Or a blank, or a carry.
    ending,  ///< The last `places` digits of an equation that has no columns.
    whole,   ///< All of such an equation.
    demand,  ///< A condition, or what it demands of the last `places` digits.
  };
  Kind kind = Kind::column;
  std::size_t index = 0;  ///< Of the column, the variable, the block or the demand.
  int places = 0;

  bool operator==(const Spot&) const = default;
};

/// Every way to fill a spot, given the candidates and the cells before it. With no rows, it is a dead end.
struct Tries {
  struct Row {
    std::vector<int> values;  ///< Of `variables`.
    std::vector<Tries> then;  ///< One, or none for a row that survives.
  };

  Spot spot;
  std::vector<Variable> variables;  ///< Those of the spot that were still open.
  std::vector<Row> rows;

  /// The dead ends and the survivors.
  std::size_t lineCount() const;
  /// The values that no surviving row allows. Nothing if no row survives.
  std::optional<std::vector<Values>> removalsFrom(const Board& board) const;
};

/// Plans tables of tries for one puzzle, with the least effort for a reader that it finds.
class TriesPlanner {
 public:
  TriesPlanner(const Structure& structure, std::stop_token stop);
  ~TriesPlanner();

  struct Size {
    double effort = 0;
    double lines = 0;
  };
  /// Of a table that follows every row to its end, quickly. A large one is sampled. Above `limit`, it stops counting.
  Size estimate(const Board& board, double limit);
  /// That table. Nothing if it is stopped.
  std::optional<Tries> plan(const Board& board);
  /// A table of one variable's candidates, in which only the `doubted` ones are followed. No solution may have those.
  std::optional<Tries> refute(const Board& board, const Values& doubted);
  /// The ways to fill one column, all surviving. Nothing if there are more than `most`.
  std::optional<Tries> list(const Board& board, std::size_t column, std::size_t most);

  /// Grows with the time that it has taken.
  std::uint64_t work() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace alphametic
