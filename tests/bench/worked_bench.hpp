#pragma once

#include "tests/bench/inputs.hpp"

namespace alphametic::bench {

/// How long worked solutions are, and how long they take.
void benchWorkedSolutions(const Inputs& inputs);
/// The speed of the trace on wide sums, beside that of a released program unless its path is empty.
void benchTrace(const Inputs& inputs, const std::filesystem::path& released);

}  // namespace alphametic::bench
