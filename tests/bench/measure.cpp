#include "tests/bench/measure.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>

#include "tests/support/files.hpp"

namespace alphametic::bench {

double secondsNow() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Measured measure(const std::vector<std::string>& command) {
  // GNU time reports the memory: a child of this process would count the parent's peak as its own.
  const test::Scratch scratch;
  std::vector<std::string> words{"/usr/bin/time", "--quiet", "--format=%M", "--output=" + (scratch / "memory").string(),
                                 programFolder() / command.front()};
  words.insert(words.end(), command.begin() + 1, command.end());
  std::vector<char*> arguments(words.size() + 1, nullptr);
  std::transform(words.begin(), words.end(), arguments.begin(), [](std::string& word) { return word.data(); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (scratch / "out").c_str(), O_WRONLY | O_CREAT, 0600);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (scratch / "err").c_str(), O_WRONLY | O_CREAT, 0600);

  const double start = secondsNow();
  pid_t child = 0;
  int status = -1;
  if (posix_spawn(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) == 0)
    waitpid(child, &status, 0);
  const double seconds = secondsNow() - start;
  posix_spawn_file_actions_destroy(&actions);
  if (!WIFEXITED(status) || WEXITSTATUS(status) == 2 || WEXITSTATUS(status) > 3) {
    throw std::runtime_error(command.front() + " failed: " + test::contentsOf(scratch / "err"));
  }
  return {seconds, std::stod(test::contentsOf(scratch / "memory")) / 1024, test::contentsOf(scratch / "out")};
}

Measured medianOf(int runs, const std::vector<std::string>& command) {
  std::vector<Measured> all(runs);
  std::generate(all.begin(), all.end(), [&] { return measure(command); });
  std::sort(all.begin(), all.end(), [](const Measured& a, const Measured& b) { return a.seconds < b.seconds; });
  return all[all.size() / 2];
}

double percentile(std::vector<double> values, double share) {
  std::sort(values.begin(), values.end());
  return values.at(static_cast<std::size_t>(std::max(1.0, std::ceil(share * static_cast<double>(values.size())))) - 1);
}

}  // namespace alphametic::bench
