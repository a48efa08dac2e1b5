#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>

namespace alphametic {

/// Has a function called soon on the window's thread. Any thread may call it.
using Post = std::function<void(std::function<void()>)>;
/// Tells the user about trouble, in a sentence.
using Notify = std::function<void(const std::string& message)>;

/// Work on files, done in order on a thread of its own, so that no click waits for a disk or a lock.
/// Unlike a search, an errand is never cancelled.
class Errands {
 public:
  /// Runs on the window's thread afterwards, unless the errands have gone by then.
  using Completion = std::function<void()>;
  /// It must own all that it reads. `hurry` is set when the program is ending, and locks are no longer worth a wait.
  using Work = std::function<Completion(const std::stop_token& hurry)>;

  Errands(Post post, Notify failed);
  Errands(const Errands&) = delete;
  Errands& operator=(const Errands&) = delete;
  ~Errands();

  void add(Work work);
  bool isBusy() const { return unfinished_ > 0; }
  /// For the end of the program: waits until all work is done, but no longer than the deadline.
  void finishBy(std::chrono::steady_clock::time_point deadline);

 private:
  struct Queue;

  std::shared_ptr<Queue> queue_;  ///< Shared with the thread, which a dead disk can keep for longer than we wait.
  Notify failed_;
  int unfinished_ = 0;
};

}  // namespace alphametic
