#pragma once

#include "tests/bench/inputs.hpp"

namespace alphametic::bench {

// The parts of the benchmark. Each prints its figures, and throws if two programs disagree.
void benchSearch(const Inputs& inputs);
void benchExplanations(const Inputs& inputs);
void benchScale(const Inputs& inputs, const std::filesystem::path& folder);

}  // namespace alphametic::bench
