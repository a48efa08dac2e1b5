#pragma once

#include <fmt/format.h>
#include <unistd.h>

#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <utility>

namespace alphametic::cli {

/// A bar on standard error, if that is a terminal.
class ProgressBar {
 public:
  ProgressBar() = default;
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar() { erase(); }

  void show(double progress, std::uint64_t found) {
    const auto now = std::chrono::steady_clock::now();
    if (!onTerminal_ || (visible_ && now < drawn_ + std::chrono::milliseconds(100))) return;
    constexpr int width = 30;
    write(fmt::format("\r[{:<{}}] {:3.0f}%  {} found", std::string(static_cast<std::size_t>(progress * width), '#'),
                      width, progress * 100, found));
    drawn_ = now;
    visible_ = true;
  }
  void erase() {
    if (std::exchange(visible_, false)) eraseAny();
  }
  /// Also the bar of a command that is being cut off.
  static void eraseAny() {
    if (isatty(STDERR_FILENO) != 0) write("\r\x1B[K");
  }

 private:
  static void write(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

  bool onTerminal_ = isatty(STDERR_FILENO) != 0;
  bool visible_ = false;
  std::chrono::steady_clock::time_point drawn_;
};

}  // namespace alphametic::cli
