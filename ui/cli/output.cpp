#include "ui/cli/output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <chrono>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <string>
#include <system_error>
#include <utility>

#include "alphametic/base/text.hpp"
#include "ui/common/log.hpp"

namespace alphametic::cli {
namespace {

struct Output {
  std::recursive_mutex mutex;
  std::string unwritten;
  std::string latestListed;
  std::function<void()> lastWords;
  bool isTerminal = isatty(STDOUT_FILENO) != 0;
  bool showsProgress = isatty(STDERR_FILENO) != 0;
  std::atomic<bool> barIsDrawn = false;
  std::chrono::steady_clock::time_point barDrawnAt;
};

Output& theOutput() {
  static Output output;
  return output;
}

/// There is nowhere left to report a failure.
void writeToErrors(const std::string& text) { static_cast<void>(std::fputs(text.c_str(), stderr)); }

}  // namespace

std::unique_lock<std::recursive_mutex> lockOutput() { return std::unique_lock(theOutput().mutex); }

void print(std::string_view result) {
  const auto lock = lockOutput();
  Output& output = theOutput();
  // A pipe takes up to PIPE_BUF bytes whole or not at all.
  if (output.unwritten.size() + result.size() > PIPE_BUF) flushOutput();
  output.unwritten += result;
  if (output.isTerminal) flushOutput();
}

void flushOutput() {
  const auto lock = lockOutput();
  const std::string bytes = std::exchange(theOutput().unwritten, {});
  for (std::string_view rest = bytes; !rest.empty();) {
    const ssize_t written = ::write(STDOUT_FILENO, rest.data(), rest.size());
    if (written < 0 && errno != EINTR)
      throw std::system_error(errno, std::generic_category(), "cannot write the results");
    if (written > 0) rest.remove_prefix(static_cast<std::size_t>(written));
  }
}

void setLastWords(std::function<void()> printRest) {
  const auto lock = lockOutput();
  theOutput().lastWords = std::move(printRest);
}

void printLast(std::string_view result) {
  const auto lock = lockOutput();
  print(result);
  endOutput(false);
}

void startList(bool asJson, const Json& blank) {
  setLastWords([asJson, blankLine = jsonLine(blank)] {
    std::string line = std::exchange(theOutput().latestListed, {});
    if (line.empty()) line = asJson ? blankLine : "\n";
    print(asJson ? line.insert(line.rfind('}'), R"(,"complete":false)")
                 : line.insert(line.size() - 1, line == "\n" ? "# partial" : "  # partial"));
  });
}

void printListed(std::string line) {
  const auto lock = lockOutput();
  print(std::exchange(theOutput().latestListed, {}));
  theOutput().latestListed = std::move(line);
}

void endOutput(bool stopped) {
  const auto lock = lockOutput();
  if (const auto lastWords = std::exchange(theOutput().lastWords, {}); stopped && lastWords) lastWords();
  printListed({});
  flushOutput();
}

void complain(std::string_view message) {
  log::warning(message);
  eraseProgress();
  writeToErrors("alphametic: " + printable(message) + "\n");
}

void showProgress(double progress, std::uint64_t count, std::string_view what) {
  constexpr int width = 30;
  Output& output = theOutput();
  const auto now = std::chrono::steady_clock::now();
  if (!output.showsProgress || (output.barIsDrawn && now < output.barDrawnAt + std::chrono::milliseconds(100))) return;
  const std::string done(static_cast<std::size_t>(progress * width), '#');
  writeToErrors(fmt::format("\r[{:<{}}] {:3.0f}%  {} {}\x1B[K", done, width, progress * 100, count, what));
  output.barDrawnAt = now;
  output.barIsDrawn = true;
}

void eraseProgress() {
  if (theOutput().barIsDrawn.exchange(false)) writeToErrors("\r\x1B[K");
}

Json solutionJson(const Puzzle& puzzle, const Assignment& digits) {
  Json::object_t solution;
  solution.reserve(digits.size());
  for (int unknown = 0; unknown < puzzle.unknownCount(); ++unknown)
    solution.emplace_back(puzzle.nameOf(unknown), digits[unknown]);
  return solution;
}

}  // namespace alphametic::cli
