#pragma once

#include <atomic>
#include <thread>

#include "ui/cli/request.hpp"

namespace alphametic::cli {

/// Turns --timeout, Ctrl+C and SIGTERM into a request to stop. Create it before any other thread.
class Watchdog {
 public:
  explicit Watchdog(std::optional<double> seconds);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  std::stop_token token() const { return source_.get_token(); }
  /// Why it asked to stop.
  ExitStatus cause() const { return cause_; }

 private:
  void watch(std::optional<double> seconds);

  std::stop_source source_;
  std::atomic<ExitStatus> cause_ = ExitStatus::timedOut;
  std::thread thread_;
};

}  // namespace alphametic::cli
