#include "ui/cli/watchdog.hpp"

#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <functional>
#include <future>
#include <optional>
#include <stop_token>
#include <thread>
#include <utility>

#include "ui/cli/output.hpp"

namespace alphametic::cli {
namespace {

constexpr int dismissal = SIGUSR1;

sigset_t setOf(std::initializer_list<int> members) {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : members) sigaddset(&signals, signal);
  return signals;
}

sigset_t watchedSignals() { return setOf({SIGINT, SIGTERM, dismissal}); }

/// The signal that came, or 0 when the time is up.
int awaitSignal(std::optional<double> seconds, const sigset_t& signals = watchedSignals()) {
  constexpr double forEver = 1e9;
  const double wait = std::min(seconds.value_or(forEver), forEver);
  const auto whole = static_cast<time_t>(wait);
  const timespec limit{whole, static_cast<long>((wait - static_cast<double>(whole)) * 1e9)};
  int signal = -1;
  do {
    signal = sigtimedwait(&signals, nullptr, &limit);
  } while (signal < 0 && errno == EINTR);
  return std::max(signal, 0);
}

/// Waits only so long for a task that may block for ever or throw.
void attempt(std::function<void()> task, std::chrono::milliseconds patience) {
  std::packaged_task<void()> packaged(std::move(task));
  const std::future<void> ended = packaged.get_future();
  std::thread(std::move(packaged)).detach();
  ended.wait_for(patience);
}

struct Watch {
  std::stop_source source;
  std::atomic<ExitStatus> cause = ExitStatus::timedOut;
  std::once_flag announced;
};

void announceStop(Watch& watch) {
  std::call_once(watch.announced, complain,
                 watch.cause == ExitStatus::timedOut ? "stopped at the timeout; the results are partial"
                                                     : "interrupted; the results are partial");
}

[[noreturn]] void cutOff(Watch& watch) {
  using namespace std::chrono_literals;
  const auto sayLastWords = [] {
    lockOutput().release();  // Never unlocked, so that nothing is printed after them.
    endOutput(true);
  };
  attempt(sayLastWords, 45ms);
  attempt([&] { announceStop(watch); }, 15ms);
  _exit(static_cast<int>(watch.cause.load()));
}

void keepWatch(const std::stop_token& ended, Watch& watch, std::optional<double> seconds) {
  const std::stop_callback dismiss(ended, [self = pthread_self()] { pthread_kill(self, dismissal); });
  const int signal = awaitSignal(seconds);
  if (signal == dismissal) return;
  if (signal != 0) watch.cause = ExitStatus::interrupted;
  watch.source.request_stop();
  // Further signals are left blocked: timeout(1) sends its signal twice, which must not cost the partial result.
  constexpr double grace = 0.1;
  if (awaitSignal(grace, setOf({dismissal})) != dismissal) cutOff(watch);
}

}  // namespace

ExitStatus runWatched(std::optional<double> seconds, const std::function<ExitStatus(const std::stop_token&)>& command) {
  // A signal handler may not call request_stop(), so the signals are blocked and one thread waits for them.
  const sigset_t signals = watchedSignals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  Watch watch;
  const std::jthread watcher(keepWatch, std::ref(watch), seconds);
  const ExitStatus status = command(watch.source.get_token());
  endOutput(status == ExitStatus::timedOut);
  if (status != ExitStatus::timedOut) return status;
  announceStop(watch);
  return watch.cause;
}

}  // namespace alphametic::cli
