#include "alphametic/columns/reachable_sums.hpp"

#include <algorithm>
#include <map>
#include <numeric>

namespace alphametic {
namespace {

/// A set of totals from 0 up to a limit.
class TotalBits {
 public:
  explicit TotalBits(std::size_t limit) : words_(limit / 64 + 1, 0) {}

  void insert(std::size_t total) { words_[total / 64] |= std::uint64_t{1} << (total % 64); }

  void addRaised(const TotalBits& other, std::size_t amount) {
    const std::size_t skip = amount / 64;
    const std::size_t shift = amount % 64;
    std::uint64_t spill = 0;
    for (std::size_t at = skip; at < words_.size(); ++at) {
      const std::uint64_t word = other.words_[at - skip];
      words_[at] |= word << shift | spill;
      spill = word >> 1U >> (63 - shift);
    }
  }

  /// Adds each total of `filter` that `amount` raises to one in `other`, and returns whether there is any.
  bool addLowered(const TotalBits& other, std::size_t amount, const TotalBits& filter) {
    const std::size_t skip = amount / 64;
    const std::size_t shift = amount % 64;
    std::uint64_t spill = 0;
    std::uint64_t any = 0;
    for (std::size_t at = words_.size(); at-- > skip;) {
      const std::uint64_t word = other.words_[at];
      const std::uint64_t kept = (word >> shift | spill) & filter.words_[at - skip];
      words_[at - skip] |= kept;
      any |= kept;
      spill = word << 1U << (63 - shift);
    }
    return any != 0;
  }

 private:
  std::vector<std::uint64_t> words_;
};

/// The totals that the unknowns so far can reach, by the digits that they use.
using Layer = std::map<std::uint64_t, TotalBits>;

class TotalsTable {
 public:
  TotalsTable(const OpenEquation& equation, std::size_t target)
      : equation_(equation), target_(target), order_(equation.unknowns.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::stable_partition(order_.begin(), order_.end(),
                          [&](std::size_t index) { return !equation.unknowns[index].isDistinct(); });
    std::uint64_t digits = 0;
    int letters = 0;
    for (const Unknown& unknown : equation.unknowns) {
      digits |= unknown.isDistinct() ? unknown.values.bits() : 0;
      letters += unknown.isDistinct() ? 1 : 0;
    }
    double sets = 0;
    double ofSize = 1;
    for (int size = 0; size <= letters; ++size) {
      sets += ofSize;
      ofSize = ofSize * (std::popcount(digits) - size) / (size + 1);
    }
    tracksDigits_ = sets <= 66000 && sets * static_cast<double>(target) < 2.5e8;
  }

  bool collect(std::vector<Candidates>& supported) {
    std::vector<Layer> forward(order_.size() + 1);
    totalsAt(forward[0], 0).insert(0);
    for (std::size_t depth = 0; depth < order_.size(); ++depth) {
      forEachMove(forward[depth], depth,
                  [&](const Layer::value_type& from, int, std::uint64_t used, std::size_t amount) {
                    totalsAt(forward[depth + 1], used).addRaised(from.second, amount);
                  });
    }
    Layer ahead;
    for (const auto& state : forward.back()) totalsAt(ahead, state.first).insert(target_);
    for (std::size_t depth = order_.size(); depth-- > 0;) {
      Layer here;
      forEachMove(
          forward[depth], depth, [&](const Layer::value_type& from, int value, std::uint64_t used, std::size_t amount) {
            const auto next = ahead.find(used);
            if (next == ahead.end() || !totalsAt(here, from.first).addLowered(next->second, amount, from.second))
              return;
            supported[order_[depth]].insert(value);
            found_ = true;
          });
      ahead = std::move(here);
    }
    return found_;
  }

 private:
  TotalBits& totalsAt(Layer& layer, std::uint64_t used) const { return layer.try_emplace(used, target_).first->second; }

  template <class Visit>
  void forEachMove(const Layer& layer, std::size_t depth, Visit visit) const {
    const Unknown& unknown = equation_.unknowns[order_[depth]];
    const std::int64_t least = unknown.least();
    for (const auto& state : layer) {
      for (const int value : unknown.values) {
        const std::uint64_t digit = tracksDigits_ && unknown.isDistinct() ? digitBit(value) : 0;
        const auto amount = static_cast<std::size_t>(unknown.weight * value - least);
        if ((state.first & digit) == 0 && amount <= target_) visit(state, value, state.first | digit, amount);
      }
    }
  }

  const OpenEquation& equation_;
  std::size_t target_;
  std::vector<std::size_t> order_;
  bool tracksDigits_ = true;
  bool found_ = false;
};

}  // namespace

bool supportByReachableSums(const OpenEquation& equation, std::vector<Candidates>& supported) {
  // Counting each term from its least value keeps all totals between 0 and the target.
  std::int64_t target = -equation.constant;
  for (const Unknown& unknown : equation.unknowns) target -= unknown.least();
  return target >= 0 && TotalsTable(equation, static_cast<std::size_t>(target)).collect(supported);
}

}  // namespace alphametic
