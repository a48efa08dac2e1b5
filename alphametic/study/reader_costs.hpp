#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/study/justify.hpp"
#include "framework/path.hpp"
#include "framework/tables.hpp"

namespace alphametic {

/// What it takes a reader to follow a way to a goal.
class ReaderCosts final : public framework::PathProblem {
 public:
  /// A table of several columns needs what-if among the techniques.
  ReaderCosts(const Model& model, const Board& start, const Goal& goal, const Means& means,
              const std::stop_token& stop);

  /// The constraints that are worth asking.
  const std::vector<const framework::Constraint*>& constraints() const { return constraints_; }
  /// Null if tables are forbidden.
  framework::TablePlanner* tables() { return tables_ ? &*tables_ : nullptr; }
  std::size_t openBlanksOf(const framework::Constraint& constraint, const Board& board) const;
  /// Of the candidates that have to go, those of the variable that are easiest to try.
  Values easiestDoubt(const Board& board);

  std::vector<Offer> offersOf(const framework::Constraint& constraint, const Board& board) override;
  void settle(Board& board) const override;
  bool isDone(const Board& board) const override { return goal_.isReachedOn(board); }
  double effortLeft(const Board& board, double limit) override;
  std::uint64_t work() const override { return work_ + (tables_ ? tables_->work() : 0); }

 private:
  /// Whether its words would have to tell blanks apart by their numbers, where whole rows can do without.
  bool wouldNumberBlanks(const framework::Constraint& constraint, const Board& board) const;
  std::vector<Values> doubtsOn(const Board& board) const;
  double effortToRefute(Board board, const Values& doubted, double limit);

  const Structure& structure_;
  const Goal& goal_;
  bool mayBeHard_;
  Inquiry inquiry_;
  std::optional<framework::TablePlanner> tables_;
  std::vector<const framework::Constraint*> constraints_;
  std::map<std::vector<std::uint64_t>, double> effortsLeft_;
  std::uint64_t work_ = 0;
};

}  // namespace alphametic
