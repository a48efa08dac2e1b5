#include "alphametic/search/weighted_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <utility>

#include "alphametic/puzzle/linear.hpp"
#include "alphametic/search/sweep.hpp"
#include "alphametic/search/tally.hpp"

namespace alphametic {

std::optional<WeightedSum> weigh(const Puzzle& puzzle) {
  const Equation* equation = asSingleEquation(puzzle);
  if (equation == nullptr || puzzle.unknownCount() > WeightedSum::mostUnknowns) return std::nullopt;
  const int base = puzzle.options.base;
  const auto words = asLinear(equation->sides[0], equation->sides[1], base);
  if (!words) return std::nullopt;

  WeightedSum sum{base, puzzle.distinctCount(), puzzle.unknownCount()};
  constexpr std::int64_t room = std::int64_t{1} << 55;  // Times two digits' worth, it still fits.
  std::int64_t total = 0;
  for (const WeightedWord& term : *words) {
    std::int64_t placeValue = term.factor;
    for (auto cell = term.word->rbegin(); cell != term.word->rend(); ++cell, placeValue *= base) {
      total += std::abs(placeValue);
      if (total > room) return std::nullopt;
      if (cell->isDigit()) {
        sum.target -= placeValue * cell->index;
      } else {
        sum.weights[puzzle.unknownOf(*cell)] += placeValue;
      }
    }
  }
  return sum;
}

// Only the levels in use are filled, as this runs for every puzzle.
WeightedSearch::WeightedSearch(const WeightedSum& sum)
    : base_(sum.base), depth_(sum.unknownCount), target_(sum.target), sweepFrom_(depth_) {
  // Ranking by counting has no branches to mispredict, which beats sorting for so few.
  std::array<std::int64_t, WeightedSum::mostUnknowns> sizes;
  for (int unknown = 0; unknown < depth_; ++unknown) sizes[unknown] = std::abs(sum.weights[unknown]) * 64 - unknown;
  for (int unknown = 0; unknown < depth_; ++unknown) {
    int rank = 0;
#pragma GCC unroll 4
    for (int other = 0; other < depth_; ++other) rank += static_cast<int>(sizes[other] > sizes[unknown]);
    levels_[rank] = {unknown, unknown < sum.distinctCount, sum.weights[unknown], 0, 0, 0};
  }
  levels_[depth_] = {0, false, 0, 0, 0, 0};

  // Letters of one sign reach furthest with 9, 8, 7, … in order of weight. A new heaviest one pushes the rest down
  // by 1.
  std::array<std::int64_t, 2> lighter{};
  for (int depth = depth_ - 1; depth >= 0; --depth) {
    Level& level = levels_[depth];
    const bool negative = level.weight < 0;
    const std::int64_t pushed = level.distinct ? lighter[negative ? 1 : 0] : 0;
    const std::int64_t far = level.weight * (base_ - 1) - pushed;
    level.least = levels_[depth + 1].least + (negative ? far : pushed);
    level.most = levels_[depth + 1].most + (negative ? pushed : far);
    lighter[negative ? 1 : 0] += level.distinct ? level.weight : 0;
    level.span = levels_[depth + 1].span + std::abs(level.weight) * (base_ - 1);
    const bool fits = level.distinct && base_ <= Sweep::mostDigits && level.span <= INT32_MAX;
    if (fits && sweepFrom_ == depth + 1) sweepFrom_ = depth;
  }
}

class WeightedSearch::Run {
 public:
  Run(const WeightedSearch& plan, std::span<const DigitMask> allowed, const SearchOptions& options)
      : plan_(plan), allowed_(allowed), tally_(options), sweep_(plan.base_) {}

  SearchResult count() {
    for (int depth = plan_.sweepFrom_; depth < plan_.depth_; ++depth) {
      const Level& level = plan_.levels_[depth];
      const Level& next = plan_.levels_[depth + 1];
      sweep_.addLevel(level.weight, allowed_[level.unknown], next.least, next.most, level.span);
    }
    sweepFrom_ = plan_.sweepFrom_ < plan_.depth_ ? plan_.sweepFrom_ : -1;
    descend(0, plan_.target_, 0);
    sweep_.finish(tally_);
    return tally_.take();
  }

  SearchResult list() {
    digits_.resize(plan_.depth_);
    descend(0, plan_.target_, 0);
    return tally_.take();
  }

 private:
  void descend(int depth, std::int64_t rest, DigitMask used) {
    const Level& level = plan_.levels_[depth];
    if (rest < level.least || rest > level.most || tally_.ended()) return;
    if (depth == plan_.depth_) return tally_.add(digits_);
    if (depth == sweepFrom_) return sweep_.add(rest, used, tally_);
    if (!tally_.spend(1)) return;
    const Level& next = plan_.levels_[depth + 1];
    for (DigitMask open = allowed_[level.unknown] & (level.distinct ? ~used : ~DigitMask{0}); open != 0;
         open &= open - 1) {
      const int digit = std::countr_zero(open);
      const std::int64_t left = rest - level.weight * digit;
      if (left < next.least || left > next.most) continue;
      if (!digits_.empty()) digits_[level.unknown] = digit;
      descend(depth + 1, left, level.distinct ? used | digitBit(digit) : used);
    }
  }

  const WeightedSearch& plan_;
  std::span<const DigitMask> allowed_;
  Tally tally_;
  Sweep sweep_;
  int sweepFrom_ = -1;
  Assignment digits_;
};

SearchResult WeightedSearch::run(std::span<const DigitMask> allowed, const SearchOptions& options) const {
  if (options.accept) return Run(*this, allowed, options).list();
  if (options.keep == 0) return Run(*this, allowed, options).count();
  // The sweep counts many times faster but forgets the digits, so the few that are listed are found again.
  // On a long search they are found first, so that one that is stopped still has some to show.
  constexpr std::uint64_t shortSearch = 100'000;
  SearchOptions counting = options;
  counting.keep = 0;
  counting.mostNodes = std::min(options.mostNodes, shortSearch);
  SearchResult counted = Run(*this, allowed, counting).count();
  if (counted.complete && counted.count == 0) return counted;
  const bool isKnown = counted.complete || counted.count == options.stopAfter;

  SearchOptions listing = options;
  listing.stopAfter = std::min<std::uint64_t>(options.keep, isKnown ? counted.count : options.stopAfter);
  SearchResult listed = Run(*this, allowed, listing).list();
  if (listed.complete) return listed;
  if (!isKnown) {
    counting.mostNodes = options.mostNodes;
    counted = Run(*this, allowed, counting).count();
  }
  counted.count = std::max(counted.count, listed.count);
  counted.solutions = std::move(listed.solutions);
  return counted;
}

}  // namespace alphametic
