#include "alphametic/columns/number_ways.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace alphametic {
namespace {

std::int64_t dividedDown(std::int64_t top, std::int64_t bottom) { return top / bottom - (top % bottom < 0 ? 1 : 0); }
std::int64_t dividedUp(std::int64_t top, std::int64_t bottom) { return -dividedDown(-top, bottom); }

std::int64_t rootDown(std::int64_t square) {
  auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(square))) + 1;
  while (root * root > square) --root;
  return root;
}

class WayFinder {
 public:
  WayFinder(const Structure& structure, const NumberEquation& equation, const Board& board, const WaysWanted& wanted)
      : structure_(structure),
        equation_(equation),
        board_(structure, board, wanted.taken),
        wanted_(wanted),
        budget_(wanted.most + static_cast<std::size_t>(wanted.mostHiddenTries)),
        values_(equation.numbers.size()) {}

  std::optional<NumberWays> find() && {
    // A long multiplication is more work than a short one.
    if (equation_.isProduct() && number(0).cells.size() > 1 && number(1).cells.size() > 1) perTry_ = 2;
    std::vector<Range> ranges;
    for (std::size_t at = 0; at < values_.size(); ++at) ranges.push_back(board_.rangeOf(number(at)));
    std::vector<std::pair<std::size_t, std::size_t>> byCount;
    for (std::size_t at = 0; at < values_.size() && std::ranges::none_of(ranges, &Range::empty); ++at) {
      ranges[at] = board_.rangeOf(number(at), boundFor(equation_, at, ranges));
      if (!equation_.isProduct() || at < 2)
        byCount.emplace_back(board_.valuesOf(number(at), budget_, ranges[at]).size(), at);
    }
    if (std::ranges::any_of(ranges, &Range::empty)) return found_;
    std::ranges::sort(byCount);
    for (const auto& [count, at] : byCount) order_.push_back(at);
    const bool isSieved = wanted_.sieve.prime > 1 || wanted_.sieve.product > 0;
    if (!isSieved && byCount.front().first > budget_) return std::nullopt;
    const bool isWhole = !equation_.isProduct()
                             ? addUp(0, ranges)
                             : (isSieved ? sieve(ranges) : multiply(order_.front(), ranges[order_.front()]));
    const double hidden = found_.tries - static_cast<double>(found_.values.size());
    if (!isWhole || hidden > wanted_.mostHiddenTries) return std::nullopt;
    return std::move(found_);
  }

 private:
  static constexpr double perGlance = 0.25;  ///< At a last digit.

  const Number& number(std::size_t at) const { return structure_.numbers[equation_.numbers[at]]; }
  bool hasRoom() const { return found_.tries <= static_cast<double>(budget_) && found_.values.size() <= wanted_.most; }

  /// Tries the one value that the others leave the last number.
  bool finish(std::size_t at, Range value) {
    found_.tries += perTry_;
    board_.forEach(number(at), value, [&](std::int64_t fitting) {
      values_[at] = fitting;
      found_.values.push_back(values_);
      Filling& filling = found_.fillings.emplace_back();
      for (const Variable unknown : wanted_.open) filling.push_back(board_.digitOf(unknown));
      return true;
    });
    return hasRoom();
  }

  bool addUp(std::size_t depth, std::vector<Range> ranges) {
    const std::size_t at = order_[depth];
    const Range allowed = ranges[at].within(boundFor(equation_, at, ranges));
    if (depth + 1 == order_.size()) return finish(at, allowed);
    return board_.forEach(number(at), allowed, [&](std::int64_t value) {
      values_[at] = value;
      ranges[at] = {value, value};
      const double before = found_.tries;
      const bool goesOn = addUp(depth + 1, ranges);
      found_.tries = std::max(found_.tries, before + 1);
      return goesOn && hasRoom();
    });
  }

  /// Goes through one factor, and for each value through those of the other that give the right size and last digit.
  bool multiply(std::size_t outer, Range range, std::int64_t skipped = 0) {
    return board_.forEach(number(outer), range, [&](std::int64_t value) {
      values_[outer] = value;
      std::array<Range, 3> ranges{{{}, {}, board_.rangeOf(number(2))}};
      ranges[outer] = {value, value};
      found_.tries += board_.isKnown(number(1 - outer)) ? 0 : perGlance;
      const double before = found_.tries;
      const bool isSquare = equation_.numbers[0] == equation_.numbers[1];
      const bool goesOn = ranges[2].empty() ||
                          board_.forEach(number(1 - outer), isSquare ? Range{} : boundFor(equation_, 1 - outer, ranges),
                                         [&](std::int64_t other) {
                                           values_[1 - outer] = other;
                                           const bool endsRight =
                                               (board_.digitsAt(number(2).cells.back()) &
                                                digitBit(static_cast<int>(value * other % structure_.base()))) != 0;
                                           if (!endsRight || (skipped > 0 && other % skipped == 0)) {
                                             found_.tries += perGlance;
                                             return hasRoom();
                                           }
                                           return finish(2, {value * other, value * other});
                                         });
      found_.tries = std::max(found_.tries, before + 1);
      return goesOn && hasRoom();
    });
  }

  bool sieve(const std::vector<Range>& ranges) {
    const auto [prime, product] = wanted_.sieve;
    if (prime == 1) {
      const std::size_t outer = ranges[0].high - ranges[0].low < ranges[1].high - ranges[1].low ? 0 : 1;
      constexpr std::int64_t widest = 10'000;
      if (ranges[outer].high - ranges[outer].low > widest) return false;
      for (std::int64_t value = std::max<std::int64_t>(1, ranges[outer].low); value <= ranges[outer].high; ++value) {
        if (product % value == 0 && !tryFactor(outer, value, 0)) return false;
      }
      return true;
    }
    for (const std::size_t outer : {0, 1}) {
      for (std::int64_t value = dividedUp(ranges[outer].low, prime) * prime; value <= ranges[outer].high;
           value += prime) {
        if (!tryFactor(outer, value, outer == 0 ? 0 : prime)) return false;
      }
    }
    return true;
  }

  bool tryFactor(std::size_t outer, std::int64_t value, std::int64_t skipped) {
    const double before = found_.tries;
    const bool goesOn = multiply(outer, {value, value}, skipped);
    found_.tries = std::max(found_.tries, before + 1);
    return goesOn && hasRoom();
  }

  const Structure& structure_;
  const NumberEquation& equation_;
  NumberBoard board_;
  const WaysWanted& wanted_;
  std::size_t budget_;
  std::vector<std::int64_t> values_;
  std::vector<std::size_t> order_;  ///< Those with the fewest values first.
  double perTry_ = 1;
  NumberWays found_;
};

}  // namespace

bool risesWith(const NumberEquation& equation, std::size_t one, std::size_t other) {
  return equation.isProduct() ? one == 2 || other == 2 : (equation.weights[one] > 0) != (equation.weights[other] > 0);
}

Range boundFor(const NumberEquation& equation, std::size_t at, std::span<const Range> ranges) {
  if (equation.isProduct() && at == 2) return {ranges[0].low * ranges[1].low, ranges[0].high * ranges[1].high};
  if (equation.isProduct()) {
    const Range product = ranges[2];
    const Range other = ranges[1 - at];
    if (equation.numbers[0] == equation.numbers[1])
      return {product.low == 0 ? 0 : rootDown(product.low - 1) + 1, rootDown(product.high)};
    return {other.high == 0 ? 0 : dividedUp(product.low, other.high),
            other.low == 0 ? INT64_MAX : product.high / other.low};
  }
  Range rest{0, 0};
  for (std::size_t other = 0; other < ranges.size(); ++other) {
    const std::int64_t weight = other == at ? 0 : (equation.weights[at] > 0 ? -1 : 1) * equation.weights[other];
    rest.low += weight * (weight > 0 ? ranges[other].low : ranges[other].high);
    rest.high += weight * (weight > 0 ? ranges[other].high : ranges[other].low);
  }
  return {dividedUp(rest.low, std::abs(equation.weights[at])), dividedDown(rest.high, std::abs(equation.weights[at]))};
}

std::optional<NumberWays> waysOf(const Structure& structure, const NumberEquation& equation, const Board& board,
                                 const WaysWanted& wanted) {
  return WayFinder(structure, equation, board, wanted).find();
}

}  // namespace alphametic
