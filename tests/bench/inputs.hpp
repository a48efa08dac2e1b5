#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace alphametic::bench {

/// The inputs of a run: by default seeded ones made from the common words of SCOWL.
struct Inputs {
  std::vector<std::filesystem::path> sums;
  std::vector<std::filesystem::path> words;
  std::vector<std::filesystem::path> largeWords;
  std::vector<std::filesystem::path> explained;
  std::vector<std::string> wideSums;
  std::vector<test::PublishedPuzzle> traced{};  ///< Sums of ten or more words.
};
Inputs seededInputs(const std::filesystem::path& folder);

}  // namespace alphametic::bench
