// Notations that are recognised only to be refused by name.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/conventions/respellings.hpp"

namespace alphametic::conventions {
namespace {

struct Root {
  std::string_view mark;
  std::string_view name;
  int degree;
};

constexpr std::array<Root, 9> roots{{
    {"√", "square roots", 2},
    {"∛", "cube roots", 3},
    {"∜", "fourth roots", 4},
    {"sqrt", "square roots", 2},
    {"SQRT(", "square roots", 2},
    {"cbrt", "cube roots", 3},
    {"square root", "square roots", 2},
    {"cube root", "cube roots", 3},
    {"gives root", "roots", 2},
}};

[[noreturn]] void refuse(const std::string& cause, std::size_t line, std::size_t at) {
  throw InputError(cause, {static_cast<int>(line) + 1, static_cast<int>(at) + 1});
}

/// For "√CAB = AB", either way round, "AB^2 = CAB".
std::optional<std::string> asPower(const Line& line, int degree) {
  const std::vector<Run> words = line.runsOf("AXS9?");
  const std::size_t equals = line.outline().find('=');
  if (words.size() != 2 || equals < words[0].start || equals > words[1].start || line.has(operatorMarks))
    return std::nullopt;
  const bool isRootFirst = line.outline().find_first_of("@a") < equals;
  return fmt::format("{}^{} = {}", printable(line.text(words[isRootFirst ? 1 : 0])), degree,
                     printable(line.text(words[isRootFirst ? 0 : 1])));
}

}  // namespace

bool namesRoot(std::string_view text) {
  return std::ranges::any_of(roots, [&](const Root& root) { return text.find(root.mark) != nowhere; });
}

void refuseRoots(const Draft& draft) {
  for (const std::size_t at : figureLines(draft)) {
    const std::string text = draft[at].text();
    for (const Root& root : roots) {
      const std::size_t found = text.find(root.mark);
      if (found == nowhere) continue;
      const std::string example = fmt::format("a power, as in AB^{} = CDE", root.degree);
      refuse(
          fmt::format("{} are not supported: write {}", root.name, asPower(draft[at], root.degree).value_or(example)),
          at, countCodePoints(text.substr(0, found)));
    }
  }
}

void refuseDecimals(const Draft& draft) {
  const bool isStack = std::ranges::any_of(draft, &Line::isRule);
  for (const std::size_t at : figureLines(draft)) {
    const Line& line = draft[at];
    // Commas also part cells and equations.
    const bool hasDecimalCommas = line.count("=") == 1 && line.has(operatorMarks) && line.count(",") > 1;
    for (const Run point : line.runsOf(hasDecimalCommas ? ".," : ".")) {
      const bool isSpaced = isStack && isAmong(line.before(point.start), cellMarks) && line.at(point.start - 1) == ' ';
      const char next = isSpaced ? line.after(point.start) : line.at(point.end());
      if (point.size > 1 || !isAmong(next, "AaXxS9?(")) continue;
      const std::size_t end = line.outline().find_first_not_of(cellMarks, point.end());
      if (line.at(end) == '(' || (line.at(end) == '.' && line.at(end + 1) == '.')) {
        refuse("recurring decimals are not supported: write a fraction, such as AB / 99 for 0.ABAB…", at, point.start);
      }
      refuse("decimals are not supported: multiply by 10 or 100 to make every number whole, or write × for times", at,
             point.start);
    }
  }
}

void refuseFactorials(const Draft& draft) {
  for (const std::size_t at : figureLines(draft)) {
    const Line& line = draft[at];
    for (const Run mark : line.runsOf("!")) {
      const bool isUnequal = line.at(mark.end()) == '=' && line.at(mark.start - 1) == ' ';
      if (!isUnequal && isAmong(line.at(mark.start - 1), "AaXxS9?)"))
        refuse("factorials are not supported. If “!” only ends the sentence, leave it out", at, mark.start);
    }
  }
}

}  // namespace alphametic::conventions
