#include "alphametic/columns/reachable_sums.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

namespace alphametic {
namespace {

/// For each depth and each set of used digits, the totals that the unknowns so far can reach, as a row of bits.
/// All rows lie in one block of memory.
class TotalsTable {
 public:
  /// Forgets the last equation, but keeps the memory.
  void start(const OpenEquation& equation, std::size_t target) {
    equation_ = &equation;
    target_ = target;
    width_ = target / 64 + 2;
    order_.resize(equation.unknowns.size());
    layers_.clear();
    rows_.clear();
    moves_.clear();
    std::iota(order_.begin(), order_.end(), 0);
    // With the heaviest letters first, most sets of digits are soon too large or too small.
    std::ranges::sort(order_, {}, [&](std::size_t index) {
      return std::pair(equation.unknowns[index].isDistinct(), -std::abs(equation.unknowns[index].weight));
    });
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
    slots_.assign(std::bit_ceil(2 * mostRows), 0);
    rows_.reserve(mostRows);
    reached_.assign(startOf(mostRows), 0);
  }

  bool collect(std::vector<Candidates>& supported) { return !order_.empty() && spread() && gather(supported); }

 private:
  /// The rows of one depth, and where the moves that lead to them end.
  struct Layer {
    std::size_t firstRow = 0;
    std::size_t endRow = 0;
    std::size_t endMove = 0;
  };

  struct RowFacts {
    std::uint64_t used = 0;
    std::size_t least = SIZE_MAX;  ///< No total in the row is below this or above `most`.
    std::size_t most = 0;
    bool isUseful = false;
  };
  struct Move {
    std::uint32_t from;
    std::uint32_t to;
    std::uint32_t amount;
    int value;
  };

  /// Works forwards from the total 0. False if nothing gets to the end.
  bool spread() {
    std::size_t ahead = 0;
    for (const Unknown& unknown : equation_->unknowns) ahead += spanOf(unknown);
    layers_.push_back({0, 1, 0});
    rows_.push_back({0, 0, 0});
    reached_[startOf(0)] = 1;
    for (std::size_t depth = 0; depth < order_.size(); ++depth) {
      ahead -= spanOf(equation_->unknowns[order_[depth]]);
      const std::size_t needed = target_ - std::min(target_, ahead);
      const std::size_t firstRow = rows_.size();
      forEachMove(depth, [&](std::size_t from, int value, std::uint64_t used, std::size_t amount) {
        const std::size_t least = std::max(needed, rows_[from].least + amount);
        const std::size_t most = std::min(target_, rows_[from].most + amount);
        if (least > most) return;
        if (used == 0 && rows_.size() == firstRow) rows_.emplace_back();
        const std::size_t to = used == 0 ? firstRow : rowFor(used);
        rows_[to].least = std::min(rows_[to].least, least);
        rows_[to].most = std::max(rows_[to].most, most);
        moves_.push_back({static_cast<std::uint32_t>(from), static_cast<std::uint32_t>(to),
                          static_cast<std::uint32_t>(amount), value});
        const std::size_t skip = amount / 64;
        const std::size_t shift = amount % 64;
        const std::uint64_t* source = &reached_[startOf(from)];
        std::uint64_t* raised = &reached_[startOf(to)];
        for (std::size_t at = least / 64; at <= most / 64; ++at)
          raised[at] |= source[at - skip] << shift | (source - 1)[at - skip] >> 1U >> (63 - shift);
      });
      if (firstRow == rows_.size()) return false;
      layers_.push_back({firstRow, rows_.size(), moves_.size()});
    }
    return true;
  }

  /// Works backwards from the target, over the moves that were made.
  bool gather(std::vector<Candidates>& supported) {
    useful_.assign(startOf(rows_.size()), 0);
    bool found = false;
    for (std::size_t row = layers_.back().firstRow; row < rows_.size(); ++row) {
      const std::size_t word = startOf(row) + target_ / 64;
      useful_[word] = reached_[word] & std::uint64_t{1} << (target_ % 64);
      rows_[row].isUseful = useful_[word] != 0;
      found = found || useful_[word] != 0;
    }
    for (std::size_t depth = order_.size(); found && depth-- > 0;) {
      Candidates& values = supported[order_[depth]];
      for (std::size_t index = layers_[depth].endMove; index < layers_[depth + 1].endMove; ++index) {
        const Move move = moves_[index];
        if (!rows_[move.to].isUseful) continue;
        RowFacts& from = rows_[move.from];
        const std::size_t shift = move.amount % 64;
        const std::uint64_t* source = &useful_[startOf(move.to) + move.amount / 64];
        const std::uint64_t* filter = &reached_[startOf(move.from)];
        std::uint64_t* lowered = &useful_[startOf(move.from)];
        const std::size_t last = std::min(from.most, target_ - move.amount) / 64;
        std::uint64_t any = 0;
        for (std::size_t at = from.least / 64; at <= last; ++at) {
          const std::uint64_t kept = (source[at] >> shift | source[at + 1] << 1U << (63 - shift)) & filter[at];
          lowered[at] |= kept;
          any |= kept;
        }
        if (any == 0) continue;
        from.isUseful = true;
        values.insert(move.value);
      }
    }
    return found;
  }

  template <class Visit>
  void forEachMove(std::size_t depth, Visit visit) const {
    const Unknown& unknown = equation_->unknowns[order_[depth]];
    const std::int64_t least = unknown.least();
    const Layer layer = layers_[depth];
    const auto move = [&](std::size_t row, int value, std::uint64_t used) {
      const auto amount = static_cast<std::size_t>(unknown.weight * value - least);
      visit(row, value, used, amount);
    };
    if (!takesDigit(depth)) {
      for (const int value : unknown.values) move(layer.firstRow, value, 0);
      return;
    }
    for (std::size_t row = layer.firstRow; row < layer.endRow; ++row) {
      const std::uint64_t used = rows_[row].used;
      for (std::uint64_t free = unknown.values.bits() & ~used; free != 0; free &= free - 1)
        move(row, std::countr_zero(free), used | digitBit(std::countr_zero(free)));
    }
  }

  static std::size_t spanOf(const Unknown& unknown) {
    return static_cast<std::size_t>(unknown.most() - unknown.least());
  }
  /// The unknowns that take no digit come first, and have one row each.
  bool takesDigit(std::size_t depth) const { return tracksDigits_ && equation_->unknowns[order_[depth]].isDistinct(); }
  /// Each row has a word of zeros before and after it, so that a shift needs no special case.
  std::size_t startOf(std::size_t row) const { return row * width_ + 1; }

  /// A set of digits belongs to one depth only, so one hash table serves them all.
  std::size_t rowFor(std::uint64_t used) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t slot = used <= mask ? used : (used * 0x9E3779B97F4A7C15U >> 40U) & mask;
    while (slots_[slot] != 0 && rows_[slots_[slot]].used != used) slot = (slot + 1) & mask;
    if (slots_[slot] == 0) {
      slots_[slot] = static_cast<std::uint32_t>(rows_.size());
      rows_.push_back({used});
    }
    return slots_[slot];
  }

  const OpenEquation* equation_ = nullptr;
  std::size_t target_ = 0;
  std::size_t width_ = 0;
  std::vector<std::size_t> order_;
  bool tracksDigits_ = true;
  std::vector<Layer> layers_;
  std::vector<RowFacts> rows_;
  std::vector<Move> moves_;
  std::vector<std::uint64_t> reached_;
  std::vector<std::uint64_t> useful_;
  std::vector<std::uint32_t> slots_;
};

}  // namespace

bool supportByReachableSums(const OpenEquation& equation, std::vector<Candidates>& supported) {
  // Counting each term from its least value keeps all totals between 0 and the target.
  std::int64_t target = -equation.constant;
  for (const Unknown& unknown : equation.unknowns) target -= unknown.least();
  if (target < 0) return false;
  thread_local TotalsTable table;
  table.start(equation, static_cast<std::size_t>(target));
  return table.collect(supported);
}

}  // namespace alphametic
