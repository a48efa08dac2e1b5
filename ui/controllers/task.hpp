#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <memory>
#include <thread>

namespace alphametic::ui {

/// Has a function called soon on the window's thread. Any thread may call it.
using Post = std::function<void(std::function<void()>)>;

/// One line of background work. New work cancels the old without waiting for it, and cancelled work is never heard of.
/// Work must own all that it reads; only what it hands back may touch the window or a controller.
class Task {
 public:
  using Completion = std::function<void()>;
  using Work = std::function<Completion(const std::stop_token&)>;

  explicit Task(Post post) : post_(std::move(post)) {}
  Task(const Task&) = delete;
  Task& operator=(const Task&) = delete;
  ~Task() { cancel(); }

  void start(Work work);
  void cancel();
  bool isRunning() const { return running_; }

  /// From inside the work: passes on a part of its results.
  static void report(const Post& post, const std::stop_token& stop, Completion part);

 private:
  struct Worker {
    std::atomic<bool> finished = false;
    std::jthread thread;
  };

  Post post_;
  bool running_ = false;
  std::list<Worker> workers_;
};

}  // namespace alphametic::ui
