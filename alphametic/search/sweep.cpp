#include "alphametic/search/sweep.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace alphametic {
namespace {

using Batch = Sweep::Batch;

// In every kernel, "least <= rest <= most" is one unsigned comparison of rest - least with most - least.

void expandPortably(const Sweep::Level& level, const Batch& batch, Batch& next) {
  const auto range = static_cast<std::uint32_t>(level.most - level.least);
  std::size_t size = next.size;
  for (std::uint32_t digits = level.digits; digits != 0; digits &= digits - 1) {
    const std::uint32_t bit = digits & -digits;
    const std::int32_t step = level.weight * std::countr_zero(digits);
    for (std::size_t at = 0; at < batch.size; ++at) {
      const std::int32_t rest = batch.rests[at] - step;
      const std::uint32_t used = batch.used[at];
      next.rests[size] = rest;
      next.used[size] = used | bit;
      size += static_cast<std::size_t>(static_cast<std::uint32_t>(rest) - static_cast<std::uint32_t>(level.least) <=
                                       range) &
              static_cast<std::size_t>((used & bit) == 0);
    }
  }
  next.size = size;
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

[[gnu::target("avx2,popcnt,bmi")]] void expandWithAvx2(const Sweep::Level& level, const Batch& batch, Batch& next) {
  const __m256i least = _mm256_set1_epi32(level.least);
  const __m256i range = _mm256_set1_epi32(level.most - level.least);
  const Batch from = batch;  // Copies, which the stores below cannot be taken to change.
  const Sweep::Level letter = level;
  Batch to = next;
  for (std::uint32_t digits = letter.digits; digits != 0; digits &= digits - 1) {
    const __m256i bit = _mm256_set1_epi32(static_cast<std::int32_t>(digits & -digits));
    const __m256i step = _mm256_set1_epi32(letter.weight * std::countr_zero(digits));
    for (std::size_t at = 0; at < from.size; at += 8) {
      const __m256i rests =
          _mm256_sub_epi32(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(from.rests + at)), step);
      const __m256i used = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(from.used + at));
      const __m256i excess = _mm256_xor_si256(_mm256_max_epu32(_mm256_sub_epi32(rests, least), range), range);
      const __m256i fits =
          _mm256_cmpeq_epi32(_mm256_or_si256(excess, _mm256_and_si256(used, bit)), _mm256_setzero_si256());
      const unsigned lanes = static_cast<unsigned>(_mm256_movemask_ps(_mm256_castsi256_ps(fits))) &
                             ((1U << std::min<std::size_t>(from.size - at, 8)) - 1);
      const __m256i packing = _mm256_load_si256(reinterpret_cast<const __m256i*>(packings[lanes].data()));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(to.rests + to.size), _mm256_permutevar8x32_epi32(rests, packing));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(to.used + to.size),
                          _mm256_permutevar8x32_epi32(_mm256_or_si256(used, bit), packing));
      to.size += static_cast<std::size_t>(__builtin_popcount(lanes));
    }
  }
  next.size = to.size;
}

[[gnu::target("avx512f,popcnt,bmi")]] void expandWithAvx512(const Sweep::Level& level, const Batch& batch,
                                                            Batch& next) {
  const __m512i least = _mm512_set1_epi32(level.least);
  const __m512i range = _mm512_set1_epi32(level.most - level.least);
  const Batch from = batch;
  const Sweep::Level letter = level;
  Batch to = next;
  for (std::size_t at = 0; at < from.size; at += 16) {
    const auto present = static_cast<__mmask16>((1U << std::min<std::size_t>(from.size - at, 16)) - 1);
    const __m512i before = _mm512_loadu_si512(from.rests + at);
    const __m512i used = _mm512_loadu_si512(from.used + at);
    for (std::uint32_t digits = letter.digits; digits != 0; digits &= digits - 1) {
      const __m512i bit = _mm512_set1_epi32(static_cast<std::int32_t>(digits & -digits));
      const __m512i rests = _mm512_sub_epi32(before, _mm512_set1_epi32(letter.weight * std::countr_zero(digits)));
      const __mmask16 lanes = _mm512_mask_cmple_epu32_mask(_mm512_mask_testn_epi32_mask(present, used, bit),
                                                           _mm512_sub_epi32(rests, least), range);
      _mm512_storeu_si512(to.rests + to.size, _mm512_maskz_compress_epi32(lanes, rests));
      _mm512_storeu_si512(to.used + to.size, _mm512_maskz_compress_epi32(lanes, _mm512_or_si512(used, bit)));
      to.size += static_cast<std::size_t>(__builtin_popcount(lanes));
    }
  }
  next.size = to.size;
}

#endif

}  // namespace

std::vector<Sweep::NamedKernel> Sweep::kernels() {
  std::vector<NamedKernel> usable;
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512f")) usable.push_back({"AVX-512", expandWithAvx512});
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi")) usable.push_back({"AVX2", expandWithAvx2});
#endif
  usable.push_back({"portable", expandPortably});
  return usable;
}

Sweep::Sweep() = default;

void Sweep::add(std::int32_t rest, std::uint32_t used, Tally& tally) {
  rests_[waiting_] = rest;
  used_[waiting_] = used;
  if (++waiting_ == batchSize) finish(tally);
}

void Sweep::finish(Tally& tally) {
  if (waiting_ > 0) expand(0, {rests_.data(), used_.data(), std::exchange(waiting_, 0)}, tally);
}

void Sweep::expand(int depth, Batch batch, Tally& tally) const {
  static const Kernel kernel = kernels().front().kernel;
  std::array<std::int32_t, batchSize * mostDigits + overrun> rests;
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
