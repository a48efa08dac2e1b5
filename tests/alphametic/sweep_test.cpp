#include "alphametic/search/sweep.hpp"

#include <set>

#include "framework/candidates.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

/// A level of any size that the sweep takes, with rests on the edges where a rounded division would go wrong.
struct RandomLevel {
  RandomLevel(Random& random, bool packed) : base(random.between(2, Sweep::mostDigits)), shift(packed ? base : 0) {
    const int span = packed ? (1 << (32 - base)) - 1 : INT32_MAX;
    const int heaviest = span / (base - 1) >> (random.below(2) * random.below(packed ? 32 - base : 31));
    const int size = random.between(0, heaviest);
    const std::int64_t range = std::clamp<std::int64_t>(
        std::int64_t{size} * random.between(0, base) + random.between(-1, 1), 0, span - size * (base - 1));
    weight = random.below(2) == 0 ? size : -size;
    least = -random.between(0, static_cast<int>(range));
    most = least + range;
    digits = random.below(digitBit(base));
  }

  std::int64_t drawRest(Random& random) const {
    const std::int64_t furthest = weight * (base - 1);
    const std::int64_t lowest = least + std::min<std::int64_t>(furthest, 0);
    const std::int64_t highest = most + std::max<std::int64_t>(furthest, 0);
    if (random.below(3) == 0) return lowest + random.between(0, static_cast<int>(highest - lowest));
    const std::int64_t edge = (random.below(2) == 0 ? least : most) + weight * random.between(0, base - 1);
    return std::clamp(edge + random.between(-1, 1), lowest, highest);
  }

  std::pair<std::uint32_t, std::uint32_t> partial(std::int64_t rest, DigitMask used) const {
    if (shift == 0) return {rest, used};
    return {static_cast<std::uint32_t>(rest) << shift | used, 0};
  }

  int base;
  int shift;
  std::int64_t weight = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
  DigitMask digits = 0;
};

TEST_CASE("Every vector kernel that this processor has agrees with plain arithmetic") {
  const bool packed = GENERATE(false, true);
  Random random(5);
  for (int round = 0; round < rounds(2000); ++round) {
    const RandomLevel level(random, packed);
    const std::size_t size = 1 + random.below(40);
    std::array<std::array<std::uint32_t, 1024>, 4> buffers{};
    std::multiset<std::pair<std::uint32_t, std::uint32_t>> expected;
    for (std::size_t at = 0; at < size; ++at) {
      const std::int64_t rest = level.drawRest(random);
      const DigitMask used = random.below(digitBit(level.base));
      std::tie(buffers[0][at], buffers[1][at]) = level.partial(rest, used);
      for (const int digit : framework::Candidates::fromBits(level.digits & ~used)) {
        const std::int64_t left = rest - level.weight * digit;
        if (left >= level.least && left <= level.most) expected.insert(level.partial(left, used | digitBit(digit)));
      }
    }
    for (const Sweep::NamedKernel& kernel : Sweep::kernels()) {
      Sweep::Batch next{buffers[2].data(), buffers[3].data(), 0};
      (packed ? kernel.packed : kernel.wide)(
          Sweep::Level::of(level.weight, level.digits, level.least, level.most, level.shift),
          {buffers[0].data(), buffers[1].data(), size}, next);
      decltype(expected) found;
      for (std::size_t at = 0; at < next.size; ++at) found.emplace(buffers[2][at], buffers[3][at]);
      INFO(kernel.name << " in base " << level.base << " with weight " << level.weight);
      REQUIRE(found == expected);
    }
  }
}

}  // namespace
}  // namespace alphametic::test
