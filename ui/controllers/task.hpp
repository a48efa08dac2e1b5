#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <stop_token>
#include <thread>
#include <utility>

#include "alphametic/base/file_queue.hpp"

namespace alphametic::ui {

/// One line of background work. New work cancels the old without waiting for it, and cancelled work is never heard of.
/// Work must own all that it reads; only what it hands back may touch the window or a controller.
class Task {
 public:
  using Completion = std::function<void()>;
  using Work = std::function<Completion(const std::stop_token&)>;

  /// `failed` hears the cause, as a clause, when the work throws.
  Task(Post post, Notify failed) : post_(std::move(post)), failed_(std::move(failed)) {}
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

  Completion failure(const std::exception& error);

  Post post_;
  Notify failed_;
  bool running_ = false;
  std::list<Worker> workers_;
};

}  // namespace alphametic::ui
