#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "alphametic/base/folders.hpp"
#include "alphametic/input_error.hpp"
#include "ui/cli/commands.hpp"
#include "ui/cli/output.hpp"
#include "ui/cli/watchdog.hpp"
#include "ui/common/log.hpp"
#include "ui/common/process.hpp"

namespace alphametic::cli {
namespace {

ExitStatus dispatch(const Request& request, const std::stop_token& stop, const Runner& runWorksheet) {
  switch (request.command) {
    case Command::solve: return runSolve(request, stop);
    case Command::explain: return runExplain(request, stop);
    case Command::rate: return runRate(request, stop);
    case Command::generate: return runGenerate(request, stop);
    case Command::find: return runFind(request, stop);
    case Command::library: return runLibrary(request, stop);
    case Command::worksheet: return runWorksheet(request, stop);
    case Command::stats: return runStats(request);
    case Command::techniques: break;
  }
  return runTechniques(request);
}

ExitStatus runRequest(const Request& request, const Runner& runWorksheet) {
  Watchdog watchdog(request.timeout);
  try {
    const ExitStatus status = dispatch(request, watchdog.token(), runWorksheet);
    if (status == ExitStatus::timedOut) return watchdog.windUp();
    endOutput(false);
    return status;
  } catch (const std::runtime_error& error) {
    complain(error.what());
    if (const auto* input = dynamic_cast<const InputError*>(&error);
        input != nullptr && request.json && input->place().line > 0) {
      print(jsonLine({{"line", input->place().line}, {"column", input->place().column}, {"error", error.what()}}));
    }
    endOutput(false);
    return ExitStatus::badInput;
  }
}

}  // namespace

int runProgram(int count, const char* const* arguments, const Runner& runWorksheet) {
  prepareProcess();
  try {
    const auto parsed = parseArguments(count, arguments);
    const auto* request = std::get_if<Request>(&parsed);
    if (request == nullptr) return static_cast<int>(std::get<ExitStatus>(parsed));
    log::start(Folders::standard().state, request->verbose);
    log::info(fmt::format("{}", fmt::join(std::span(arguments, static_cast<std::size_t>(count)), " ")));
    return static_cast<int>(runRequest(*request, runWorksheet));
  } catch (const std::exception& error) {
    complain(error.what());
    return static_cast<int>(ExitStatus::badInput);
  }
}

}  // namespace alphametic::cli
