#include "alphametic/search/sweep.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace alphametic {
namespace {

using Batch = Sweep::Batch;

// A kernel is one level of the sweep, written once for each kind of processor.
// In every kernel, "least <= rest <= most" is one comparison of rest - least with the range. A packed rest
// holds the used digits in its low bits, where taking off `step` also sets the new digit's bit.

template <bool Packed>
std::uint32_t stepFor(const Sweep::Level& level, std::uint32_t bit) {
  return level.weight * static_cast<std::uint32_t>(std::countr_zero(bit)) - (Packed ? bit : 0);
}

template <bool Packed>
void expandPortably(const Sweep::Level& letter, const Batch& batch, Batch& next) {
  const Sweep::Level level = letter;  // Copies, which the stores below cannot be taken to change.
  const Batch from = batch;
  Batch to = next;
  for (std::uint32_t digits = level.digits; digits != 0; digits &= digits - 1) {
    const std::uint32_t bit = digits & -digits;
    const std::uint32_t step = stepFor<Packed>(level, bit);
    for (std::size_t at = 0; at < from.size; ++at) {
      const std::uint32_t rest = from.rests[at] - step;
      const std::uint32_t used = Packed ? from.rests[at] : from.used[at];
      to.rests[to.size] = rest;
      if (!Packed) to.used[to.size] = used | bit;
      to.size +=
          static_cast<std::size_t>(rest - level.least <= level.range) & static_cast<std::size_t>((used & bit) == 0);
    }
  }
  next.size = to.size;
}

#if defined(__x86_64__)

/// For each set of lanes, the permutation that moves them to the front: AVX2 has no instruction for it.
alignas(32) constexpr auto packings = [] {
  std::array<std::array<std::int32_t, 8>, 256> table{};
  for (unsigned lanes = 0; lanes < table.size(); ++lanes) {
    std::size_t filled = 0;
    for (unsigned rest = lanes; rest != 0; rest &= rest - 1) table[lanes][filled++] = std::countr_zero(rest);
  }
  return table;
}();

[[gnu::target("avx2"), gnu::always_inline]] inline __m256i inEachLane(std::uint32_t value) {
  return _mm256_set1_epi32(static_cast<int>(value));
}

/// Only a run of neighbouring digits can leave a rest in range, and on most levels it is short. So each lane finds the
/// top of its own run by division, and tries the digits downwards from there.
template <bool Packed>
[[gnu::target("avx2,popcnt")]] void expandWithAvx2(const Sweep::Level& letter, const Batch& batch, Batch& next) {
  constexpr float slack = 1.0F / 1024;  // Far more than rounding can lose, so a run is never cut short.
  constexpr std::uint32_t sign = 1U << 31;
  const Sweep::Level level = letter;
  const Batch from = batch;
  Batch to = next;

  const float perDigit = std::abs(level.perDigit);
  const auto highest = static_cast<float>(std::bit_width(level.digits | 1) - 1);
  const float unweighted = perDigit == 0 ? highest : 0;
  const float reach = static_cast<float>(level.range >> level.shift) * perDigit + unweighted + 2 * slack;
  const int runLength = static_cast<int>(std::min(reach, highest)) + 1;
  // The distance to divide is rest - least, or most - rest for a negative weight: that is ~rest - ~most.
  const std::uint32_t flip = level.perDigit < 0 ? ~0U : 0;
  const __m256i origin = inEachLane((level.least + (level.range & flip)) ^ flip);
  const __m256i weight = inEachLane(level.weight);
  const __m256i range = inEachLane(level.range + sign);  // AVX2 compares only signed numbers.

  for (std::size_t at = 0; at < from.size; at += 8) {
    const unsigned present = (1U << std::min<std::size_t>(from.size - at, 8)) - 1;
    const __m256i before = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from.rests + at));
    const __m256i used = Packed ? before : _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from.used + at));
    const __m256 distance =
        _mm256_cvtepi32_ps(_mm256_srli_epi32(_mm256_sub_epi32(before ^ inEachLane(flip), origin), level.shift));
    const __m256i top =
        _mm256_cvttps_epi32(_mm256_min_ps(distance * perDigit + (unweighted + slack), _mm256_set1_ps(highest)));

    __m256i bit = _mm256_sllv_epi32(inEachLane(1), top);
    __m256i rests = _mm256_sub_epi32(before, _mm256_mullo_epi32(top, weight));
    __m256i aboveLeast = _mm256_sub_epi32(rests, inEachLane(level.least + sign));
    // The sign bit says whether the digit being tried is free.
    __m256i free = _mm256_sllv_epi32(~used & inEachLane(level.digits), _mm256_sub_epi32(inEachLane(31), top));
    for (int tried = 0; tried < runLength; ++tried) {
      const __m256i fits = _mm256_andnot_si256(_mm256_cmpgt_epi32(aboveLeast, range), free);
      const unsigned lanes = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(fits))) & present;
      const __m256i packing = _mm256_load_si256(reinterpret_cast<const __m256i*>(packings[lanes].data()));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(to.rests + to.size),
                          _mm256_permutevar8x32_epi32(Packed ? rests | bit : rests, packing));
      if (!Packed)
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(to.used + to.size),
                            _mm256_permutevar8x32_epi32(used | bit, packing));
      to.size += static_cast<std::size_t>(__builtin_popcount(lanes));
      bit = _mm256_srli_epi32(bit, 1);
      rests = _mm256_add_epi32(rests, weight);
      aboveLeast = _mm256_add_epi32(aboveLeast, weight);
      free = _mm256_slli_epi32(free, 1);
    }
  }
  next.size = to.size;
}

/// Appends those of the `lanes` in which the digit `bit` is free and leaves a rest in range.
template <bool Packed>
[[gnu::target("avx512f,popcnt"), gnu::always_inline]] inline void keepFitting(const Sweep::Level& level,
                                                                              __mmask16 lanes, __m512i rests,
                                                                              __m512i used, __m512i bit, Batch& to) {
  lanes = _mm512_mask_cmple_epu32_mask(_mm512_mask_testn_epi32_mask(lanes, used, bit),
                                       _mm512_sub_epi32(rests, _mm512_set1_epi32(static_cast<int>(level.least))),
                                       _mm512_set1_epi32(static_cast<int>(level.range)));
  _mm512_storeu_si512(to.rests + to.size, _mm512_mask_compress_epi32(rests, lanes, rests));
  if (!Packed)
    _mm512_storeu_si512(to.used + to.size, _mm512_mask_compress_epi32(used, lanes, _mm512_or_si512(used, bit)));
  to.size += static_cast<std::size_t>(__builtin_popcount(lanes));
}

template <bool Packed>
[[gnu::target("avx512f,popcnt,bmi")]] void expandWithAvx512(const Sweep::Level& letter, const Batch& batch,
                                                            Batch& next) {
  const Sweep::Level level = letter;
  const Batch from = batch;
  Batch to = next;
  const __m512i digitOfLane = _mm512_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const __m512i bits = _mm512_setr_epi32(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048, 4096, 8192, 16384, 32768);
  const __m512i products = _mm512_mullo_epi32(digitOfLane, _mm512_set1_epi32(static_cast<int>(level.weight)));
  const __m512i steps = Packed ? _mm512_sub_epi32(products, bits) : products;
  // Too few to fill the lanes: one at a time, with a digit in each lane.
  if (from.size <= 8) {
    for (std::size_t at = 0; at < from.size; ++at) {
      const __m512i before = _mm512_set1_epi32(static_cast<int>(from.rests[at]));
      keepFitting<Packed>(level, static_cast<__mmask16>(level.digits), _mm512_sub_epi32(before, steps),
                          Packed ? before : _mm512_set1_epi32(static_cast<int>(from.used[at])), bits, to);
    }
    next.size = to.size;
    return;
  }
  alignas(64) std::array<int, 16> stepOf;
  alignas(64) std::array<int, 16> bitOf;
  _mm512_store_si512(stepOf.data(), steps);
  _mm512_store_si512(bitOf.data(), bits);
  const int end = std::bit_width(level.digits);
  for (std::size_t at = 0; at < from.size; at += 16) {
    const auto present = static_cast<__mmask16>((1U << std::min<std::size_t>(from.size - at, 16)) - 1);
    const __m512i before = _mm512_loadu_si512(from.rests + at);
    const __m512i used = Packed ? before : _mm512_loadu_si512(from.used + at);
    // The same number of rounds at every level is easier on branch prediction than skipping a digit.
    for (int digit = 0; digit < end; ++digit) {
      keepFitting<Packed>(level, static_cast<__mmask16>(present & -(level.digits >> digit & 1U)),
                          _mm512_sub_epi32(before, _mm512_set1_epi32(stepOf[digit])), used,
                          _mm512_set1_epi32(bitOf[digit]), to);
    }
  }
  next.size = to.size;
}

#endif

}  // namespace

std::vector<Sweep::NamedKernel> Sweep::kernels() {
  std::vector<NamedKernel> usable;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f")) usable.push_back({"AVX-512", expandWithAvx512<false>, expandWithAvx512<true>});
  if (__builtin_cpu_supports("avx2")) usable.push_back({"AVX2", expandWithAvx2<false>, expandWithAvx2<true>});
#endif
  usable.push_back({"portable", expandPortably<false>, expandPortably<true>});
  return usable;
}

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
