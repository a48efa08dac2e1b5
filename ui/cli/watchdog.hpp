#pragma once

#include <atomic>
#include <mutex>
#include <thread>

#include "ui/cli/request.hpp"

namespace alphametic::cli {

/// Turns --timeout, Ctrl+C and SIGTERM into a request to stop, and ends the program if the command does not heed it.
/// Create it before any other thread.
class Watchdog {
 public:
  explicit Watchdog(std::optional<double> seconds);
  Watchdog(const Watchdog&) = delete;
  Watchdog& operator=(const Watchdog&) = delete;
  ~Watchdog();

  std::stop_token token() const { return source_.get_token(); }
  /// Ends the output of a command that has stopped, and says why it did.
  ExitStatus windUp();

 private:
  void watch(std::optional<double> seconds);
  [[noreturn]] void cutOff();
  void announce();

  std::stop_source source_;
  std::atomic<ExitStatus> cause_ = ExitStatus::timedOut;
  std::once_flag announced_;
  std::thread thread_;
};

}  // namespace alphametic::cli
