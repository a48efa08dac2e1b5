#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "alphametic/game/guidance.hpp"
#include "alphametic/game/run.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// Works out Play's nudges and hints in the background, and holds the one that is on show.
class Coach {
 public:
  Coach(const Post& post, Notify failed) : task_(post, std::move(failed)) {}

  /// Asked again in the same position, it goes a step further, and after the last step starts again.
  void nudge(const Run& run);
  /// On a place, or else on the easiest. `take` gets the hint, and the idea behind a forced one, before its reason
  /// goes on show.
  void hint(const Run& run, std::optional<int> place, std::function<void(const Hint&, std::optional<Technique>)> take);
  /// Shows the last hint's reason again.
  void reread(const Run& run);
  /// Also drops whatever is being worked out. It tells nobody, as the move that calls it is not over yet.
  void close();

  /// Null if nothing is on show.
  const Guidance* shown() const { return lines_.empty() ? nullptr : &lines_[at_]; }
  bool showsReason() const { return !lines_.empty() && !isNudging_; }
  /// The place to mark. A wrong digit is left for the player to find, until the last step.
  std::optional<int> pointedAt() const;
  bool isBusy() const { return task_.isRunning(); }

  framework::Signal<> changed;

 private:
  void show(std::vector<Guidance> lines, bool isNudging);

  std::vector<Guidance> lines_;
  std::size_t at_ = 0;
  bool isNudging_ = false;
  Task task_;
};

}  // namespace alphametic::ui
