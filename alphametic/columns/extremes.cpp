#include "alphametic/columns/extremes.hpp"

#include <algorithm>
#include <array>

namespace alphametic {
namespace {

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
    std::array<std::int64_t, slots> distance{};
    std::array<int, slots> cameFrom{};
    distance.fill(unreachable);
    std::uint64_t visited = 0;
    int at = entrance;
    for (holder_[entrance] = letter; holder_[at] != nobody;) {
      visited |= digitBit(at);
      const Unknown& unknown = equation_.unknowns[holder_[at]];
      for (const int digit : unknown.values - Candidates::fromBits(visited)) {
        const std::int64_t cost =
            -signOf(push_) * unknown.weight * digit - letterPrice_[holder_[at]] - digitPrice_[digit];
        if (cost >= distance[digit]) continue;
        distance[digit] = cost;
        cameFrom[digit] = at;
      }
      at = nearest(distance, visited);
      if (at < 0) return false;
      reprice(distance, visited, distance[at]);
    }
    for (; at != entrance; at = cameFrom[at]) holder_[at] = holder_[cameFrom[at]];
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

  int nearest(const Distances& distance, std::uint64_t visited) const {
    int best = -1;
    for (int digit = 0; digit < digitCount_; ++digit) {
      if ((visited & digitBit(digit)) == 0 && distance[digit] < (best < 0 ? unreachable : distance[best])) best = digit;
    }
    return best;
  }

  void reprice(Distances& distance, std::uint64_t visited, std::int64_t step) {
    letterPrice_[holder_[entrance]] += step;
    for (int digit = 0; digit < digitCount_; ++digit) {
      if ((visited & digitBit(digit)) != 0) {
        letterPrice_[holder_[digit]] += step;
        digitPrice_[digit] -= step;
      } else if (distance[digit] != unreachable) {
        distance[digit] -= step;
      }
    }
  }

  const OpenEquation& equation_;
  Push push_;
  int digitCount_ = 0;
  std::array<std::size_t, slots> holder_{};
  Distances digitPrice_{};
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

bool canReachBalance(const OpenEquation& equation, Push push) {
  // Letting each letter in turn take the best digit that is left gives one real choice, which is usually enough.
  std::int64_t greedy = signOf(push) * equation.constant;
  std::uint64_t used = 0;
  for (const Unknown& unknown : equation.unknowns)
    used |= unknown.isDistinct() && unknown.values.solved() ? unknown.values.bits() : 0;
  bool isChoice = true;
  for (const Unknown& unknown : equation.unknowns) {
    const std::int64_t gain = signOf(push) * unknown.weight;
    if (!unknown.isDistinct() || unknown.values.solved()) {
      greedy += gain * favourite(unknown.values, gain);
      continue;
    }
    const Candidates open = Candidates::fromBits(unknown.values.bits() & ~used);
    isChoice = !open.empty();
    if (!isChoice) break;
    greedy += gain * favourite(open, gain);
    used |= digitBit(favourite(open, gain));
  }
  if (isChoice && greedy >= 0) return true;
  const auto extreme = extremeOf(equation, push);
  return !extreme || signOf(push) * extreme->value >= 0;  // Too few digits is another technique's argument.
}

}  // namespace alphametic
