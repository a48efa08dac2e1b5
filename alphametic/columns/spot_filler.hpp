#pragma once

#include <map>

#include "alphametic/columns/open_equation.hpp"
#include "alphametic/columns/tries.hpp"
#include "alphametic/puzzle/interval.hpp"
#include "alphametic/puzzle/residue.hpp"

namespace alphametic {

/// The ways to fill one spot.
struct Ways {
  Spot spot;
  std::vector<Variable> open;
  std::vector<int> values;  ///< A value for each open variable, way after way.
  std::size_t count = 0;
  int letters = 0;   ///< How many of the open variables are no carries.
  double tries = 1;  ///< How many choices of letters a reader goes through to find them.
};

/// A row of a table of tries as it is being filled in. It lists the ways to go on.
class SpotFiller {
 public:
  explicit SpotFiller(const Structure& structure);

  /// All spots but the letters.
  const std::vector<Spot>& spots() const { return spots_; }
  void start(const Board& board);
  void set(const Ways& ways, std::size_t way);
  void unset(const Ways& ways);
  bool isSet(Variable variable) const { return values_[indexOf(variable)] != unknown; }
  /// The same for the same values.
  std::uint64_t fingerprint() const { return fingerprint_; }

  /// False if there are more than `most`, or if finding them would be a search of its own.
  bool list(const Spot& spot, std::size_t most, Ways& ways);
  std::uint64_t work() const { return work_; }

 private:
  static constexpr int unknown = INT_MIN;
  struct Level {
    Variable variable;
    std::int64_t weight;
    std::int64_t least = 0;  ///< Of this level and those after it.
    std::int64_t most = 0;
  };

  void put(Variable variable, int value);
  void take(Variable variable);
  std::uint64_t freeDigits(Variable variable) const;
  template <class Visit>
  bool forEachValue(Variable variable, Visit visit);
  void open(Variable variable, Ways& ways) const;
  bool record(Ways& ways);
  bool listColumn(const ColumnSum& column, Ways& ways);
  bool listLinear(const ColumnSum& column, Ways& ways);
  bool walk(std::size_t depth, std::int64_t rest, Ways& ways);
  bool walkCarry(std::size_t depth, std::int64_t rest, Ways& ways);
  bool listDemand(const Demand& demand, Ways& ways);
  bool listFormula(Ways& ways);
  bool spell(const Word& word, std::size_t place, std::int64_t value, Ways& ways);
  bool tryDigits(std::size_t depth, Ways& ways);

  const Structure& structure_;
  std::vector<Spot> spots_;
  std::vector<ColumnSum> columns_;
  std::map<std::pair<std::size_t, int>, std::vector<int>> unknownsOf_;  ///< By block and places.
  Residues residues_;
  IntervalEvaluator intervals_;

  const Board* board_ = nullptr;
  std::vector<int> values_;
  std::uint64_t taken_ = 0;
  std::uint64_t fingerprint_ = 0;
  std::vector<Level> levels_;
  std::size_t most_ = 0;
  std::uint64_t work_ = 0;
  std::uint64_t workLimit_ = 0;
};

}  // namespace alphametic
