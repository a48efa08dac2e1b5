#include "alphametic/columns/extremes.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace alphametic {
namespace {

constexpr std::int64_t noDetour = INT64_MAX / 4;

int favourite(const Candidates& values, std::int64_t gain) { return gain > 0 ? values.max() : values.min(); }

/// The Hungarian method: gives each letter in turn a digit along the cheapest chain of swaps.
class DigitAssigner {
 public:
  DigitAssigner(const OpenEquation& equation, Push push)
      : equation_(equation), push_(push), letterPrice_(equation.unknowns.size(), 0) {
    holder_.fill(nobody);
    for (const Unknown& unknown : equation.unknowns) {
      if (unknown.isDistinct()) digitCount_ = std::max(digitCount_, unknown.values.max() + 1);
    }
  }

  bool place(std::size_t letter) {
    std::fill_n(distance_.begin(), digitCount_, unreachable);
    std::uint64_t visited = 0;
    int at = entrance;
    for (holder_[entrance] = letter; holder_[at] != nobody;) {
      visited |= digitBit(at);
      const Unknown& unknown = equation_.unknowns[holder_[at]];
      for (std::uint64_t open = unknown.values.bits() & ~visited; open != 0; open &= open - 1) {
        const int digit = std::countr_zero(open);
        const std::int64_t cost =
            -signOf(push_) * unknown.weight * digit - letterPrice_[holder_[at]] - digitPrice_[digit];
        if (cost >= distance_[digit]) continue;
        distance_[digit] = cost;
        cameFrom_[digit] = at;
      }
      at = nearest(visited);
      if (at < 0) return false;
      reprice(visited, distance_[at]);
    }
    for (; at != entrance; at = cameFrom_[at]) holder_[at] = holder_[cameFrom_[at]];
    return true;
  }

  void writeTo(Filling& digits) const {
    for (int digit = 0; digit < digitCount_; ++digit) {
      if (holder_[digit] != nobody) digits[holder_[digit]] = digit;
    }
  }

 private:
  static constexpr int entrance = 36;
  static constexpr std::size_t slots = entrance + 1;
  static constexpr std::size_t nobody = SIZE_MAX;
  static constexpr std::int64_t unreachable = INT64_MAX;
  using Distances = std::array<std::int64_t, slots>;

  int nearest(std::uint64_t visited) const {
    int best = -1;
    for (int digit = 0; digit < digitCount_; ++digit) {
      if ((visited & digitBit(digit)) == 0 && distance_[digit] < (best < 0 ? unreachable : distance_[best]))
        best = digit;
    }
    return best;
  }

  void reprice(std::uint64_t visited, std::int64_t step) {
    letterPrice_[holder_[entrance]] += step;
    for (int digit = 0; digit < digitCount_; ++digit) {
      if ((visited & digitBit(digit)) != 0) {
        letterPrice_[holder_[digit]] += step;
        digitPrice_[digit] -= step;
      } else if (distance_[digit] != unreachable) {
        distance_[digit] -= step;
      }
    }
  }

  const OpenEquation& equation_;
  Push push_;
  int digitCount_ = 0;
  std::array<std::size_t, slots> holder_{};
  Distances digitPrice_{};
  Distances distance_{};
  std::array<int, slots> cameFrom_{};
  std::vector<std::int64_t> letterPrice_;
};

}  // namespace

std::optional<Extreme> extremeOf(const OpenEquation& equation, Push push) {
  Extreme extreme{equation.constant, Filling(equation.unknowns.size())};
  DigitAssigner assigner(equation, push);
  for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
    const Unknown& unknown = equation.unknowns[index];
    extreme.digits[index] = favourite(unknown.values, signOf(push) * unknown.weight);
    if (unknown.isDistinct() && !assigner.place(index)) return std::nullopt;
  }
  assigner.writeTo(extreme.digits);
  for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
    extreme.value += equation.unknowns[index].weight * extreme.digits[index];
  }
  return extreme;
}

Leeway::Leeway(const OpenEquation& equation, Push push)
    : equation_(equation), push_(push), best_(equation.unknowns.size()), spare_(signOf(push) * equation.constant) {
  std::uint64_t used = 0;
  for (std::size_t index = 0; index < best_.size(); ++index) {
    const Unknown& unknown = equation.unknowns[index];
    const std::int64_t gain = signOf(push) * unknown.weight;
    if (unknown.isDistinct()) {
      const std::uint64_t open = unknown.values.bits() & ~used;
      if (open == 0) {
        findBest();
        return;
      }
      best_[index] = favourite(Candidates::fromBits(open), gain);
      used |= digitBit(best_[index]);
    } else {
      best_[index] = favourite(unknown.values, gain);
    }
    spare_ += gain * best_[index];
  }
  if (spare_ < 0) findBest();
}

void Leeway::findBest() {
  isGreedy_ = false;
  auto extreme = extremeOf(equation_, push_);
  spare_ = extreme ? signOf(push_) * extreme->value : 0;
  best_ = extreme ? std::move(extreme->digits) : Filling{};
}

std::int64_t Leeway::lossOf(std::size_t unknown, int value) const {
  return signOf(push_) * equation_.unknowns[unknown].weight * (best_[unknown] - value);
}

/// The letter that has the digit, if any, moves to this one's or to a free one.
bool Leeway::oneSwapWillDo(std::size_t unknown, int value) const {
  const std::int64_t left = spare_ - lossOf(unknown, value);
  if (!equation_.unknowns[unknown].isDistinct()) return left >= 0;
  std::size_t holder = unknown;
  std::uint64_t used = 0;
  for (std::size_t other = 0; other < best_.size(); ++other) {
    if (other == unknown || !equation_.unknowns[other].isDistinct()) continue;
    used |= digitBit(best_[other]);
    if (best_[other] == value) holder = other;
  }
  if (holder == unknown) return left >= 0;
  const Candidates open = Candidates::fromBits(equation_.unknowns[holder].values.bits() & ~used);
  return !open.empty() && left >= lossOf(holder, favourite(open, signOf(push_) * equation_.unknowns[holder].weight));
}

bool Leeway::reachesBalanceWith(std::size_t unknown, int value) {
  if (best_.empty() || oneSwapWillDo(unknown, value)) return true;
  if (isGreedy_) {
    findBest();
    return reachesBalanceWith(unknown, value);
  }
  if (!equation_.unknowns[unknown].isDistinct()) return false;
  const std::int64_t left = spare_ - lossOf(unknown, value);
  if (detours_.empty()) findDetours();
  const std::int64_t detour = detours_[static_cast<std::size_t>(value) * digitCount_ + best_[unknown]];
  return detour > noDetour / 2 || left >= detour;
}

void Leeway::findDetours() {
  std::uint64_t digits = 0;
  for (const Unknown& unknown : equation_.unknowns) digits |= unknown.isDistinct() ? unknown.values.bits() : 0;
  const std::size_t count = digitCount_ = std::bit_width(digits);
  detours_.assign(count * count, 0);  // A digit that nobody holds is free already.
  for (std::size_t index = 0; index < best_.size(); ++index) {
    const Unknown& unknown = equation_.unknowns[index];
    for (int digit = 0; unknown.isDistinct() && digit < static_cast<int>(count); ++digit) {
      detours_[best_[index] * count + digit] = unknown.values.contains(digit) ? lossOf(index, digit) : noDetour;
    }
  }
  for (std::size_t via = 0; via < count; ++via) {
    const std::int64_t* onward = &detours_[via * count];
    for (std::size_t from = 0; from < count; ++from) {
      std::int64_t* direct = &detours_[from * count];
      const std::int64_t there = direct[via];
      if (there > noDetour / 2 || from == via) continue;
      for (std::size_t to = 0; to < count; ++to) direct[to] = std::min(direct[to], there + onward[to]);
    }
  }
}

}  // namespace alphametic
