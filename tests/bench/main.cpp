#include <fmt/format.h>
#include <CLI/CLI.hpp>

#include <algorithm>
#include <iostream>

#include "alphametic/search/sweep.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/solver_bench.hpp"
#include "tests/bench/worked_bench.hpp"
#include "tests/support/files.hpp"
#include "tests/support/text.hpp"

namespace alphametic::bench {
namespace {

void benchWindow(const Inputs& inputs) {
  for (const char* screen : {"play", "assistant"}) {
    const Measured start = medianOf(7, {"window-bench", "start", screen});
    fmt::print("window ready on {}: {:.2f} s, {:.0f} MB\n", screen, start.seconds, start.megabytes);
  }
  std::vector<double> jumps;
  for (const std::string& line : test::linesOf(measure({"window-bench", "scroll"}).output))
    jumps.push_back(std::stod(line));
  fmt::print("a jump through 20,000 cards: {:.1f} ms median, {:.1f} ms at the 95th percentile\n",
             percentile(jumps, 0.5), percentile(jumps, 0.95));
  std::vector<std::string> puzzles{"SEND + MORE = MONEY", "THREE + THREE + TWO + TWO + ONE = ELEVEN"};
  puzzles.insert(puzzles.end(), inputs.wideSums.begin(), inputs.wideSums.end());
  for (const std::string& puzzle : puzzles) {
    for (const char* mode : {"manual", "auto"}) {
      std::vector<double> times;
      for (const std::string& line : test::linesOf(measure({"window-bench", "prods", puzzle, mode}).output))
        times.push_back(std::stod(line));
      fmt::print("prod to repaint, {} addends from {}…, {}: {:.1f} ms median, {:.1f} ms at the 95th percentile\n",
                 std::count(puzzle.begin(), puzzle.end(), '+') + 1, puzzle.substr(0, 4), mode, percentile(times, 0.5),
                 percentile(times, 0.95));
    }
  }
}

/// The reference inputs, if they are beside the project.
void addReferenceInputs(Inputs& inputs, const std::filesystem::path& scratch) {
  const std::filesystem::path shared = test::sourceFolder() / "../shared";
  for (const auto& [list, name] : {std::pair{&inputs.sums, "bench/sums-5000.txt"},
                                   {&inputs.words, "bench/words-200.txt"},
                                   {&inputs.largeWords, "bench/words-1000.txt"},
                                   {&inputs.explained, "corpus/teaching.txt"},
                                   {&inputs.explained, "bench/unique-800.txt"}}) {
    if (std::filesystem::exists(shared / name)) list->push_back(shared / name);
  }
  if (std::filesystem::exists(shared / "cases/kinds.tsv")) {
    std::string puzzles;
    for (const std::string& line : test::linesOf(test::contentsOf(shared / "cases/kinds.tsv"))) {
      const std::size_t start = line.find('\t') + 1;
      if (!line.starts_with("kind")) puzzles += line.substr(start, line.find('\t', start) - start) + "\n";
    }
    test::writeFile(inputs.explained.emplace_back(scratch / "kinds.txt"), puzzles);
  }
  for (const test::PublishedPuzzle& puzzle : test::publishedPuzzles()) {
    const auto words = std::ranges::count(puzzle.text, '+') + 2;
    if (words == 200) inputs.wideSums.push_back(puzzle.text);
    if (words >= 10) inputs.traced.push_back(puzzle);
  }
  if (inputs.traced.empty()) inputs.traced.push_back({inputs.wideSums.front()});
}

int run(int count, char** arguments) {
  std::vector<std::string> parts;
  std::array<std::vector<std::string>, 3> files;
  CLI::App program("Alphametic's benchmarks. Files given here replace the usual inputs of their kind.");
  program.add_option("parts", parts, "Only these parts")
      ->check(CLI::IsMember({"search", "explain", "worked", "trace", "scale", "window"}));
  program.add_option("--sums", files[0], "Sums to count, one per line")->check(CLI::ExistingFile);
  program.add_option("--words", files[1], "Word lists to search, in capitals")->check(CLI::ExistingFile);
  program.add_option("--explain", files[2], "Puzzles to explain, one per line")->check(CLI::ExistingFile);
  std::string traced;
  std::string released;
  program.add_option("--trace", traced, "Wide sums to trace, one per line")->check(CLI::ExistingFile);
  program.add_option("--released", released, "An earlier alphametic, to compare the trace's speed with")
      ->check(CLI::ExistingFile);
  CLI11_PARSE(program, count, arguments);

  const test::Scratch scratch;
  for (const char* variable : {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"})
    setenv(variable, scratch.path().c_str(), 1);
  static_cast<void>(std::setvbuf(stdout, nullptr, _IOLBF, 0));
  Inputs inputs = seededInputs(scratch.path());
  addReferenceInputs(inputs, scratch.path());
  const std::array lists{&inputs.sums, &inputs.words, &inputs.explained};
  for (std::size_t kind = 0; kind < lists.size(); ++kind) {
    if (!files[kind].empty()) lists[kind]->assign(files[kind].begin(), files[kind].end());
  }
  if (!traced.empty()) {
    inputs.traced.clear();
    for (const std::string& line : test::linesOf(test::contentsOf(traced))) inputs.traced.push_back({line});
  }
  const auto wants = [&](const char* part) {
    return parts.empty() || std::find(parts.begin(), parts.end(), part) != parts.end();
  };
  fmt::print("search kernel: {}\n", Sweep::kernels().front().name);
  if (wants("search")) benchSearch(inputs);
  if (wants("explain")) benchExplanations(inputs);
  if (wants("worked")) benchWorkedSolutions(inputs);
  if (wants("trace")) benchTrace(inputs, released);
  if (wants("scale")) benchScale(inputs, scratch.path());
  if (wants("window")) benchWindow(inputs);
  return 0;
}

}  // namespace
}  // namespace alphametic::bench

int main(int count, char** arguments) try {
  return alphametic::bench::run(count, arguments);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
