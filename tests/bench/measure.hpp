#pragma once

#include <string>
#include <vector>

namespace alphametic::bench {

/// One run of a whole process.
struct Measured {
  double seconds = 0;
  double megabytes = 0;  ///< Peak resident memory.
  std::string output;
};

/// Runs a program beside this one, or at an absolute path. Throws if it cannot be started, or refuses its input.
Measured measure(const std::vector<std::string>& command);
/// The run with the median time.
Measured medianOf(int runs, const std::vector<std::string>& command);

double percentile(std::vector<double> values, double share);
double secondsNow();

}  // namespace alphametic::bench
