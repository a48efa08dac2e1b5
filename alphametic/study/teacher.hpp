#pragma once

#include <map>

#include "alphametic/columns/tries.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/path.hpp"

namespace alphametic {

/// What a worked solution has to show.
struct Goal {
  /// The candidates that may stay. Nothing if it has to reach a dead end.
  std::optional<Board> allowed;
  /// Whether a table may follow every row to its end, which it cannot if there are many solutions.
  bool triesAll = true;
  TechniqueSet techniques = directTechniques;
  bool isLight = false;  ///< It can be reached without heavy algebra.
  /// What a line of a table of several columns weighs against a line of reasoning. Nothing forbids such tables.
  std::optional<double> triesWeight;
};

/// Strikes the digits of solved letters from the others, in turn, but never a letter's last.
void strikeTakenDigits(const Structure& structure, Board& board);

/// Knows what a pupil finds easy in an alphametic.
class AlphameticTeacher final : public framework::Teacher {
 public:
  AlphameticTeacher(const Model& model, Goal goal, const std::stop_token& stop);

  /// The constraints that are worth asking.
  const std::vector<const framework::Constraint*>& constraints() const { return constraints_; }
  /// Of the candidates that have to go, those of the variable that are easiest to try.
  Values easiestDoubt(const Board& board);
  TriesPlanner& planner() { return planner_; }

  std::vector<framework::Remark> remarksOf(const framework::Constraint& constraint, const Board& board) override;
  void settle(Board& board) const override { strikeTakenDigits(model_.structure(), board); }
  bool isDone(const Board& board) const override { return goal_.allowed && doubtsOn(board, 1).empty(); }
  double effortLeft(const Board& board, double limit) override;
  bool isTired() const override { return work_ + planner_.work() > 1'500'000; }
  bool isSpent() const override { return work_ + planner_.work() > 25'000'000; }

 private:
  std::vector<Values> doubtsOn(const Board& board, std::size_t most = SIZE_MAX) const;
  double effortToRefute(Board board, const Values& doubted, double limit);
  void addOneColumnTable(const framework::Constraint& constraint, const Board& board,
                         std::vector<framework::Remark>& remarks);

  const Model& model_;
  Goal goal_;
  Inquiry inquiry_;
  TriesPlanner planner_;
  std::vector<const framework::Constraint*> constraints_;
  std::map<std::vector<std::uint64_t>, double> effortsLeft_;
  std::uint64_t work_ = 0;
};

}  // namespace alphametic
