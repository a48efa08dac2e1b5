#include "alphametic/columns/reachable_sums.hpp"

#include <algorithm>
#include <numeric>

namespace alphametic {
namespace {

/// For each depth and each set of used digits, the totals that the unknowns so far can reach, as a row of bits.
/// All rows lie in one block of memory.
class TotalsTable {
 public:
  TotalsTable(const OpenEquation& equation, std::size_t target)
      : equation_(equation), target_(target), width_(target / 64 + 2), order_(equation.unknowns.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::partition(order_, [&](std::size_t index) { return !equation.unknowns[index].isDistinct(); });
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
    const std::size_t mostRows = (tracksDigits_ ? static_cast<std::size_t>(sets) : 0) + order_.size() + 1;
    slots_.resize(std::bit_ceil(2 * mostRows));
    used_.reserve(mostRows);
    reached_.reserve(mostRows * width_ + 1);
  }

  bool collect(std::vector<Candidates>& supported) { return !order_.empty() && spread() && gather(supported); }

 private:
  /// The rows of one depth, and the words in them that can hold a total on the way to the target.
  struct Layer {
    std::size_t firstRow = 0;
    std::size_t endRow = 0;
    std::size_t firstWord = 0;
    std::size_t endWord = 0;
  };

  /// Works forwards from the total 0. False if nothing gets to the end.
  bool spread() {
    std::size_t ahead = 0;
    for (const Unknown& unknown : equation_.unknowns) ahead += spanOf(unknown);
    if (ahead < target_) return false;
    std::size_t behind = 0;
    layers_.reserve(order_.size() + 1);
    layers_.push_back({0, 1, 0, 1});
    reached_[startOf(addRow(0))] = 1;
    for (std::size_t depth = 0; depth < order_.size(); ++depth) {
      const std::size_t span = spanOf(equation_.unknowns[order_[depth]]);
      behind += span;
      ahead -= span;
      const Layer here = layers_.back();
      Layer next{used_.size(), 0, (target_ - std::min(target_, ahead)) / 64, std::min(target_, behind) / 64 + 1};
      if (!takesDigit(depth)) addRow(0);
      forEachMove(depth, [&](std::size_t from, int /*value*/, std::uint64_t used, std::size_t amount) {
        const std::size_t to = used == 0 ? next.firstRow : rowFor(used);
        const std::size_t skip = amount / 64;
        const std::size_t shift = amount % 64;
        const std::uint64_t* source = &reached_[startOf(from)];
        std::uint64_t* raised = &reached_[startOf(to)];
        const std::size_t end = std::min(next.endWord, here.endWord + skip + 1);
        for (std::size_t at = std::max(next.firstWord, here.firstWord + skip); at < end; ++at)
          raised[at] |= source[at - skip] << shift | (source - 1)[at - skip] >> 1U >> (63 - shift);
      });
      next.endRow = used_.size();
      if (next.firstRow == next.endRow) return false;
      layers_.push_back(next);
    }
    return true;
  }

  /// Works backwards from the target, over the totals that were reached.
  bool gather(std::vector<Candidates>& supported) {
    std::vector<std::uint64_t> useful(reached_.size());
    std::vector<char> isUseful(used_.size());
    bool found = false;
    for (std::size_t row = layers_.back().firstRow; row < used_.size(); ++row) {
      const std::size_t word = startOf(row) + target_ / 64;
      useful[word] = reached_[word] & std::uint64_t{1} << (target_ % 64);
      isUseful[row] = useful[word] != 0 ? 1 : 0;
      found = found || useful[word] != 0;
    }
    for (std::size_t depth = order_.size(); found && depth-- > 0;) {
      const Layer here = layers_[depth];
      const Layer next = layers_[depth + 1];
      forEachMove(depth, [&](std::size_t from, int value, std::uint64_t used, std::size_t amount) {
        const std::size_t to = used == 0 ? next.firstRow : rowFor(used);
        if (isUseful[to] == 0) return;
        const std::size_t skip = amount / 64;
        const std::size_t shift = amount % 64;
        const std::uint64_t* source = &useful[startOf(to) + skip];
        const std::uint64_t* filter = &reached_[startOf(from)];
        std::uint64_t* lowered = &useful[startOf(from)];
        const std::size_t end = std::min(here.endWord, next.endWord - std::min(next.endWord, skip));
        std::uint64_t any = 0;
        for (std::size_t at = here.firstWord; at < end; ++at) {
          const std::uint64_t kept = (source[at] >> shift | source[at + 1] << 1U << (63 - shift)) & filter[at];
          lowered[at] |= kept;
          any |= kept;
        }
        if (any == 0) return;
        isUseful[from] = 1;
        supported[order_[depth]].insert(value);
      });
    }
    return found;
  }

  template <class Visit>
  void forEachMove(std::size_t depth, Visit visit) const {
    const Unknown& unknown = equation_.unknowns[order_[depth]];
    const std::int64_t least = unknown.least();
    const Layer layer = layers_[depth];
    const auto move = [&](std::size_t row, int value, std::uint64_t used) {
      const auto amount = static_cast<std::size_t>(unknown.weight * value - least);
      if (amount <= target_) visit(row, value, used, amount);
    };
    if (!takesDigit(depth)) {
      for (const int value : unknown.values) move(layer.firstRow, value, 0);
      return;
    }
    for (std::size_t row = layer.firstRow; row < layer.endRow; ++row) {
      const std::uint64_t used = used_[row];
      for (std::uint64_t free = unknown.values.bits() & ~used; free != 0; free &= free - 1)
        move(row, std::countr_zero(free), used | digitBit(std::countr_zero(free)));
    }
  }

  static std::size_t spanOf(const Unknown& unknown) {
    return static_cast<std::size_t>(unknown.most() - unknown.least());
  }
  /// The unknowns that take no digit come first, and have one row each.
  bool takesDigit(std::size_t depth) const { return tracksDigits_ && equation_.unknowns[order_[depth]].isDistinct(); }
  /// Each row has a word of zeros before and after it, so that a shift needs no special case.
  std::size_t startOf(std::size_t row) const { return row * width_ + 1; }

  std::size_t addRow(std::uint64_t used) {
    used_.push_back(used);
    reached_.resize(startOf(used_.size()));
    return used_.size() - 1;
  }

  /// A set of digits belongs to one depth only, so one hash table serves them all.
  std::size_t rowFor(std::uint64_t used) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = used <= mask ? used : (used * 0x9E3779B97F4A7C15U >> 40U) & mask;
    while (slots_[slot] != 0 && used_[slots_[slot]] != used) slot = (slot + 1) & mask;
    if (slots_[slot] == 0) slots_[slot] = static_cast<std::uint32_t>(addRow(used));
    return slots_[slot];
  }

  const OpenEquation& equation_;
  std::size_t target_;
  std::size_t width_;
  std::vector<std::size_t> order_;
  bool tracksDigits_ = true;
  std::vector<Layer> layers_;
  std::vector<std::uint64_t> used_;  ///< For each row.
  std::vector<std::uint64_t> reached_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace

bool supportByReachableSums(const OpenEquation& equation, std::vector<Candidates>& supported) {
  // Counting each term from its least value keeps all totals between 0 and the target.
  std::int64_t target = -equation.constant;
  for (const Unknown& unknown : equation.unknowns) target -= unknown.least();
  return target >= 0 && TotalsTable(equation, static_cast<std::size_t>(target)).collect(supported);
}

}  // namespace alphametic
