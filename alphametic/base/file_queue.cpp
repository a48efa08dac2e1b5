#include "alphametic/base/file_queue.hpp"

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

namespace alphametic {

struct FileQueue::Queue {
  void serve() {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [this] { return isAbandoned || !waiting.empty(); });
      if (isAbandoned) return;
      const Work work = waiting.front();
      lock.unlock();
      Completion completion = work(hurry.get_token());
      lock.lock();
      waiting.pop_front();
      if (!isAbandoned) post(std::move(completion));
      changed.notify_all();
    }
  }

  Post post;
  std::mutex mutex;
  std::condition_variable changed;
  std::deque<Work> waiting;
  std::stop_source hurry;
  bool isAbandoned = false;
};

FileQueue::FileQueue(Post post, Notify failed) : queue_(std::make_shared<Queue>()), failed_(std::move(failed)) {
  queue_->post = std::move(post);
  std::thread([queue = queue_] { queue->serve(); }).detach();
}

FileQueue::~FileQueue() {
  finishBy(std::chrono::steady_clock::now() + std::chrono::seconds(20));
  const std::scoped_lock lock(queue_->mutex);
  queue_->isAbandoned = true;
  queue_->changed.notify_all();
}

void FileQueue::add(Work work) {
  ++unfinished_;
  const std::scoped_lock lock(queue_->mutex);
  queue_->waiting.emplace_back(
      [this, queue = std::weak_ptr(queue_), work = std::move(work)](const std::stop_token& hurry) {
        Completion completion;
        try {
          completion = work(hurry);
        } catch (const std::exception& error) {
          completion = [this, cause = std::string(error.what())] { failed_(cause); };
        }
        return [this, queue, completion = std::move(completion)] {
          // Only this thread abandons the queue, so it needs no lock to ask.
          if (const auto alive = queue.lock(); !alive || alive->isAbandoned) return;
          --unfinished_;
          if (completion) completion();
        };
      });
  queue_->changed.notify_all();
}

void FileQueue::finishBy(std::chrono::steady_clock::time_point deadline) {
  constexpr std::chrono::milliseconds patienceWithLocks(250);
  const auto isDone = [this] { return queue_->waiting.empty(); };
  std::unique_lock lock(queue_->mutex);
  if (queue_->changed.wait_until(lock, std::min(deadline, std::chrono::steady_clock::now() + patienceWithLocks),
                                 isDone))
    return;
  queue_->hurry.request_stop();
  queue_->changed.wait_until(lock, deadline, isDone);
}

}  // namespace alphametic
