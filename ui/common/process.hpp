#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <csignal>

namespace alphametic {

/// Makes writes that cannot succeed fail as plain errors. Call it before any file is opened.
inline void prepareProcess() {
  // The log would take a closed stream's number. The filler faces the wrong way, so that using it still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
  static_cast<void>(std::signal(SIGXFSZ, SIG_IGN));  // A log that passes `ulimit -f` must not end the program.
}

}  // namespace alphametic
