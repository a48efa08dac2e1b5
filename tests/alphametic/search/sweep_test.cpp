#include <algorithm>
#include <tuple>

#include <set>

#include "alphametic/base/random.hpp"
#include "alphametic/game/level.hpp"
#include "alphametic/search/sweep.hpp"
#include "framework/candidates.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

namespace alphametic::test {
namespace {

struct PlainLevel {
  int base = 10;
  std::int64_t weight = 0;
  DigitMask digits = 0;
  std::int64_t least = 0;
  std::int64_t most = 0;
};

/// Any size of level that the sweep takes.
PlainLevel drawLevel(Random& random, bool packed) {
  const int base = random.between(2, Sweep::mostDigits);
  const int span = packed ? (1 << (32 - base)) - 1 : INT32_MAX;
  const int heaviest = span / (base - 1) >> (random.below(2) * random.below(packed ? 32 - base : 31));
  const int size = random.between(0, heaviest);
  const std::int64_t range = std::clamp<std::int64_t>(
      std::int64_t{size} * random.between(0, base) + random.between(-1, 1), 0, span - size * (base - 1));
  const int least = -random.between(0, static_cast<int>(range));
  return {base, random.below(2) == 0 ? size : -size, random.below(digitBit(base)), least, least + range};
}

/// Mostly on an edge, where a rounded division would go wrong.
std::int64_t drawRest(Random& random, const PlainLevel& level) {
  const std::int64_t furthest = level.weight * (level.base - 1);
  const std::int64_t lowest = level.least + std::min<std::int64_t>(furthest, 0);
  const std::int64_t highest = level.most + std::max<std::int64_t>(furthest, 0);
  if (random.below(3) == 0) return lowest + random.between(0, static_cast<int>(highest - lowest));
  const std::int64_t edge =
      (random.below(2) == 0 ? level.least : level.most) + level.weight * random.between(0, level.base - 1);
  return std::clamp(edge + random.between(-1, 1), lowest, highest);
}

void checkKernels(const PlainLevel& level, const std::vector<std::int64_t>& rests, bool packed, Random& random) {
  using Partial = std::pair<std::uint32_t, std::uint32_t>;
  const int shift = packed ? level.base : 0;
  const auto form = [&](std::int64_t rest, DigitMask used) {
    return packed ? Partial(static_cast<std::uint32_t>(rest) << shift | used, 0) : Partial(rest, used);
  };
  std::array<std::array<std::uint32_t, 1024>, 4> buffers{};
  std::multiset<Partial> expected;
  for (std::size_t at = 0; at < rests.size(); ++at) {
    const DigitMask used = random.below(digitBit(level.base));
    std::tie(buffers[0][at], buffers[1][at]) = form(rests[at], used);
    for (const int digit : framework::Candidates::fromBits(level.digits & ~used)) {
      const std::int64_t left = rests[at] - level.weight * digit;
      if (left >= level.least && left <= level.most) expected.insert(form(left, used | digitBit(digit)));
    }
  }
  for (const Sweep::NamedKernel& kernel : Sweep::kernels()) {
    Sweep::Batch next{buffers[2].data(), buffers[3].data(), 0};
    (packed ? kernel.packed : kernel.wide)(Sweep::Level::of(level.weight, level.digits, level.least, level.most, shift),
                                           {buffers[0].data(), buffers[1].data(), rests.size()}, next);
    std::multiset<Partial> found;
    for (std::size_t at = 0; at < next.size; ++at) found.emplace(buffers[2][at], buffers[3][at]);
    INFO(kernel.name << " in base " << level.base << " with weight " << level.weight);
    REQUIRE(found == expected);
  }
}

TEST_CASE("Every vector kernel that this processor has agrees with plain arithmetic") {
  const bool packed = GENERATE(false, true);
  Random random(5);
  SECTION("for each size of batch, with rests that may be out of reach") {
    for (std::size_t size = 1; size <= 40; ++size) {
      const PlainLevel level{10, random.between(-50, 50), random.below(1024), random.between(-200, 0),
                             random.between(0, 200)};
      std::vector<std::int64_t> rests(size);
      for (std::int64_t& rest : rests) rest = random.between(-400, 400);
      checkKernels(level, rests, packed, random);
    }
  }
  SECTION("for every base and size of weight") {
    for (int round = 0; round < rounds(2000); ++round) {
      const PlainLevel level = drawLevel(random, packed);
      std::vector<std::int64_t> rests(1 + random.below(40));
      for (std::int64_t& rest : rests) rest = drawRest(random, level);
      checkKernels(level, rests, packed, random);
    }
  }
}

}  // namespace
}  // namespace alphametic::test
