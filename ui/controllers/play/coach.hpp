#pragma once

#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/game/guidance.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// Works out Play's nudges and hints in the background, and holds the one that is on show.
class Coach {
 public:
  Coach(const Post& post, Notify failed) : task_(post, std::move(failed)) {}

  /// Asked again in the same position, it points at the line after.
  void nudge(const Run& run);
  /// On a letter, or else on the easiest. `take` gets the hint before its reason goes on show.
  void hint(const Run& run, std::optional<int> letter, std::function<void(const Hint&)> take);
  /// Shows the last hint's reason again.
  void reread(const Run& run);
  void close();
  /// The letters have changed, which outdates a nudge and whatever is being worked out.
  void noteMove();

  /// Null if nothing is on show.
  const Guidance* shown() const { return shown_ ? &*shown_ : nullptr; }
  bool showsReason() const { return shown_ && nudges_.empty(); }
  bool hasAnotherNudge() const { return nudges_.size() > 1; }
  bool isBusy() const { return task_.isRunning(); }

  framework::Signal<> changed;

 private:
  void show(std::optional<Guidance> guidance, std::vector<Guidance> nudges = {});

  std::optional<Guidance> shown_;
  std::vector<Guidance> nudges_;  ///< The one on show is first.
  Task task_;
};

}  // namespace alphametic::ui
