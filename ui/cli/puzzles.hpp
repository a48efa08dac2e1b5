#pragma once

#include <functional>
#include <stop_token>
#include <string>

#include "alphametic/puzzle/puzzle.hpp"
#include "ui/cli/commands.hpp"

namespace alphametic::cli {

/// What a command has to say about one puzzle.
struct Answer {
  std::string text;
  ExitStatus status = ExitStatus::done;
  std::string note{};  ///< For standard error.
};

/// What is known of a puzzle that has no answer yet.
struct Unanswered {
  std::string spelling;  ///< The line as typed if it has not been read, and empty if none has come.
  int base = 0;
};

/// The result, marked as partial, that is printed in place of an answer. The last words call it, so the request must
/// outlive them.
using StandIn = std::string (*)(const Request&, const Unanswered&);

/// Prints the answer to the request's puzzle, or to each line of its batch, in order and in constant memory.
/// The reading's notes go to standard error, before the answer's own.
/// `answer` may throw InputError, and runs on several threads if the request has a batch and --threads.
ExitStatus answerEach(const Request& request, const std::stop_token& stop, StandIn standIn,
                      const std::function<Answer(Reading)>& answer);

}  // namespace alphametic::cli
