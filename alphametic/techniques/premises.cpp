#include "alphametic/techniques/premises.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace alphametic {

Candidates unsaidValuesOf(const Structure& structure, const Unknown& carry) {
  // The carries of a mixed sum have names, and may be negative.
  if (structure.blockOf(structure.columnEnteredBy(carry.variable)).kind == Block::Kind::mixed) return carry.values;
  return carry.values | Candidates::range(0, static_cast<int>(structure.largestOf(carry.variable)));
}

std::vector<Values> loosen(OpenEquation& impossible, const std::function<Candidates(const Unknown&)>& assumed) {
  const auto hasNoValue = [](const Unknown& unknown) { return unknown.values.empty(); };
  std::vector<Values> needed;
  for (Unknown& unknown : impossible.unknowns) {
    const Candidates own = std::exchange(unknown.values, assumed(unknown));
    if (own == unknown.values || std::ranges::any_of(impossible.unknowns, hasNoValue) || !supportedValues(impossible))
      continue;
    unknown.values = own;
    needed.push_back({unknown.variable, own});
  }
  return needed;
}

std::vector<Filling> trueInAnyOrder(const OpenEquation& equation, std::vector<Filling> fillings) {
  const auto areAddedAlike = [&](std::size_t one, std::size_t other) {
    const Unknown& first = equation.unknowns[one];
    const Unknown& second = equation.unknowns[other];
    return !equation.product && first.isDigit() == second.isDigit() && first.weight == second.weight;
  };
  // Every order is a few swaps away, so a gap spreads to all orders of its digits.
  for (std::size_t dropped = 1; dropped > 0;) {
    const std::set<Filling> kept(fillings.begin(), fillings.end());
    dropped = std::erase_if(fillings, [&](const Filling& filling) {
      for (std::size_t one = 0; one < filling.size(); ++one) {
        for (std::size_t other = 0; other < one; ++other) {
          Filling swapped = filling;
          std::swap(swapped[one], swapped[other]);
          if (areAddedAlike(one, other) && !kept.contains(swapped)) return true;
        }
      }
      return false;
    });
  }
  return fillings;
}

}  // namespace alphametic
