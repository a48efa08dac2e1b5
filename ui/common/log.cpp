#include "ui/common/log.hpp"

#include <spdlog/logger.h>
#include <spdlog/sinks/rotating_file_sink.h>

#include <memory>
#include <string>
#include <system_error>
#include <utility>

#include "alphametic/base/files.hpp"
#include "alphametic/base/text.hpp"

namespace alphametic::log {
namespace {

std::shared_ptr<spdlog::logger>& theLogger() {
  static std::shared_ptr<spdlog::logger> logger;
  return logger;
}

void write(spdlog::level::level_enum level, std::string_view message) {
  constexpr std::size_t longest = 1000;
  if (theLogger() && theLogger()->should_log(level))
    theLogger()->log(level, "{}", printable(shortened(message, longest)));
}

}  // namespace

void start(const std::filesystem::path& folder, bool verbose) {
  constexpr std::size_t fileBytes = std::size_t{1} << 20U;
  constexpr std::size_t olderFiles = 3;
  guardStandardStreams();  // The log would take the number of one that is closed.
  surviveFileSizeLimit();
  const std::filesystem::path file = folder / "alphametic.log";
  try {
    createPrivateFolder(folder);
    if (std::filesystem::is_fifo(file)) return;  // Opening it would wait for a reader.
    auto sink = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(file.string(), fileBytes, olderFiles);
    auto logger = std::make_shared<spdlog::logger>("alphametic", std::move(sink));
    logger->set_pattern("%Y-%m-%d %H:%M:%S.%e [%P] %l: %v");
    logger->set_level(verbose ? spdlog::level::debug : spdlog::level::info);
    logger->flush_on(spdlog::level::debug);
    // After a failed rotation the sink may have no file, and older versions of spdlog would write to it anyway.
    logger->set_error_handler(
        [failed = logger.get()](const std::string& /*a full disk, say*/) { failed->set_level(spdlog::level::off); });
    theLogger() = std::move(logger);
  } catch (const std::exception&) {
    theLogger().reset();
  }
}

bool isVerbose() { return theLogger() && theLogger()->should_log(spdlog::level::debug); }
void detail(std::string_view message) { write(spdlog::level::debug, message); }
void info(std::string_view message) { write(spdlog::level::info, message); }
void warning(std::string_view message) { write(spdlog::level::warn, message); }

}  // namespace alphametic::log
