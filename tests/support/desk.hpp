#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>

#include "alphametic/storage/profile.hpp"
#include "tests/support/files.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::test {

/// Stands in for the window's thread and the user's folders, for testing a controller.
class Desk {
 public:
  ui::Post post() {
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
    while (controller.isBusy()) {
      std::unique_lock lock(mutex_);
      posted_.wait(lock, [this] { return !calls_.empty(); });
      const std::function<void()> call = std::move(calls_.front());
      calls_.pop_front();
      lock.unlock();
      call();
    }
  }

  Scratch scratch;
  std::vector<std::string> notices;

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  std::deque<std::function<void()>> calls_;
};

}  // namespace alphametic::test
