#pragma once

#include <filesystem>
#include <string_view>

namespace alphametic::log {

/// Sends the log to a rotating file in `folder`. If that cannot be written, nothing is logged and nothing else suffers.
/// Call it before any other file is opened: it also makes writes that cannot succeed fail as plain errors.
void start(const std::filesystem::path& folder, bool verbose);

/// Whether detail() is kept: moves and deductions are, with --verbose.
bool isVerbose();

// A message is only ever text, on one line, whatever the user put in it.
void detail(std::string_view message);
void info(std::string_view message);
void warning(std::string_view message);

}  // namespace alphametic::log
