#pragma once

#include <cstdint>
#include <random>
#include <string_view>
#include <utility>

namespace alphametic {

/// Draws that are the same on every platform. The standard fixes its engines' output, but not that of its
/// distributions or of std::shuffle. Deal codes depend on these algorithms, so they must never change.
class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  /// From 0 to `count` − 1. The bias of the remainder is below 2^−32 for the counts used here.
  std::uint64_t below(std::uint64_t count) { return engine_() % count; }
  /// Both ends are included.
  int between(int lowest, int highest) {
    return lowest + static_cast<int>(below(static_cast<std::uint64_t>(highest - lowest) + 1));
  }

  template <class Items>
  void shuffle(Items& items) {
    for (std::size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::mt19937_64 engine_;
};

inline std::uint64_t freshSeed() {
  std::random_device device;
  return std::uint64_t{device()} << 32U | device();
}

/// FNV-1a with a final mix: a hash that, unlike std::hash, is the same everywhere.
constexpr std::uint64_t stableHash(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : text) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  hash = (hash ^ hash >> 32U) * 0x9E3779B97F4A7C15;
  return hash ^ hash >> 32U;
}

}  // namespace alphametic
