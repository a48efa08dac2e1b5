#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/search/answer.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/techniques/model.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/card.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// Counts the solutions of the Assistant's puzzle, answers its question and grades it, in the background.
class SolutionCount {
 public:
  explicit SolutionCount(const Post& post);

  /// Forgets the last puzzle's results at once. The caller sends `changed` when it is ready to be asked about them.
  void start(const SharedModel& model);
  /// Ends the count where it is, and keeps it as a partial one.
  void stopCounting() { enough_.request_stop(); }

  bool isBusy() const { return task_.isRunning(); }
  bool isCounting() const { return isBusy() && !result_; }
  /// With the first few hundred solutions.
  const std::optional<SearchResult>& result() const { return result_; }
  std::optional<int> knownGrade() const { return grade_; }
  const std::vector<Leniency>& rulesThatHelp() const { return rulesThatHelp_; }
  /// Nothing until they are found, or if there is no question.
  const std::optional<Answers>& answers() const { return answers_; }
  /// "One solution · Clever". It gives no digit away.
  Message summary() const;

  framework::Signal<> changed;

 private:
  void answer(const SharedModel& model);
  void grade(const SharedModel& model);

  std::optional<SearchResult> result_;
  std::vector<Leniency> rulesThatHelp_;
  std::optional<Answers> answers_;
  std::optional<int> grade_;
  std::string failure_;
  std::stop_source enough_;
  Task task_;
};

}  // namespace alphametic::ui
