#include "alphametic/columns/fillings.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/columns/reachable_sums.hpp"
#include "alphametic/columns/recent_answers.hpp"

namespace alphametic {
namespace {

constexpr std::size_t mostWalked = 24;

/// Walks the fillings of an equation without a product: heaviest unknown first, the last one worked out directly.
class Walk {
 public:
  explicit Walk(const OpenEquation& equation) : count_(equation.unknowns.size()), target_(-equation.constant) {
    for (std::size_t index = 0; index < count_; ++index) {
      std::size_t at = index;
      const Unknown& unknown = equation.unknowns[index];
      for (; at > 0 && comesBefore(unknown, *levels_[at - 1].unknown); --at) levels_[at] = levels_[at - 1];
      levels_[at] = {&unknown, index, 0, 0};
    }
    levels_[count_] = {nullptr, 0, 0, 0};
    for (std::size_t at = count_; at-- > 0;) {
      levels_[at].least = levels_[at + 1].least + levels_[at].unknown->least();
      levels_[at].most = levels_[at + 1].most + levels_[at].unknown->most();
    }
  }

  /// Whether there is a filling. Nothing if `mostNodes` did not suffice, though what it has added is right.
  std::optional<bool> collectSupport(std::vector<Candidates>& supported, int mostNodes) {
    supported_ = &supported;
    nodesLeft_ = mostNodes;
    const bool found = count_ == 0 ? target_ == 0 : support(0, target_, 0, true);
    return nodesLeft_ < 0 ? std::nullopt : std::optional(found);
  }

  /// False if it had to stop before the end.
  bool visitFillings(const std::function<bool(const Filling&)>& visit) {
    Filling filling(count_);
    return list(0, target_, 0, filling, visit);
  }

 private:
  struct Level {
    const Unknown* unknown;
    std::size_t index;
    std::int64_t least;
    std::int64_t most;
  };

  /// Letters that cancel go first: they decide nothing, but they do take a digit.
  static bool comesBefore(const Unknown& a, const Unknown& b) {
    return b.weight != 0 && (a.weight == 0 || std::abs(a.weight) > std::abs(b.weight));
  }
  static std::uint64_t digitTakenBy(const Unknown& unknown, int value) {
    return unknown.isDistinct() ? digitBit(value) : 0;
  }

  /// Visits, in rising order, the free values that leave a rest which the later levels can reach, until told to stop.
  template <class Visit>
  bool forEachFit(std::size_t depth, std::int64_t rest, std::uint64_t used, Visit visit) const {
    const Unknown& unknown = *levels_[depth].unknown;
    const Level& next = levels_[depth + 1];
    const auto tryValue = [&](int value) {
      const std::int64_t left = rest - unknown.weight * value;
      return left < next.least || left > next.most || visit(value, left, used | digitTakenBy(unknown, value));
    };
    if (!unknown.isDigit() && unknown.weight != 0) {
      // Of a carry's many values, few come near.
      const auto [low, high] = std::minmax({(rest - next.least) / unknown.weight, (rest - next.most) / unknown.weight});
      const std::int64_t last = std::min<std::int64_t>(high, unknown.values.max());
      for (std::int64_t value = std::max<std::int64_t>(low, unknown.values.min()); value <= last; ++value) {
        if (unknown.values.contains(static_cast<int>(value)) && !tryValue(static_cast<int>(value))) return false;
      }
      return true;
    }
    if (!unknown.values.fitsBits()) return std::all_of(unknown.values.begin(), unknown.values.end(), tryValue);
    for (std::uint64_t open = unknown.values.bits() & ~(unknown.isDistinct() ? used : 0); open != 0; open &= open - 1) {
      if (!tryValue(std::countr_zero(open))) return false;
    }
    return true;
  }

  bool supportLast(std::int64_t rest, std::uint64_t used) {
    const Level& level = levels_[count_ - 1];
    const std::int64_t weight = level.unknown->weight;
    const std::int64_t value = weight * weight == 1 ? rest * weight : rest / weight;
    if (value * weight != rest || !level.unknown->values.contains(static_cast<int>(value)) ||
        (digitTakenBy(*level.unknown, static_cast<int>(value)) & used) != 0) {
      return false;
    }
    (*supported_)[level.index].insert(static_cast<int>(value));
    return true;
  }

  /// `wanted`: some value chosen so far has no filling yet, so one must be found even if nothing below is new.
  bool support(std::size_t depth, std::int64_t rest, std::uint64_t used, bool wanted) {
    const Level& level = levels_[depth];
    if (rest < level.least || rest > level.most) return false;
    if (depth == count_) return true;
    if (depth + 1 == count_ && level.unknown->weight != 0) return supportLast(rest, used);
    Candidates& supported = (*supported_)[level.index];
    bool found = false;
    forEachFit(depth, rest, used, [&](int value, std::int64_t left, std::uint64_t nowUsed) {
      const bool isNews = (wanted && !found) || !supported.contains(value);
      if ((isNews || doneFrom_ > depth + 1) && support(depth + 1, left, nowUsed, isNews)) {
        supported.insert(value);
        found = true;
      }
      return --nodesLeft_ >= 0;
    });
    while (doneFrom_ > 0 && (*supported_)[levels_[doneFrom_ - 1].index] == levels_[doneFrom_ - 1].unknown->values)
      --doneFrom_;
    return found;
  }

  bool list(std::size_t depth, std::int64_t rest, std::uint64_t used, Filling& filling,
            const std::function<bool(const Filling&)>& visit) {
    const Level& level = levels_[depth];
    if (rest < level.least || rest > level.most) return true;
    if (--nodesLeft_ < 0) return false;
    if (depth == count_) return visit(filling);
    return forEachFit(depth, rest, used, [&](int value, std::int64_t left, std::uint64_t nowUsed) {
      filling[level.index] = value;
      return list(depth + 1, left, nowUsed, filling, visit);
    });
  }

  std::size_t count_;
  std::int64_t target_;
  std::array<Level, mostWalked + 1> levels_;
  std::vector<Candidates>* supported_ = nullptr;
  std::size_t doneFrom_ = count_;  ///< Every value of the levels from here on has its filling.
  int nodesLeft_ = 40000;
};

/// Calls `visit` with the equation itself or, if it holds a product, once for each value of the first factor.
template <class Visit>
void forEachLinearCase(const OpenEquation& equation, Visit visit) {
  if (!equation.product) return visit(equation);
  const auto [first, second] = *equation.product;
  for (const int value : equation.unknowns[first].values) {
    OpenEquation linear{equation.unknowns, {}, equation.constant};
    linear.unknowns[first].values = {value};
    linear.unknowns[second].weight += value;
    visit(linear);
  }
}

bool isWorthWalking(const OpenEquation& equation) {
  if (equation.unknowns.size() <= 3) return true;
  double ways = 1;
  for (const Unknown& unknown : equation.unknowns) ways *= unknown.values.max() - unknown.values.min() + 1;
  const bool anyDistinct =
      std::any_of(equation.unknowns.begin(), equation.unknowns.end(), [](auto& u) { return u.isDistinct(); });
  return equation.unknowns.size() <= mostWalked && ways <= (anyDistinct ? 3e6 : 2e3);
}

/// A walk ends early if every value has a filling. One that drags on gives way to the table, where that is exact.
bool collectSupport(const OpenEquation& equation, std::vector<Candidates>& supported) {
  if (!isWorthWalking(equation)) return supportByReachableSums(equation, supported);
  const auto isSmall = [](const Unknown& unknown) {
    return std::abs(unknown.weight) <= 200 && (!unknown.isDistinct() || unknown.values.max() < 12);
  };
  const bool mayGiveWay = equation.unknowns.size() > 3 && std::ranges::all_of(equation.unknowns, isSmall);
  constexpr int patience = 1000;
  const auto found = Walk(equation).collectSupport(supported, mayGiveWay ? patience : INT32_MAX);
  return found ? *found : supportByReachableSums(equation, supported);
}

bool collectFillings(const OpenEquation& equation, std::vector<Filling>& fillings, std::size_t most) {
  const bool whole = forEachFilling(equation, [&](const Filling& filling) {
    if (fillings.size() == most) return false;
    fillings.push_back(filling);
    return true;
  });
  std::sort(fillings.begin(), fillings.end());
  return whole;
}

}  // namespace

bool forEachFilling(const OpenEquation& equation, const std::function<bool(const Filling&)>& visit) {
  if (equation.hasEmptyUnknown()) return true;
  bool whole = equation.unknowns.size() <= mostWalked;
  forEachLinearCase(equation, [&](const OpenEquation& linear) { whole = whole && Walk(linear).visitFillings(visit); });
  return whole;
}

double triesToFill(std::span<const int> choices, bool haveAlikePair) {
  double tries = 1;
  int widest = 1;
  int counted = 0;
  for (const int count : choices) {
    if (count == 0) continue;
    // Each letter that is tried leaves the next one a digit fewer.
    if (counted > 0) tries *= std::max(1, std::min(count, widest) - (counted - 1));
    widest = std::max(widest, count);
    ++counted;
  }
  return haveAlikePair && counted > 2 ? tries / 2 : tries;
}

std::optional<std::vector<Candidates>> supportedValues(const OpenEquation& equation) {
  if (equation.hasEmptyUnknown()) return std::nullopt;
  thread_local RecentAnswers<std::optional<std::vector<Candidates>>> recent;
  return recent.to(equation, 0, [&] {
    std::vector<Candidates> supported(equation.unknowns.size());
    bool found = false;
    forEachLinearCase(equation,
                      [&](const OpenEquation& linear) { found = collectSupport(linear, supported) || found; });
    return found ? std::optional(std::move(supported)) : std::nullopt;
  });
}

std::optional<std::vector<Filling>> listFillings(const OpenEquation& equation, std::size_t most) {
  thread_local RecentAnswers<std::optional<std::vector<Filling>>> recent;
  return recent.to(equation, most, [&] {
    std::vector<Filling> fillings;
    return collectFillings(equation, fillings, most) ? std::optional(std::move(fillings)) : std::nullopt;
  });
}

std::vector<Filling> someFillings(const OpenEquation& equation, std::size_t most) {
  std::vector<Filling> fillings;
  collectFillings(equation, fillings, most);
  return fillings;
}

}  // namespace alphametic
