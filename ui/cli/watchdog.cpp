#include "ui/cli/watchdog.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>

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

}  // namespace

Watchdog::Watchdog(std::optional<double> seconds) {
  // A signal handler may not call request_stop(), so the signals are blocked and one thread waits for them.
  const sigset_t signals = watchedSignals();
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  thread_ = std::thread([this, seconds] { watch(seconds); });
}

Watchdog::~Watchdog() {
  pthread_kill(thread_.native_handle(), dismissal);
  thread_.join();
}

void Watchdog::watch(std::optional<double> seconds) {
  const int signal = awaitSignal(seconds);
  if (signal == dismissal) return;
  if (signal != 0) cause_ = ExitStatus::interrupted;
  source_.request_stop();
  // timeout(1) sends its signal twice, which must not cost the partial result.
  constexpr double moment = 0.5;
  if (awaitSignal(moment, setOf({dismissal})) == dismissal) return;
  // Searches stop at once. This is for a program that is waiting for input, or is told a second time.
  constexpr double grace = 1.5;
  if (awaitSignal(grace) != dismissal) _exit(static_cast<int>(cause_.load()));
}

}  // namespace alphametic::cli
