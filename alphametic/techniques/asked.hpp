#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "alphametic/columns/number_board.hpp"
#include "alphametic/columns/open_equation.hpp"
#include "alphametic/techniques/step.hpp"

namespace alphametic {

/// What a puzzle's question leaves to be shown, once a search has found its answer.
class Asked {
 public:
  using Verdict = Step::Verdict;

  /// Some adjacent columns with known carries at both ends.
  struct Stretch {
    std::vector<std::size_t> columns;
    OpenEquation equation;
  };
  /// Why the subject has one value on a board. With no stretches, each choice of its few open letters gives it.
  struct Value {
    std::int64_t value = 0;
    std::vector<Stretch> stretches{};
  };

  Asked(const Structure& structure, Verdict verdict);

  const Verdict& verdict() const { return verdict_; }
  const Expression& subject() const { return subject_; }
  /// Null unless the subject is one.
  const Number* number() const { return number_; }
  /// Nothing on the board could go against the verdict, as anyone can see. For a count, that is never so.
  bool isSettledOn(const Board& board) const;
  std::optional<Value> valueOn(const Board& board) const;
  /// The candidates that could not beat the largest or the smallest,
  std::vector<Values> hopelessOn(const Board& board) const;
  /// and the board without them.
  Board doubtedOn(Board board) const;
  /// The unknowns that can be swapped without changing the answer.
  std::vector<std::vector<Variable>> swappable() const;
  std::vector<Variable> openUnknowns(const Board& board) const;

 private:
  bool canBeBeaten(const Board& board) const;
  Range beating() const;
  OpenEquation openSubject(const Board& board) const;
  std::vector<Stretch> stretchesOn(const Board& board) const;
  std::optional<Value> valueOfEachChoice(const Board& board) const;
  std::optional<Value> valueFromColumns(const Board& board) const;

  const Structure& structure_;
  Verdict verdict_;
  Expression subject_;
  const Number* number_ = nullptr;
  std::vector<Variable> unknowns_;  ///< Of the subject.
  std::vector<std::int64_t>
      weights_;  ///< For each unknown of the puzzle, and last a constant. None unless the subject is linear.
  std::vector<ColumnSum> columns_;
};

}  // namespace alphametic
