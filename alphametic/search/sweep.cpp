#include "alphametic/search/sweep.hpp"

#include <algorithm>
#include <utility>

namespace alphametic {

Sweep::Level Sweep::Level::of(std::int64_t weight, DigitMask digits, std::int64_t least, std::int64_t most, int shift) {
  return {static_cast<std::uint32_t>(weight) << shift,
          static_cast<std::uint32_t>(digits),
          static_cast<std::uint32_t>(least) << shift,
          (static_cast<std::uint32_t>(most - least + 1) << shift) - 1,
          shift,
          weight == 0 ? 0 : 1 / static_cast<float>(weight)};
}

Sweep::Sweep(int base) : base_(base) {}

void Sweep::addLevel(std::int64_t weight, DigitMask digits, std::int64_t least, std::int64_t most, std::int64_t span) {
  const bool packed = span < std::int64_t{1} << (32 - base_);
  firstPacked_ += packed ? 0 : 1;
  levels_[depth_++] = Level::of(weight, digits, least, most, packed ? base_ : 0);
}

void Sweep::add(std::int64_t rest, DigitMask used, Tally& tally) {
  rests_[waiting_] = static_cast<std::uint32_t>(rest);
  used_[waiting_] = static_cast<std::uint32_t>(used);
  if (++waiting_ == batchSize) finish(tally);
}

void Sweep::finish(Tally& tally) {
  if (waiting_ > 0) expand(0, {rests_.data(), used_.data(), std::exchange(waiting_, 0)}, tally);
}

void Sweep::expand(int depth, Batch batch, Tally& tally) const {
  static const NamedKernel fastest = kernels().front();
  const Kernel kernel = depth >= firstPacked_ ? fastest.packed : fastest.wide;
  for (std::size_t at = 0; depth == firstPacked_ && at < batch.size; ++at)
    batch.rests[at] = batch.rests[at] << base_ | batch.used[at];
  std::array<std::uint32_t, batchSize * mostDigits + overrun> rests;
  std::array<std::uint32_t, batchSize * mostDigits + overrun> used;
  for (std::size_t at = 0; at < batch.size; at += batchSize) {
    const Batch part{batch.rests + at, batch.used + at, std::min(batchSize, batch.size - at)};
    if (!tally.spend(part.size)) return;
    Batch next{rests.data(), used.data(), 0};
    kernel(levels_[depth], part, next);
    if (next.size == 0) continue;
    if (depth + 1 == depth_) {
      tally.addUnlisted(next.size);
    } else {
      expand(depth + 1, next, tally);
    }
  }
}

}  // namespace alphametic
