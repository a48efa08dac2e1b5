#pragma once

#include "ui/cli/commands.hpp"

namespace alphametic::cli {

/// What a command has to say about one puzzle.
struct Answer {
  std::string text;
  ExitStatus status = ExitStatus::done;
  std::string note{};  ///< For standard error.
};

/// Prints the answer to the request's puzzle, or to each line of its batch, in order and in constant memory.
/// `answer` may throw InputError, and runs on several threads if the request has a batch and --threads.
ExitStatus answerEach(const Request& request, const std::stop_token& stop, const std::function<Answer(Puzzle)>& answer);

}  // namespace alphametic::cli
