#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "ui/cli/commands.hpp"

namespace alphametic::cli {

/// Runs a command and ends its output. The timeout, Ctrl+C and SIGTERM become a request to stop, and end the program
/// if the command does not heed it. Call it before there is any other thread.
ExitStatus runWatched(std::optional<double> seconds, const std::function<ExitStatus(const std::stop_token&)>& command);

}  // namespace alphametic::cli
