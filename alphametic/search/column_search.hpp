#pragma once

#include <cstdint>
#include <span>
#include <stop_token>
#include <vector>

#include "alphametic/puzzle/requirement.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {

/// Searches any puzzle from its last digits leftwards, testing each column as soon as its unknowns have digits.
class ColumnSearch {
 public:
  ColumnSearch(const Puzzle& puzzle, const std::stop_token& stop);

  int unknownAt(int depth) const { return order_[depth]; }
  SearchResult run(std::span<const DigitMask> allowed, const SearchOptions& options) const;

 private:
  /// One column of an equality: the unknowns in it and, if the equality is linear, what it adds up.
  struct Column {
    struct Term {
      int unknown = 0;
      std::int64_t factor = 0;
    };
    std::vector<Term> terms;
    std::int64_t constant = 0;
  };
  struct Goal {
    Equality equality;
    std::vector<Column> columns;
    bool linear = false;
    bool hasResidues = false;
    std::size_t firstCarry = 0;  ///< Where its carries begin in a run's list of them.
  };
  struct Test {
    enum class Kind : std::uint8_t { column, requirement, ending, size, requirementSize, whole };
    Kind kind = Kind::whole;
    std::size_t goal = 0;  ///< Or which requirement.
    std::size_t column = 0;
  };
  class Run;

  void addGoal(Equality equality);
  void planOrder(const std::stop_token& stop);
  /// The unknowns of the requirement that is best tested next, if it needs fewer new ones than this.
  const std::vector<int>* nearestRequirement(std::ptrdiff_t fewest) const;
  void planTests(std::size_t goal);
  void planRequirementTests(std::size_t requirement);

  const Puzzle& puzzle_;
  std::vector<Goal> goals_;
  std::vector<Requirement> requirements_;
  std::size_t carryCount_ = 0;
  std::vector<int> order_;
  std::vector<int> rank_;                 ///< How many unknowns have digits once this one has.
  std::vector<std::vector<Test>> tests_;  ///< By the number of unknowns that have digits.
};

}  // namespace alphametic
