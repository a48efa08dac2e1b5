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
/// Unlike a search, a job is never cancelled.
class FileQueue {
 public:
  /// Runs on the window's thread afterwards, unless the queue has gone by then.
  using Completion = std::function<void()>;
  /// It must own all that it reads. `hurry` is set when the program is ending, and locks are no longer worth a wait.
  using Work = std::function<Completion(const std::stop_token& hurry)>;

  FileQueue(Post post, Notify failed);
  FileQueue(const FileQueue&) = delete;
  FileQueue& operator=(const FileQueue&) = delete;
  ~FileQueue();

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
