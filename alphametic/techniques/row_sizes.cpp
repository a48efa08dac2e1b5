// How large the numbers of a product or a division can be.

#include "alphametic/techniques/row_sizes.hpp"

#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/techniques/estimate.hpp"
#include "alphametic/techniques/number_rule.hpp"
#include "alphametic/techniques/tuning.hpp"

namespace alphametic {
namespace {

struct SizeReason {
  std::size_t subject = 0;    ///< Among the equation's numbers.
  Range bound;                ///< An end that is not used is left open.
  std::vector<Range> ranges;  ///< Of each number, before the step. If one is empty, that is the subject.
};

/// The ranges of all but one number of an equation give that one's. If they are known, that is working it out.
class RowSize final : public NumberRule {
 public:
  using NumberRule::NumberRule;

  std::vector<Offer> offers(const Board& board, Inquiry& /*inquiry*/) const override {
    NumberBoard numbers(structure(), board);
    std::vector<Range> ranges;
    for (std::size_t at = 0; at < equation().numbers.size(); ++at) {
      if (ranges.emplace_back(numbers.rangeOf(number(at))).empty())
        return {{contradiction(SizeReason{at, {}, ranges})}};
    }
    std::vector<Offer> all;
    for (std::size_t at = ranges.size(); at-- > 0;) {
      const auto othersOpen = std::ranges::count(ranges, false, &Range::isOneValue) - (ranges[at].isOneValue() ? 0 : 1);
      if ((othersOpen == 0) != (technique() == technique::fillIn)) continue;
      const Range bound = boundFor(equation(), at, ranges);
      const Range own = ranges[at];
      const Range lower{bound.low > own.low ? bound.low : 0, INT64_MAX};
      const Range upper{0, bound.high < own.high ? bound.high : INT64_MAX};
      const bool isBoth = othersOpen == 0 || (bound.low > own.low && bound.high < own.high);
      if (bound.low <= own.low && bound.high >= own.high) continue;
      std::uint64_t name = 4 * at;
      for (const Range said : {othersOpen == 0 ? bound : lower.within(upper), lower, upper}) {
        if (++name % 4 > 1 && (!isBoth || othersOpen == 0)) break;
        const Range left = numbers.rangeOf(number(at), said);
        if (left.empty()) return {{contradiction(SizeReason{at, said, ranges})}};
        if (auto step = narrowing(board, {at, said, ranges}, left))
          all.push_back({std::move(*step),
                         (isBoth && name % 4 == 1 ? tuning::perFurtherLimit : 0) +
                             (equation().isOfFigure ? tuning::perLongProduct : 0),
                         0, name});
      }
    }
    return all;
  }

 private:
  std::optional<Deduction> narrowing(const Board& board, SizeReason why, Range left) const {
    std::vector<Values> removals = removalsOutside(structure(), board, number(why.subject), why.bound);
    const Range own = why.ranges[why.subject];
    const bool isSlight =
        static_cast<double>(left.high - left.low) > tuning::leastNarrowing * static_cast<double>(own.high - own.low);
    if (removals.empty() || (isSlight && !structure().isShown(removals.front().variable))) return std::nullopt;
    return conclude(board, std::move(removals), std::move(why));
  }
};

/// The ends of the others' ranges that a bound comes from.
Text limitsBehind(const Scene& scene, const NumberRule& rule, const SizeReason& why) {
  std::vector<Text> limits;
  const NumberEquation& equation = rule.equation();
  for (std::size_t at = 0; at < why.ranges.size(); ++at) {
    const auto first = std::ranges::find(equation.numbers, equation.numbers[at]) - equation.numbers.begin();
    const bool isRepeat =
        equation.isProduct() && at < 2 &&
        (first != static_cast<std::ptrdiff_t>(at) || (why.subject < 2 && equation.numbers[0] == equation.numbers[1]));
    if (at == why.subject || isRepeat || NumberBoard(scene.structure, scene.board).isKnown(rule.number(at))) continue;
    std::pair uses{why.bound.low > 0, why.bound.high != INT64_MAX};
    if (!risesWith(equation, why.subject, at)) std::swap(uses.first, uses.second);
    const Range used{uses.first ? why.ranges[at].low : 0, uses.second ? why.ranges[at].high : INT64_MAX};
    if (used.low > 0 || used.high != INT64_MAX)
      limits.push_back(
          rangeText(scene, rule.number(at), why.ranges[at].isOneValue() ? why.ranges[at] : used, Claim::Kind::premise));
  }
  return listOf(limits);
}

/// What the bound comes to for the number itself, if that is more than it says.
Text aftermathOf(const Scene& scene, const Number& number, const SizeReason& why, const Step& step) {
  NumberBoard numbers(scene.structure, scene.board);
  const Range own = why.ranges[why.subject];
  if (step.contradiction && (own.isOneValue() || why.bound.low > own.high || why.bound.high < own.low)) {
    const Range recalled = own.isOneValue() ? own : (why.bound.low > own.high ? Range{0, own.high} : Range{own.low});
    if (why.bound.empty() || numbers.isKnown(number)) return say("*That cannot be*.");
    return say("But *{own}*.", {{"own", rangeText(scene, number, recalled, Claim::Kind::premise)}});
  }
  if (step.contradiction)
    return say(why.bound.empty() ? "*That cannot be*." : "*{Left} cannot make that*.", {{"left", candidatesText()}});
  const Text letters = solvedLettersText(scene, step);
  if (why.bound.isOneValue()) return say(letters.empty() ? "" : "So *{letters}*.", {{"letters", letters}});
  const std::vector<std::int64_t> left = numbers.valuesOf(number, 3, why.bound);
  std::vector<Text> values;
  values.reserve(left.size());
  for (const std::int64_t value : left) values.push_back(figuresText(scene.structure.base(), value));
  const bool isNews = left.size() <= 3 && std::ssize(left) - 1 < why.bound.high - why.bound.low;
  if (!isNews && letters.empty()) return {};
  return say("That {leaves} *{rest}*.", {{"leaves", candidatesText(isNews ? "leaves only" : "leaves")},
                                         {"rest", isNews ? listOf(values, "or") : letters}});
}

void addRowSums(const Structure& structure, Rulebook& rules) { addRowSizes(technique::rowSizes, structure, rules); }

void addProductLengths(const Structure& structure, Rulebook& rules) {
  addRowSizes(technique::productLength, structure, rules);
  addEstimatesOfProducts(structure, rules);
}

}  // namespace

void addRowSizes(Technique technique, const Structure& structure, Rulebook& rules) {
  for (const NumberEquation& equation : structure.numberEquations) {
    if (technique == technique::fillIn || equation.isProduct() == (technique == technique::productLength))
      rules.add<RowSize>(technique, structure, equation);
  }
}

void tellRowSize(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto* why = std::any_cast<SizeReason>(&deduction.reason);
  if (why == nullptr) return tellEstimate(scene, deduction, step);
  const NumberRule& rule = numberRuleBehind(deduction, step);
  const Number& number = rule.number(why->subject);
  if (why->ranges.back().empty()) {
    step.text =
        say("*{Left} cannot make {number}*.", {{"left", candidatesText()}, {"number", shapedName(scene, number)}});
    return;
  }
  const Text limits = limitsBehind(scene, rule, *why);
  const Text aftermath = aftermathOf(scene, number, *why, step);
  Text found = rangeText(scene, number, why->bound, Claim::Kind::conclusion);
  if (NumberBoard(scene.structure, scene.board).isKnown(number))
    found = rangeText(scene, number, why->bound, Claim::Kind::conclusion, "would have to be");
  const Text told = say(step.contradiction ? "{found}" : "*{found}*", {{"found", found}});
  const auto withOpening = [&](const Text& opening) {
    return say(limits.empty() ? "{Opening}, so {told}." : "{Opening}. As {limits}, {told}.",
               {{"opening", opening}, {"limits", limits}, {"told", told}})
        .then(aftermath);
  };
  step.text = firstThatFits(
      {withOpening(numberEquationText(scene, rule.equation())), withOpening("look at the sizes of the rows")});
}

const TechniqueInfo technique::productLengthEntry{.technique = productLength,
                                                  .id = "product-length",
                                                  .name = "Size of a product",
                                                  .role = Role::idea,
                                                  .grade = 1,
                                                  .effort = 2.2,
                                                  .summary =
                                                      "A product must be as large as its row shows, and no larger. If "
                                                      "8 times a number has two digits, the number is at most 12.",
                                                  .example = "ABCD * 4 = DCBA",
                                                  .addRules = addProductLengths,
                                                  .narrate = tellRowSize,
                                                  .statesPremises = true};

const TechniqueInfo technique::rowSizesEntry{
    .technique = rowSizes,
    .id = "row-sizes",
    .name = "Sizes of the rows",
    .role = Role::idea,
    .grade = 3,
    .effort = 2.4,
    .summary = "Rows are added or taken away as whole numbers, so the sizes of the others limit each one.",
    .example = "???????? / ??? = ?7??? [????, ???, ???, ????, ???, ????, -, ????, 0]",
    .addRules = addRowSums,
    .narrate = tellRowSize,
    .statesPremises = true};

}  // namespace alphametic
