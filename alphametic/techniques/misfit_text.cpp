#include "alphametic/techniques/misfit_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

using Totals = std::set<std::int64_t>;

/// An equation split into the letters that have to make a total, and the rest, which says what the total may be.
class Demand {
 public:
  Demand(const EquationText& text, const OpenEquation& equation, std::optional<std::size_t> onTrial) : text_(text) {
    std::vector<Unknown> carries;
    for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
      const Unknown& unknown = equation.unknowns[index];
      if (index != onTrial) (unknown.isDigit() ? makers_.unknowns : carries).push_back(unknown);
    }
    auto& makers = makers_.unknowns;
    if (std::none_of(makers.begin(), makers.end(), [](const Unknown& u) { return u.weight != 0; })) {
      makers.insert(makers.end(), carries.begin(), carries.end());
      carries.clear();
    }
    const auto isPositive = [](const Unknown& unknown) { return unknown.weight > 0; };
    sign_ = std::any_of(makers.begin(), makers.end(), isPositive) ? 1 : -1;
    for (Unknown& maker : makers) maker.weight *= sign_;
    hasMakers_ = std::any_of(makers.begin(), makers.end(), isPositive);
    rests_ = {-equation.constant};
    for (const Unknown& carry : carries) {
      Totals wider;
      for (const std::int64_t rest : rests_) {
        for (const int value : carry.values) wider.insert(rest - carry.weight * value);
      }
      rests_ = std::move(wider);
    }
  }

  bool hasMakers() const { return hasMakers_; }
  std::string makersText() const { return text_.signedSum(makers_.unknowns); }

  /// What the letters must make when the unknown on trial adds `share` to the left side.
  Totals totals(std::int64_t share) const {
    Totals all;
    for (const std::int64_t rest : rests_) all.insert(sign_ * (rest - share));
    return all;
  }

  /// Whether the letters can make one of the totals, apart from the digit on trial.
  bool canMake(const Totals& totals, bool allowRepeats) const {
    OpenEquation trial = makers_;
    if (allowRepeats) {
      for (Unknown& maker : trial.unknowns) maker.role = Unknown::Role::blank;
    }
    const Totals near = within(totals);
    return std::any_of(near.begin(), near.end(), [&](std::int64_t total) {
      trial.constant = -total;
      return supportedValues(trial).has_value();
    });
  }

  /// The totals in words. Of many, those beyond the letters' reach are only summed up.
  std::optional<std::string> totalsText(const Totals& totals) const {
    constexpr std::size_t alwaysNamed = 4;
    const auto [least, most] = reach();
    std::vector<std::string> items;
    Candidates named;
    for (const std::int64_t total : totals.size() <= alwaysNamed ? totals : within(totals))
      named.insert(static_cast<int>(total));
    if (totals.size() > alwaysNamed && *totals.begin() < least)
      items.push_back("at most " + numberText(*std::prev(totals.lower_bound(least))));
    if (!named.empty()) items.push_back(valuesText(named));
    if (totals.size() > alwaysNamed && *totals.rbegin() > most)
      items.push_back("at least " + numberText(*totals.upper_bound(most)));
    std::string text = fmt::format("{}", fmt::join(items, ", or "));
    constexpr std::size_t longest = 70;
    if (text.size() > longest) return std::nullopt;
    return text;
  }

  /// "A + B = 18, but A + B is at most 17", for totals that the letters cannot make.
  std::optional<std::string> refusal(const Totals& totals) const {
    const std::string makers = makersText();
    const std::string subject = makers.size() > 16 ? "that" : makers;
    const auto lowest = extremeOf(makers_, Push::down);
    const auto highest = extremeOf(makers_, Push::up);
    if (highest && *totals.begin() > highest->value) {
      return fmt::format("{} to be {}{}, but {} is at most {}", makers, totals.size() > 1 ? "at least " : "",
                         numberText(*totals.begin()), subject, numberText(highest->value) + witness(*highest));
    }
    if (lowest && *totals.rbegin() < lowest->value) {
      return fmt::format("{} to be {}{}, but {} is at least {}", makers, totals.size() > 1 ? "at most " : "",
                         numberText(*totals.rbegin()), subject, numberText(lowest->value) + witness(*lowest));
    }
    const auto list = totalsText(totals);
    if (!list) return std::nullopt;
    return fmt::format("{} to be {}, {}", makers, *list, obstacle(totals));
  }

 private:
  /// " (with N = 7 and R = 8)", when a few letters cannot all have their best digit.
  std::string witness(const Extreme& extreme) const {
    const auto [least, most] = reach();
    if (extreme.value == least || extreme.value == most || extreme.digits.size() > 3) return {};
    return fmt::format(" (with {}, as they differ)", fillingsText(text_.names(makers_), {extreme.digits}));
  }

  std::pair<std::int64_t, std::int64_t> reach() const {
    std::pair<std::int64_t, std::int64_t> range{0, 0};
    for (const Unknown& maker : makers_.unknowns) range = {range.first + maker.least(), range.second + maker.most()};
    return range;
  }

  Totals within(const Totals& totals) const {
    const auto [least, most] = reach();
    return {totals.lower_bound(least), totals.upper_bound(most)};
  }

  std::string obstacle(const Totals& totals) const {
    if (canMake(totals, true)) return "which cannot be done without using a digit twice";
    const auto& makers = makers_.unknowns;
    if (makers.size() > 3) return "which the candidates cannot make";
    std::vector<std::string> ranges;
    ranges.reserve(makers.size());
    for (const Unknown& maker : makers) ranges.push_back(narrowingText(text_.name(maker), maker.values, maker.values));
    return makers.size() == 1 ? "but " + ranges.front()
                              : fmt::format("which cannot happen while {}", fmt::join(ranges, " and "));
  }

  const EquationText& text_;
  OpenEquation makers_;
  bool hasMakers_ = false;
  int sign_ = 1;
  Totals rests_;
};

bool canBeSplit(const OpenEquation& equation) {
  return !equation.product && std::none_of(equation.unknowns.begin(), equation.unknowns.end(),
                                           [](const Unknown& u) { return u.values.empty(); });
}

}  // namespace

std::optional<std::string> whyNothingFits(const EquationText& text, const OpenEquation& equation) {
  if (!canBeSplit(equation)) return std::nullopt;
  const Demand demand(text, equation, std::nullopt);
  const auto refusal = demand.hasMakers() ? demand.refusal(demand.totals(0)) : std::nullopt;
  if (!refusal) return std::nullopt;
  return "that needs " + *refusal;
}

std::optional<std::string> whyValuesFail(const EquationText& text, const OpenEquation& equation,
                                         const EquationReason::Misfit& misfit) {
  if (!canBeSplit(equation)) return std::nullopt;
  const Unknown& onTrial = equation.unknowns[misfit.unknown];
  const Demand demand(text, equation, misfit.unknown);
  if (!demand.hasMakers()) return std::nullopt;
  const std::string name = text.name(onTrial);

  Totals all;
  for (const int value : misfit.struck) all.merge(demand.totals(onTrial.weight * value));
  if (!demand.canMake(all, false)) {
    if (const auto refusal = demand.refusal(all))
      return fmt::format("{} = {} would need {}", name, valuesText(misfit.struck), *refusal);
  }
  // The values fail for different reasons, or because the letters would need the very digit on trial.
  std::vector<std::string> needs;
  bool repeats = false;
  for (const int value : misfit.struck) {
    const Totals totals = demand.totals(onTrial.weight * value);
    const auto list = demand.totalsText(totals);
    if (!list) return std::nullopt;
    repeats = repeats || demand.canMake(totals, true);
    needs.push_back(fmt::format("{} = {} would need {}{}", name, numberText(value),
                                needs.empty() ? demand.makersText() + " to be " : "", *list));
  }
  return fmt::format("{}, which the candidates cannot make{}", fmt::join(needs, ", and "),
                     repeats ? " without using a digit twice" : "");
}

}  // namespace alphametic
