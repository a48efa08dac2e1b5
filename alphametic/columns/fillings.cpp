#include "alphametic/columns/fillings.hpp"

#include <algorithm>
#include <array>

#include "alphametic/columns/reachable_sums.hpp"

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

  bool collectSupport(std::vector<Candidates>& supported) {
    supported_ = &supported;
    return count_ == 0 ? target_ == 0 : support(0, target_, 0, true);
  }

  /// False if it had to stop before the end.
  bool collectFillings(std::vector<Filling>& fillings, std::size_t most) {
    Filling filling(count_);
    return list(0, target_, 0, filling, fillings, most);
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
    for (const int value : level.unknown->values) {
      const std::uint64_t digit = digitTakenBy(*level.unknown, value);
      if ((digit & used) != 0) continue;
      const bool isNews = (wanted && !found) || !supported.contains(value);
      if (!isNews && doneFrom_ <= depth + 1) continue;
      if (!support(depth + 1, rest - level.unknown->weight * value, used | digit, isNews)) continue;
      supported.insert(value);
      found = true;
    }
    while (doneFrom_ > 0 && (*supported_)[levels_[doneFrom_ - 1].index] == levels_[doneFrom_ - 1].unknown->values)
      --doneFrom_;
    return found;
  }

  bool list(std::size_t depth, std::int64_t rest, std::uint64_t used, Filling& filling, std::vector<Filling>& fillings,
            std::size_t most) {
    const Level& level = levels_[depth];
    if (rest < level.least || rest > level.most) return true;
    if (--nodesLeft_ < 0) return false;
    if (depth == count_) {
      if (fillings.size() == most) return false;
      fillings.push_back(filling);
      return true;
    }
    for (const int value : level.unknown->values) {
      const std::uint64_t digit = digitTakenBy(*level.unknown, value);
      filling[level.index] = value;
      if ((digit & used) == 0 &&
          !list(depth + 1, rest - level.unknown->weight * value, used | digit, filling, fillings, most)) {
        return false;
      }
    }
    return true;
  }

  std::size_t count_;
  std::int64_t target_;
  std::array<Level, mostWalked + 1> levels_;
  std::vector<Candidates>* supported_ = nullptr;
  std::size_t doneFrom_ = count_;  ///< Every value of the levels from here on has its filling.
  int nodesLeft_ = 20000;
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

bool hasEmptyUnknown(const OpenEquation& equation) {
  return std::any_of(equation.unknowns.begin(), equation.unknowns.end(), [](auto& u) { return u.values.empty(); });
}

bool isWorthWalking(const OpenEquation& equation) {
  if (equation.unknowns.size() <= 3) return true;
  double ways = 1;
  for (const Unknown& unknown : equation.unknowns) ways *= unknown.values.max() - unknown.values.min() + 1;
  const bool anyDistinct =
      std::any_of(equation.unknowns.begin(), equation.unknowns.end(), [](auto& u) { return u.isDistinct(); });
  return equation.unknowns.size() <= mostWalked && ways <= (anyDistinct ? 3e6 : 2e3);
}

bool collectFillings(const OpenEquation& equation, std::vector<Filling>& fillings, std::size_t most) {
  if (hasEmptyUnknown(equation)) return true;
  bool whole = equation.unknowns.size() <= mostWalked;
  forEachLinearCase(equation,
                    [&](const OpenEquation& linear) { whole = whole && Walk(linear).collectFillings(fillings, most); });
  std::sort(fillings.begin(), fillings.end());
  return whole;
}

}  // namespace

std::optional<std::vector<Candidates>> supportedValues(const OpenEquation& equation) {
  if (hasEmptyUnknown(equation)) return std::nullopt;
  std::vector<Candidates> supported(equation.unknowns.size());
  bool found = false;
  forEachLinearCase(equation, [&](const OpenEquation& linear) {
    found =
        (isWorthWalking(linear) ? Walk(linear).collectSupport(supported) : supportByReachableSums(linear, supported)) ||
        found;
  });
  if (!found) return std::nullopt;
  return supported;
}

std::optional<std::vector<Filling>> listFillings(const OpenEquation& equation, std::size_t most) {
  std::vector<Filling> fillings;
  if (!collectFillings(equation, fillings, most)) return std::nullopt;
  return fillings;
}

std::vector<Filling> someFillings(const OpenEquation& equation, std::size_t most) {
  std::vector<Filling> fillings;
  collectFillings(equation, fillings, most);
  return fillings;
}

}  // namespace alphametic
