#include <unistd.h>

#include <filesystem>
#include <stop_token>
#include <system_error>

#include "alphametic/base/folders.hpp"
#include "ui/cli/commands.hpp"

int main(int count, char** arguments) {
  using namespace alphametic;
  // Cairo brings in X libraries and would add milliseconds to every start, so a twin that links it makes handouts.
  return cli::runProgram(count, arguments, [arguments](const cli::Request&, const std::stop_token&) -> cli::ExitStatus {
    const std::filesystem::path twin = programFolder().parent_path() / "libexec/alphametic-worksheet";
    execv(twin.c_str(), arguments);
    throw std::system_error(errno, std::generic_category(), "cannot start " + twin.string());
  });
}
