#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace alphametic::bench {

/// One run of a whole process.
struct Measured {
  double seconds = 0;
  double megabytes = 0;  ///< Peak resident memory.
  std::string output;
};

/// Runs one of the programs beside this one. Throws if it cannot be started, or refuses its input.
Measured measure(const std::vector<std::string>& command);
/// The run with the median time.
Measured medianOf(int runs, const std::vector<std::string>& command);

double percentile(std::vector<double> values, double share);
double secondsNow();

/// The inputs of a run: by default seeded ones made from the common words of SCOWL.
struct Inputs {
  std::vector<std::filesystem::path> sums;
  std::vector<std::filesystem::path> words;
  std::vector<std::filesystem::path> largeWords;
  std::vector<std::filesystem::path> explained;
  std::vector<std::string> wideSums;
};
Inputs seededInputs(const std::filesystem::path& folder);

// The parts of the benchmark. Each prints its figures, and throws if two programs disagree.
void benchSearch(const Inputs& inputs);
void benchExplanations(const Inputs& inputs);
void benchScale(const Inputs& inputs, const std::filesystem::path& folder);

}  // namespace alphametic::bench
