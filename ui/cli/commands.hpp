#pragma once

#include <functional>
#include <stop_token>

#include "ui/cli/request.hpp"

// Each command throws InputError for bad input, and returns ExitStatus::timedOut if it was stopped for any reason.

namespace alphametic::cli {

ExitStatus runSolve(const Request& request, const std::stop_token& stop);
ExitStatus runExplain(const Request& request, const std::stop_token& stop);
ExitStatus runRate(const Request& request, const std::stop_token& stop);
ExitStatus runGenerate(const Request& request, const std::stop_token& stop);
ExitStatus runFind(const Request& request, const std::stop_token& stop);
ExitStatus runLibrary(const Request& request, const std::stop_token& stop);
ExitStatus runStats(const Request& request);
ExitStatus runTechniques(const Request& request);

using Runner = std::function<ExitStatus(const Request&, const std::stop_token&)>;
/// The whole program. Worksheets need Cairo, so how they are made is the caller's choice.
int runProgram(int count, const char* const* arguments, const Runner& runWorksheet);

}  // namespace alphametic::cli
