#include "tests/bench/solver_bench.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <future>
#include <map>
#include <stdexcept>

#include "alphametic/reading/reader.hpp"
#include "alphametic/study/report.hpp"
#include "tests/bench/measure.hpp"
#include "tests/support/files.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::bench {
namespace {

void insistOnSame(const Measured& a, const Measured& b, const std::filesystem::path& input) {
  if (a.output != b.output) throw std::runtime_error("the answers differ on " + input.string());
}

void compareWithPeer(const char* job, const std::filesystem::path& input, const Measured& ours, int runs) {
  const Measured peer = medianOf(runs, {"gecode-peer", "columns", job, input});
  insistOnSame(ours, peer, input);
  fmt::print("{} {}: {:.4f} s, Gecode {:.2f} s: {:.1f}×\n", job, input.filename().string(), ours.seconds, peer.seconds,
             peer.seconds / ours.seconds);
}

std::vector<std::string> findCommand(const std::filesystem::path& words, const char* threads) {
  return {"alphametic", "find", "--words", words, "--threads", threads};
}

}  // namespace

void benchSearch(const Inputs& inputs) {
  for (const auto& sums : inputs.sums)
    compareWithPeer("count", sums, medianOf(15, {"alphametic", "solve", "--count", "--batch", sums}), 3);
  for (const auto& words : inputs.words) {
    // In turns, so that a slow spell of the machine falls on both alike.
    std::array<std::vector<double>, 3> seconds;
    Measured one;
    for (int turn = 0; turn < 15; ++turn) {
      one = measure(findCommand(words, "1"));
      const Measured two = measure(findCommand(words, "2"));
      insistOnSame(one, two, words);
      seconds[0].push_back(one.seconds);
      seconds[1].push_back(two.seconds);
      // Two whole processes side by side show how much the machine's second core is worth.
      auto beside = std::async(std::launch::async, measure, findCommand(words, "1"));
      const double alongside = measure(findCommand(words, "1")).seconds;
      seconds[2].push_back((alongside + beside.get().seconds) / 4);
    }
    compareWithPeer("find", words,
                    {percentile(seconds[0], 0.5), 0, fmt::format("{}\n", test::linesOf(one.output).size())}, 1);
    fmt::print("  two threads: {:.2f}× one, with the same output; two separate processes: {:.2f}×\n",
               percentile(seconds[0], 0.5) / percentile(seconds[1], 0.5),
               percentile(seconds[0], 0.5) / percentile(seconds[2], 0.5));
  }
}

void benchExplanations(const Inputs& inputs) {
  const Model send(readPuzzle("SEND + MORE = MONEY"));
  const Explanation known = explain(send, reason(send));
  fmt::print("explain SEND + MORE = MONEY: {} steps, {} cases\n", known.steps.size(), known.caseCount());
  for (const auto& path : inputs.explained) {
    std::vector<double> cases;
    std::vector<double> milliseconds;
    int finished = 0;
    for (const std::string& line : test::linesOf(test::contentsOf(path))) {
      const double start = secondsNow();
      const Model model(readPuzzle(line));
      const Explanation explanation = explain(model, reason(model));
      toJson(model, explanation);
      milliseconds.push_back(1000 * (secondsNow() - start));
      cases.push_back(static_cast<double>(explanation.caseCount()));
      finished += explanation.status == Status::solved ? 1 : 0;
    }
    fmt::print(
        "explain {}: {} of {} finished, {:.1f}% with no case, {} cases at the 90th percentile; {:.1f} ms median, "
        "{:.0f} ms at the 99th\n",
        path.filename().string(), finished, cases.size(),
        100.0 * static_cast<double>(std::count(cases.begin(), cases.end(), 0)) / static_cast<double>(cases.size()),
        percentile(cases, 0.9), percentile(milliseconds, 0.5), percentile(milliseconds, 0.99));
  }
}

void benchScale(const Inputs& inputs, const std::filesystem::path& folder) {
  const auto report = [](const std::string& what, const Measured& run) {
    fmt::print("{}: {:.3f} s, {:.0f} MB\n", what, run.seconds, run.megabytes);
  };
  const std::string sums = test::contentsOf(inputs.sums.front());
  for (const int times : {1, 10, 100}) {
    std::string batch;
    for (int copy = 0; copy < times; ++copy) batch += sums;
    test::writeFile(folder / "batch", batch);
    report(fmt::format("count a batch of {} sums", test::linesOf(batch).size()),
           measure({"alphametic", "solve", "--count", "--batch", folder / "batch"}));
  }
  constexpr std::array<std::pair<const char*, const char*>, 3> skeletons{{
      {"one 7", "???????? / ??? = ?7??? [????, ???, ???, ????, ???, ????, -, ????, 0]"},
      {"four 4s", "??????4 / ??? = ?4?? [???, ??4?, ????, ????, ?4?, ????, ????, 0]"},
      {"seven 7s",
       "??7??????? / ????7? = ??7?? [??????, ?????7?, ???????, ?7????, ?7????, ???????, ????7??, ??????, ??????, 0]"},
  }};
  for (const auto& [name, skeleton] : skeletons)
    report(fmt::format("count the division with {}", name), measure({"alphametic", "solve", "--count", skeleton}));
  Random random(7);
  for (const int addends : {199, 1990}) {
    test::writeFile(folder / "wide", test::wideSum(random, addends));
    for (const char* command : {"solve", "explain"})
      report(fmt::format("{} a sum of {} words", command, addends),
             measure({"alphametic", command, "--file", folder / "wide"}));
  }
  for (const auto& words : inputs.largeWords) {
    const Measured run = measure(findCommand(words, "2"));
    report(
        fmt::format("find {} on two threads, {} puzzles", words.filename().string(), test::linesOf(run.output).size()),
        run);
  }
  std::map<int, std::string> byBase;
  for (const test::PublishedPuzzle& puzzle : test::publishedPuzzles()) byBase[puzzle.base] += puzzle.text + "\n";
  double seconds = 0;
  for (const auto& [base, batch] : byBase) {
    test::writeFile(folder / "batch", batch);
    for (const char* rule : {"--count", "--lone-zero"})
      seconds +=
          measure({"alphametic", "solve", "--count", rule, "--base", std::to_string(base), "--batch", folder / "batch"})
              .seconds;
  }
  if (!byBase.empty()) fmt::print("count the published puzzles under both zero rules: {:.1f} s\n", seconds);
  for (const char* endless : {"????????? + ????????? = ??????????", "????????? * ????????? = ??????????????????"}) {
    fmt::print("stop {} after the timeout: {:.3f} s, start-up included\n", endless,
               measure({"alphametic", "solve", "--timeout", "0.3", endless}).seconds - 0.3);
  }
  report("deal a word puzzle", medianOf(9, {"alphametic", "generate", "--grade", "5"}));
}

}  // namespace alphametic::bench
