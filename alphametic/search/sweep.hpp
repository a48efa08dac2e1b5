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
  static constexpr int mostDigits = 16;

  struct Level {
    std::uint32_t weight;  ///< Like the rests, modulo 2^32.
    std::uint32_t digits;
    std::uint32_t least;  ///< What the levels after this one can add up to: from this to `range` more.
    std::uint32_t range;
    int shift;       ///< How far those three are shifted up: by the base if rests are packed.
    float perDigit;  ///< 1 / weight before the shift, or 0 for no weight.

    /// `least` and `most` are what the levels after it can add up to.
    static Level of(std::int64_t weight, DigitMask digits, std::int64_t least, std::int64_t most, int shift);
  };

  /// Partial solutions, as what is still to be made up and which digits are used. Once the rests are small
  /// enough, they are packed: shifted up, with the used digits below them, which halves the work.
  struct Batch {
    std::uint32_t* rests;
    std::uint32_t* used;
    std::size_t size;
  };

  /// Appends to `next` each way to give the level's letter a digit. It may read and write 15 entries past the ends.
  using Kernel = void (*)(const Level& level, const Batch& batch, Batch& next);
  struct NamedKernel {
    std::string_view name;
    Kernel wide;
    Kernel packed;
  };
  /// The kernels that this processor can run, fastest first.
  static std::vector<NamedKernel> kernels();

  explicit Sweep(int base);  // Leaves the buffers unfilled.

  /// `span` is as in WeightedSearch, and must be below 2^31.
  void addLevel(std::int64_t weight, DigitMask digits, std::int64_t least, std::int64_t most, std::int64_t span);
  /// Adds a partial solution for the first level. Its solutions reach the tally by finish() at the latest.
  void add(std::int64_t rest, DigitMask used, Tally& tally);
  void finish(Tally& tally);

 private:
  static constexpr std::size_t batchSize = 128;
  static constexpr std::size_t overrun = 16;

  void expand(int depth, Batch batch, Tally& tally) const;

  std::array<Level, mostDigits> levels_;
  int base_;
  int depth_ = 0;
  int firstPacked_ = 0;
  std::array<std::uint32_t, batchSize + overrun> rests_;
  std::array<std::uint32_t, batchSize + overrun> used_;
  std::size_t waiting_ = 0;
};

}  // namespace alphametic
