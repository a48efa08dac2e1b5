#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "framework/tables.hpp"

namespace framework {

/// A row of a table as it is being filled in. It knows the ways to go on. Private to the framework.
class TableRow {
 public:
  /// What a cell could fill in: the ways of a constraint, or the candidates of one variable.
  struct Cell {
    std::size_t place = 0;  ///< Among the triable constraints. The variables follow them.
    Ways ways;              ///< Those that are sifted have only their count and tries, until spellOut().
    int unknowns = 0;       ///< How many of its variables are open unknowns.
    double effort = 0;
  };

  TableRow(const Rulebook& rules, const Board& widest, const TablePlanner::Options& options);

  void start(const Board& board);
  void set(const Ways& ways, std::size_t way);
  void unset(const Ways& ways);

  const Board& board() const { return board_; }
  bool isSet(Variable variable) const { return board_[variable].solved(); }
  /// The same for the same values.
  std::uint64_t fingerprint() const { return fingerprint_; }
  std::uint64_t work() const { return work_; }

  std::size_t constraintCount() const { return places_.size(); }
  std::size_t placeOf(Variable variable) const { return places_.size() + indexOf(variable); }
  /// Null for a variable.
  const Constraint* constraintAt(std::size_t place) const {
    return place < places_.size() ? places_[place].constraint : nullptr;
  }
  /// False if there are more ways than `most`, if they would leave a search to the reader, or if the place is filled
  /// and true.
  bool look(std::size_t place, std::size_t most, Cell& cell);
  void spellOut(Cell& cell) const;

 private:
  struct Place {
    const Constraint* constraint;
    const Triable* triable;
    std::vector<Variable> filled{};
    std::vector<Variable> unknowns{};
    bool isSifted = false;
    Ways all{};  ///< If sifted: on the widest board. A bit for each tells whether it stands.
    std::size_t firstWord = 0;
    std::size_t words = 0;
    bool hasSwappable = false;
    double cellEffort = 0;
  };
  /// For each value of a variable, the bits of a place's ways that allow it.
  struct Filter {
    std::size_t firstWord;
    std::size_t words;
    std::size_t firstSet;
    int lowest;
    bool isOwn;  ///< If not, the variable only takes its value from those of the place.
  };

  void prepareSifting(Place& place);
  void addFilter(const Place& place, Variable variable, std::size_t position);
  const std::uint64_t* bitsAllowing(const Filter& filter, int value) const {
    return &sets_[filter.firstSet + static_cast<std::size_t>(value - filter.lowest) * filter.words];
  }
  std::uint64_t* standing() { return standing_.data() + depth_ * words_; }
  const std::uint64_t* standing() const { return standing_.data() + depth_ * words_; }
  /// Finds those of the cell's variables that can be swapped, and drops the ways that have them out of order.
  void keepOneOrder(Cell& cell) const;
  void sift(Variable variable, int value);
  void countChoices();
  /// False if one of them has no choice left.
  bool findOpen(std::span<const Variable> variables, Ways& ways) const;

  const TablePlanner::Options& options_;
  Board widest_;
  std::vector<Place> places_;
  std::vector<char> isDistinct_;
  std::vector<std::vector<Filter>> filters_;
  std::vector<std::uint64_t> sets_;
  std::size_t words_ = 0;

  Board start_;
  Board board_;
  std::vector<int> choices_;
  std::vector<std::uint64_t> standing_;  ///< The bits of all places, for each cell that is filled and for the start.
  std::size_t depth_ = 0;
  std::uint64_t taken_ = 0;
  std::uint64_t fingerprint_ = 0;
  std::uint64_t work_ = 0;
};

}  // namespace framework
