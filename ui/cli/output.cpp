#include "ui/cli/output.hpp"

#include <cstdio>
#include <system_error>

#include "alphametic/notation/text.hpp"
#include "ui/common/log.hpp"

namespace alphametic::cli {
namespace {

[[noreturn]] void failToPrint() { throw std::system_error(errno, std::generic_category(), "cannot write the results"); }

}  // namespace

void print(std::string_view text) {
  if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) failToPrint();
}

void flushOutput() {
  if (std::fflush(stdout) != 0) failToPrint();
}

void complain(std::string_view message) {
  log::warning(message);
  const std::string line = "alphametic: " + printable(message) + "\n";
  static_cast<void>(std::fputs(line.c_str(), stderr));  // There is nowhere left to report a failure.
}

Json solutionJson(const Puzzle& puzzle, const Assignment& digits) {
  Json::object_t solution;
  solution.reserve(digits.size());
  for (int unknown = 0; unknown < puzzle.unknownCount(); ++unknown)
    solution.emplace_back(puzzle.nameOf(unknown), digits[unknown]);
  return solution;
}

}  // namespace alphametic::cli
