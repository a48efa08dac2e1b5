#include "ui/controllers/task.hpp"

#include "ui/common/log.hpp"

namespace alphametic::ui {

void Task::start(Work work) {
  cancel();
  running_ = true;
  Worker& worker = workers_.emplace_back();
  worker.thread = std::jthread([this, &worker, work = std::move(work)](const std::stop_token& stop) {
    Completion completion;
    try {
      completion = work(stop);
    } catch (const std::exception& error) {  // Out of memory, say: better to give no answer than to lose the window.
      log::warning(error.what());
    }
    report(post_, stop, [this, completion = std::move(completion)] {
      running_ = false;
      if (completion) completion();
    });
    worker.finished = true;
  });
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
