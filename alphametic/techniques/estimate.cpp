#include "alphametic/techniques/estimate.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "alphametic/puzzle/interval.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/techniques/block_rule.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/text/equations.hpp"
#include "alphametic/text/numbers.hpp"

namespace alphametic {
namespace {

/// With a variable, if any, at its struck values, the two sides of a block lie apart.
struct EstimateReason {
  std::size_t block = 0;
  std::optional<Values> struck;
  Interval left;
  Interval right;
};

/// The least and the most that each side can be must overlap.
class Estimate final : public BlockRule {
 public:
  using BlockRule::BlockRule;

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    IntervalEvaluator evaluator(structure().puzzle);
    const auto estimate = [&](std::optional<Values> onTrial) {
      return estimateOn(board, std::move(onTrial), evaluator);
    };
    const auto fails = [](const EstimateReason& reason) { return !reason.left.meets(reason.right); };
    if (const auto whole = estimate(std::nullopt); fails(whole)) return contradiction(whole);

    for (const Variable variable : firstOpenOfEachWord(board)) {
      for (const bool fromBelow : {true, false}) {
        std::optional<EstimateReason> best;
        Candidates struck;
        for (Candidates left = board[variable]; !left.solved() && !inquiry.stop.stop_requested();
             left = left - struck) {
          struck.insert(fromBelow ? left.min() : left.max());
          EstimateReason wider = estimate(Values{variable, struck});
          if (!fails(wider)) break;
          best = std::move(wider);
        }
        if (best && best->struck) return conclude(board, {*best->struck}, *best);
      }
    }
    return std::nullopt;
  }

  EstimateReason estimateOn(const Board& board, std::optional<Values> onTrial, IntervalEvaluator& evaluator) const {
    const auto digitsOf = [&](int unknown) {
      const Variable variable = structure().unknowns[unknown];
      return (onTrial && onTrial->variable == variable ? onTrial->values : board[variable]).bits();
    };
    const Interval left = evaluator.bound(block().equality.left, digitsOf);
    const Interval right = evaluator.bound(block().equality.right, digitsOf);
    return {blockIndex(), std::move(onTrial), left, right};
  }

 private:
  /// Later places hardly change a number's size.
  std::vector<Variable> firstOpenOfEachWord(const Board& board) const {
    std::vector<Variable> variables;
    for (const Expression* side : {&block().equality.left, &block().equality.right}) {
      for (const Node& node : *side) {
        const auto open = std::find_if(node.word.begin(), node.word.end(), [&](Cell cell) {
          return !cell.isDigit() && !board[structure().variableOf(cell)].solved();
        });
        if (open == node.word.end()) continue;
        const Variable variable = structure().variableOf(*open);
        if (std::find(variables.begin(), variables.end(), variable) == variables.end()) variables.push_back(variable);
      }
    }
    return variables;
  }
};

/// A bound as a whole number in the puzzle's base, or rounded the safe way where it is huge or a fraction.
Text boundText(long double value, bool isUpper, int base) {
  constexpr long double longestWhole = 1e18L;
  if (std::abs(value) < longestWhole && value == std::floor(value)) {
    return figuresText(base, static_cast<std::int64_t>(value)).plain();
  }
  if (!std::isfinite(value)) return "any size";
  const auto power = static_cast<int>(std::floor(std::log10(std::abs(value))));
  const long double unit = std::pow(10.0L, power - 5);
  constexpr long double slack = 1e-7L;  // So that 2.5000000001 reads as 2.5.
  const long double figures = isUpper ? std::ceil(value / unit - slack) : std::floor(value / unit + slack);
  const bool isPlain = power >= -4 && power < 6;
  const Text number =
      say(isPlain ? "{figures}" : "${figures} × 10^{power}$",
          {{"figures", typeset(fmt::format("{:.6g}", isPlain ? figures * unit : figures / 1e5L))}, {"power", power}});
  return say(base == 10 ? "{number}" : "{number} in decimal", {{"number", number}});
}

void addEstimates(const Structure& structure, Rulebook& rules) {
  for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
    if (structure.blocks[index].kind == Block::Kind::other) rules.add<Estimate>(technique::estimate, structure, index);
  }
}

}  // namespace

void tellEstimate(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& rule = static_cast<const Estimate&>(*deduction.source);
  const Text facts = factsText(scene, step.removed);
  IntervalEvaluator evaluator(scene.structure.puzzle);
  const auto estimateOn = [&](const Board& board) {
    return rule.estimateOn(board, deniedBy(facts, step.removed, board), evaluator);
  };
  // The bounds are those that follow from the premises alone.
  const Premises premises = premisesFor(scene, rule.watched(), {}, [&](const Board& board) {
    const EstimateReason wider = estimateOn(board);
    return !wider.left.meets(wider.right);
  });
  const EstimateReason reason = estimateOn(premises.board);
  const Equality& equality = scene.structure.blocks[reason.block].equality;
  const auto half = [&](const Expression& side, Interval range, bool isSmaller, std::string_view fallback) {
    const Text bound = boundText(isSmaller ? range.high : range.low, isSmaller, scene.structure.base());
    const char* pattern = isSmaller ? "{side} is at most {bound}" : "{side} is at least {bound}";
    if (range.low == range.high) pattern = side.size() == 1 ? "it must be {bound}" : "{side} is {bound}";
    return say(pattern, {{"side", sideText(side, asKnown(scene), fallback)}, {"bound", bound}});
  };
  const bool leftIsSmaller = reason.left.high < reason.right.low;
  std::pair halves{half(equality.left, reason.left, leftIsSmaller, "the left side"),
                   half(equality.right, reason.right, !leftIsSmaller, "the right side")};
  if (equality.left.size() == 1) std::swap(halves.first, halves.second);
  const Text miss = say(reason.struck ? "if {case}, {work}, but {result}" : "{work}, but *{result}*",
                        {{"case", reason.struck ? caseText(scene.on(premises.board), *reason.struck) : ""},
                         {"work", halves.first},
                         {"result", halves.second}});
  const bool recalls = reason.struck && !premises.areTooMany && !premises.empty();
  const char* pattern =
      recalls ? "{premises}. {Miss}. So *{facts}*." : (reason.struck ? "{miss}. So *{facts}*." : "{miss}.");
  tellInBlock(scene, reason.block,
              say(pattern, {{"premises", premisesText(scene, premises.limits)},
                            {"miss", recalls ? miss : since(scene, premises, miss)},
                            {"facts", facts}}),
              step);
}

void addEstimatesOfProducts(const Structure& structure, Rulebook& rules) {
  for (std::size_t index = 0; index < structure.blocks.size(); ++index) {
    const Block& block = structure.blocks[index];
    if ((block.kind == Block::Kind::product || block.isPartOfProduct) &&
        std::ranges::count(structure.numberEquations, index, &NumberEquation::block) == 0)
      rules.add<Estimate>(technique::productLength, structure, index);
  }
}

const TechniqueInfo technique::estimateEntry{
    .technique = estimate,
    .id = "estimate",
    .name = "Estimate",
    .role = Role::idea,
    .grade = 2,
    .effort = 2.6,
    .summary = "Work out the least and the most that each side can be. A digit that keeps them apart goes.",
    .example = "AB^3 = CDEB",
    .addRules = addEstimates,
    .narrate = tellEstimate};

}  // namespace alphametic
