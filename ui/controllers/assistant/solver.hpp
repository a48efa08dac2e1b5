#pragma once

#include <algorithm>
#include <functional>
#include <list>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/study/explanation.hpp"
#include "alphametic/study/reasoning.hpp"
#include "alphametic/study/refutation.hpp"
#include "ui/controllers/assistant/document.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// What the solver would do next on a board.
struct Forecast {
  std::optional<WordedStep> next;
  Status status = Status::stuck;  ///< When there is no next step.
  bool tooLong = false;
  std::optional<Step> deadEnd;
  std::vector<std::size_t> culprits;     ///< The places in the history of the user's moves that cause the dead end.
  std::optional<Refutation> refutation;  ///< What the dead end proves about a supposition.
};

/// A copy of where a document stands, for another thread to work on.
struct Position {
  Position(const Document& document, TechniqueSet allowed);

  /// The worked solution: from the beginning, or else from the user's moves.
  Explanation solution(bool isFromBoard, const std::stop_token& stop) const;
  /// Puts steps that follow one another from here into words.
  std::vector<WordedStep> worded(const std::vector<Deduction>& further) const {
    return ui::worded(model->structure(), deducer.board(), further);
  }

  SharedModel model;
  framework::Deducer deducer;
  std::vector<Deduction> steps;
  TechniqueSet techniques;
};

/// Every step that is available now, easiest first, each with different strikes.
std::vector<WordedStep> availableSteps(const Position& position, const std::stop_token& stop);

/// The solver's background work. Thinking, a question and exports go on side by side, and none cancels another.
class Solver {
 public:
  Solver(const Post& post, const Notify& failed)
      : post_(post), failed_(failed), thinking_(post, failed), asking_(post, failed) {}

  // Thinking. Whoever changes or drops the document must first stop it.
  void lookAhead(Document& document, TechniqueSet techniques, std::function<void()> done);
  /// Plays the level's steps until none is left, or the next is a contradiction. `done` hears whether there were any.
  void runAhead(Document& document, TechniqueSet techniques, AutoLevel level, bool startsMove,
                std::function<void(bool)> done);
  void stopThinking() { thinking_.cancel(); }
  void dropForecast() { forecast_.reset(); }
  const std::optional<Forecast>& forecast() const { return forecast_; }

  /// Passes `question(position, stop)` to `receive`, unless it is dropped or another is asked first.
  void ask(Position position, auto question, auto receive) { start(asking_, std::move(position), question, receive); }
  void dropQuestion() { asking_.cancel(); }

  void exportMarkdown(Position position, bool isFromBoard, bool isWhole,
                      std::function<void(const std::string&)> receive);
  void cancelExports() { std::ranges::for_each(exports_, &Task::cancel); }

  bool isThinking() const { return thinking_.isRunning(); }
  bool owesAnswer() const { return asking_.isRunning() || std::ranges::any_of(exports_, &Task::isRunning); }

 private:
  static void start(Task& task, Position position, auto work, auto receive) {
    task.start([position = std::move(position), work, receive](const std::stop_token& stop) mutable {
      return [receive, result = work(position, stop)] { receive(result); };
    });
  }

  Post post_;
  Notify failed_;
  std::optional<Forecast> forecast_;
  Task thinking_;
  Task asking_;
  std::list<Task> exports_;
};

}  // namespace alphametic::ui
