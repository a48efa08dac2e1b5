#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "alphametic/base/file_queue.hpp"
#include "tests/support/files.hpp"

namespace alphametic::test {

/// Stands in for the window's thread and the user's folders, for testing a controller.
class Desk {
 public:
  Post post() {
    return [this](std::function<void()> call) {
      const std::scoped_lock lock(mutex_);
      calls_.push_back(std::move(call));
      posted_.notify_one();
    };
  }
  Notify notify() {
    return [this](const std::string& message) { notices.push_back(message); };
  }

  /// Makes posted calls until the controller has no background work left.
  template <class Controller>
  void settle(const Controller& controller) {
    while (controller.isBusy()) deliverOne();
  }

  /// Makes the next posted call, if one comes within a moment.
  void deliverOne(std::chrono::microseconds patience = std::chrono::seconds(1)) {
    std::unique_lock lock(mutex_);
    if (!posted_.wait_for(lock, patience, [this] { return !calls_.empty(); })) return;
    const std::function<void()> call = std::move(calls_.front());
    calls_.pop_front();
    lock.unlock();
    call();
  }

  Scratch scratch;
  std::vector<std::string> notices;

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> calls_;
};

}  // namespace alphametic::test
