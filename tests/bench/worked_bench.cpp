#include "tests/bench/worked_bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/text.hpp"

namespace alphametic::bench {
namespace {

struct WorkedFigures {
  std::vector<double> lines;  ///< Of the whole solution, with an estimate for a table that is too long to write.
  std::vector<double> text;   ///< The letters and digits that plain `explain` prints.
  std::vector<double> milliseconds;
  int abridgedCount = 0;
  int unfinishedCount = 0;

  void add(const std::string& puzzle) {
    const double start = secondsNow();
    const Model model(readPuzzle(puzzle));
    const Explanation brief = abridged(workedSolution(model));
    const std::string printed = toPlainText(model, brief);
    milliseconds.push_back(1000 * (secondsNow() - start));
    lines.push_back(static_cast<double>(brief.lineCount() + brief.linesLeftOut) +
                    (brief.tooLong ? brief.triesLeft : 0));
    text.push_back(static_cast<double>(std::ranges::count_if(codePointsOf(printed), [](char32_t point) {
      return isAnyLetter(point) || isIn(point, UTF8PROC_CATEGORY_ND, UTF8PROC_CATEGORY_NO);
    })));
    abridgedCount += brief.linesLeftOut > 0 ? 1 : 0;
    unfinishedCount += brief.status == Status::stuck ? 1 : 0;
  }
};

}  // namespace

void benchWorkedSolutions(const Inputs& inputs) {
  WorkedFigures send;
  send.add(test::sendMoreMoney);
  fmt::print("worked {}: {:.0f} lines, text {:.0f}\n", test::sendMoreMoney, send.lines.front(), send.text.front());
  for (const auto& path : inputs.explained) {
    WorkedFigures all;
    for (const std::string& line : test::linesOf(test::contentsOf(path))) all.add(line);
    fmt::print(
        "worked {}, median and 90th percentile: lines {:.0f}, {:.0f}; text {:.0f}, {:.0f}\n"
        "  {:.1f} ms median, {:.0f} ms at the 99th; of {}, {} abridged and {} unfinished; the longest text is {:.0f}\n",
        path.filename().string(), percentile(all.lines, 0.5), percentile(all.lines, 0.9), percentile(all.text, 0.5),
        percentile(all.text, 0.9), percentile(all.milliseconds, 0.5), percentile(all.milliseconds, 0.99),
        all.lines.size(), all.abridgedCount, all.unfinishedCount, percentile(all.text, 1));
  }
}

void benchTrace(const Inputs& inputs, const std::filesystem::path& released) {
  std::vector<double> now;
  std::vector<double> then;
  std::vector<double> ratios;
  for (const test::PublishedPuzzle& sum : inputs.traced) {
    // In turns, so that a slow spell of the machine falls on both alike. In every release, --json is the trace.
    const auto secondsOf = [&](const std::string& program) {
      return measure({program, "explain", "--json", "--base", std::to_string(sum.base), "--", sum.text}).seconds;
    };
    now.push_back(secondsOf("alphametic"));
    if (released.empty()) continue;
    then.push_back(secondsOf(std::filesystem::absolute(released)));
    ratios.push_back(then.back() / now.back());
  }
  const auto report = [](const std::string& what, const std::vector<double>& seconds) {
    const double total = std::accumulate(seconds.begin(), seconds.end(), 0.0);
    fmt::print("{}: {:.2f} s in all, {:.3f} s median, {:.2f} s at most\n", what, total, percentile(seconds, 0.5),
               percentile(seconds, 1));
    return total;
  };
  const double total = report(fmt::format("trace {} wide sums, start-up included", now.size()), now);
  if (released.empty()) return;
  const double releasedTotal = report("  the released program", then);
  fmt::print("  {:.1f}× as fast in all, {:.1f}× at the median, {:.1f}× at the least\n", releasedTotal / total,
             percentile(ratios, 0.5), percentile(ratios, 0));
}

}  // namespace alphametic::bench
