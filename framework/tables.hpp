#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "framework/what_if.hpp"

// Tables of tries: cases within cases, in which every way is followed until it fails or works. Private to this project.
namespace framework {

/// The ways to give values to those of a constraint's variables that are open.
struct Ways {
  std::vector<Variable> variables;
  std::vector<int> values{};  ///< One for each variable, way after way.
  std::size_t count = 0;
  double tries = 1;                                ///< How many choices a reader goes through to find them.
  std::vector<std::vector<Variable>> swappable{};  ///< As in EveryWay.

  void add(std::span<const int> way) {
    values.insert(values.end(), way.begin(), way.end());
    ++count;
  }
};

/// A constraint whose ways can be the rows of a table.
class Triable {
 public:
  virtual ~Triable() = default;

  /// Fills in `ways`, which names its open variables. Those that must differ can have none of the `taken` values, but
  /// each has some other. False if there are more ways than `most`, or if finding them would be a search of its own.
  virtual bool listWays(const Board& board, std::uint64_t taken, std::size_t most, Ways& ways) const = 0;

  /// Whether its ways give a value to a variable that it watches.
  virtual bool fills(Variable /*variable*/) const { return true; }

  /// The effort of one of its cells, beyond that of any cell.
  virtual double effortOfCell() const { return 0; }

  /// The tries, if they depend only on how many choices each variable of the rulebook has, where 0 stands for one that
  /// is solved. The ways are then listed once, and sifted.
  virtual std::optional<double> triesAmong(std::span<const int> /*choices*/) const { return std::nullopt; }
};

/// The table of one constraint's ways, which all survive.
Deduction tableOfWays(const Board& board, const Constraint& source, const Ways& ways);
/// A table's dead ends and survivors.
std::size_t rowCount(const Deduction& table);

/// Plans tables with the least effort for a reader that it finds. A row's effort is 1.
class TablePlanner {
 public:
  struct Options {
    std::vector<Variable> distinct;  ///< Their values, from 0 to 63, all differ.
    std::vector<Variable> unknowns;  ///< All that a row must fill in, in the order in which to try them one by one.
    double mostHiddenTries = 0;      ///< That a cell may leave to the reader.
    double perHiddenTry = 0;
    double perCell = 0;
    /// The variables of each group can be swapped in any solution. Where a cell fills in several, one order will do.
    std::vector<std::vector<Variable>> swappable{};
    /// If set, a row survives without going further once this is true of it.
    std::function<bool(const Board&)> isSettled{};
  };
  struct Size {
    double effort = 0;
    double rows = 0;
  };

  /// Every board that it is asked about is `widest`, or narrower, and has lost the values of its solved variables.
  TablePlanner(const Rulebook& rules, const WhatIf& whatIf, const Board& widest, Options options, std::stop_token stop);
  ~TablePlanner();

  /// Of a table that follows every row to its end, quickly. A large one is sampled. Above `limit`, it stops counting.
  Size estimate(const Board& board, double limit);
  /// That table. Nothing if it is stopped.
  std::optional<Deduction> plan(const Board& board);
  /// A table of one variable's candidates, in which only the `doubted` ones are followed. No solution may have those.
  std::optional<Deduction> refute(const Board& board, const Values& doubted);

  /// Grows with the time that it has taken.
  std::uint64_t work() const;

 private:
  class Search;
  std::unique_ptr<Search> search_;
};

}  // namespace framework
