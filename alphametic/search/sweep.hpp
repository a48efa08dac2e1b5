#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "alphametic/search/tally.hpp"

namespace alphametic {

/// Counts the solutions of a weighted sum breadth first: each letter's digits are tried on a whole batch of partial
/// solutions at once. That has no branches to mispredict, and vector instructions do 8 or 16 of them in one go.
class Sweep {
 public:
  static constexpr int mostDigits = 32;

  struct Level {
    std::int32_t weight;
    std::uint32_t digits;
    std::int32_t least;  ///< What the levels after this one can add up to.
    std::int32_t most;
  };

  /// Partial solutions, as what is still to be made up and which digits are used.
  struct Batch {
    std::int32_t* rests;
    std::uint32_t* used;
    std::size_t size;
  };

  /// Appends to `next` each way to give the level's letter a digit. It may read and write 15 entries past the ends.
  using Kernel = void (*)(const Level& level, const Batch& batch, Batch& next);
  struct NamedKernel {
    std::string_view name;
    Kernel kernel;
  };
  /// The kernels that this processor can run, fastest first.
  static std::vector<NamedKernel> kernels();

  Sweep();  // Leaves the buffers unfilled.

  void addLevel(Level level) { levels_[depth_++] = level; }
  /// Adds a partial solution for the first level. Its solutions reach the tally by finish() at the latest.
  void add(std::int32_t rest, std::uint32_t used, Tally& tally);
  void finish(Tally& tally);

 private:
  static constexpr std::size_t batchSize = 128;
  static constexpr std::size_t overrun = 16;

  void expand(int depth, Batch batch, Tally& tally) const;

  std::array<Level, mostDigits> levels_;
  int depth_ = 0;
  std::array<std::int32_t, batchSize + overrun> rests_;
  std::array<std::uint32_t, batchSize + overrun> used_;
  std::size_t waiting_ = 0;
};

}  // namespace alphametic
