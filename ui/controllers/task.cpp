#include "ui/controllers/task.hpp"

#include <stop_token>
#include <string>
#include <system_error>
#include <utility>

#include "ui/common/log.hpp"

namespace alphametic::ui {

Task::Completion Task::failure(const std::exception& error) {
  log::warning(error.what());
  const bool isMemory = dynamic_cast<const std::bad_alloc*>(&error) != nullptr;
  return [this, cause = std::string(isMemory ? "there is not enough memory" : error.what())] { failed_(cause); };
}

void Task::start(Work work) {
  cancel();
  running_ = true;
  Worker& worker = workers_.emplace_back();
  const auto run = [this, &worker, work = std::move(work)](const std::stop_token& stop) {
    Completion completion;
    try {
      completion = work(stop);
    } catch (const std::exception& error) {
      completion = failure(error);
    }
    report(post_, stop, [this, completion = std::move(completion)] {
      running_ = false;
      if (completion) completion();
    });
    worker.finished = true;
  };
  try {
    worker.thread = std::jthread(run);
  } catch (const std::system_error& error) {  // The system has no thread to spare.
    workers_.pop_back();
    running_ = false;
    failure(error)();
  }
}

void Task::cancel() {
  running_ = false;
  for (Worker& worker : workers_) worker.thread.request_stop();
  workers_.remove_if([](const Worker& worker) { return worker.finished.load(); });
}

void Task::report(const Post& post, const std::stop_token& stop, Completion part) {
  if (stop.stop_requested()) return;
  // The token is asked again on the window's thread, the only one that cancels or destroys a task.
  post([stop, part = std::move(part)] {
    if (!stop.stop_requested()) part();
  });
}

}  // namespace alphametic::ui
