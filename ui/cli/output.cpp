#include "ui/cli/output.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cstdio>
#include <system_error>

#include "alphametic/input_error.hpp"
#include "alphametic/notation/unicode.hpp"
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

std::pair<int, int> parseRange(std::string_view option, std::string_view text, int lowest, int highest) {
  std::vector<int> ends;
  for (const std::string_view part : split(text, "-")) {
    int& value = ends.emplace_back(lowest - 1);
    if (std::from_chars(part.data(), part.data() + part.size(), value).ptr != part.data() + part.size())
      value = lowest - 1;
  }
  if (ends.empty() || ends.size() > 2 || text.ends_with('-') || ends.front() < lowest || ends.back() > highest ||
      ends.front() > ends.back()) {
    throw InputError(fmt::format("{0} takes a number from {1} to {2}, or a range such as {1}-{2}, not “{3}”", option,
                                 lowest, highest, text));
  }
  return {ends.front(), ends.back()};
}

bool isSameName(std::string_view a, std::string_view b) {
  const auto core = [](std::string_view name) {
    std::string kept;
    for (const Glyph& glyph : glyphsOf(name)) {
      if (glyph.kind == Glyph::Kind::letter || glyph.kind == Glyph::Kind::digit) kept += glyph.text;
    }
    return kept;
  };
  return core(a) == core(b);
}

}  // namespace alphametic::cli
