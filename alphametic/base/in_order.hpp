#pragma once

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

namespace alphametic {

inline unsigned coreCount() { return std::max(1U, std::thread::hardware_concurrency()); }

/// Runs `work` on each task that `take` hands out, on several threads, and passes the results to `deliver` in the
/// order of the tasks. `take` returns an optional task. Neither it nor `deliver` runs on two threads at once.
/// Only a few results per thread are ever held back.
template <class Take, class Work, class Deliver>
void runInOrder(unsigned threads, Take take, Work work, Deliver deliver) {
  if (threads <= 1) {
    while (auto task = take()) deliver(work(std::move(*task)));
    return;
  }
  using Result = decltype(work(std::move(*take())));
  const std::size_t window = std::size_t{16} * threads;
  std::vector<std::optional<Result>> finished(window);
  std::mutex takeMutex;
  std::mutex deliverMutex;
  std::condition_variable delivered;
  std::size_t takenCount = 0;
  std::size_t deliveredCount = 0;
  std::exception_ptr failure;

  const auto runOne = [&] {
    std::unique_lock taking(takeMutex);
    auto task = take();
    if (!task) return false;
    const std::size_t number = takenCount++;
    taking.unlock();
    Result result = work(std::move(*task));

    std::unique_lock delivering(deliverMutex);
    delivered.wait(delivering, [&] { return failure || number < deliveredCount + window; });
    if (failure) return false;
    finished[number % window] = std::move(result);
    while (auto ready = std::exchange(finished[deliveredCount % window], std::nullopt)) {
      deliver(std::move(*ready));
      ++deliveredCount;
    }
    delivered.notify_all();
    return true;
  };
  const auto runAll = [&] {
    try {
      while (runOne()) {
      }
    } catch (...) {
      const std::scoped_lock lock(deliverMutex);
      failure = std::current_exception();
      delivered.notify_all();
    }
  };
  std::vector<std::jthread> helpers;
  for (unsigned helper = 1; helper < threads; ++helper) helpers.emplace_back(runAll);
  runAll();
  helpers.clear();
  if (failure) std::rethrow_exception(failure);
}

/// `work(0)` to `work(count − 1)`, on all cores. `report` hears how many are done.
template <class Work>
auto mapOnAllCores(std::size_t count, Work work, const std::function<void(std::size_t)>& report = {}) {
  std::vector<decltype(work(0))> results;
  std::size_t next = 0;
  runInOrder(
      count > 1 ? coreCount() : 1, [&] { return next < count ? std::optional(next++) : std::nullopt; }, work,
      [&](auto result) {
        results.push_back(std::move(result));
        if (report) report(results.size());
      });
  return results;
}

}  // namespace alphametic
