#include <algorithm>
#include <any>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// With the values on trial, if any, even the most favourable digits fall short of balance.
struct Shortfall {
  OpenEquation equation;
  std::optional<Values> onTrial;
  Extreme best;
};

/// Neighbouring columns read as one sum, which even the most favourable digits may leave too large or too small.
class Bounds final : public EquationRule {
 public:
  explicit Bounds(ColumnSum run) : EquationRule(technique::bounds, std::move(run)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation equation = source().open(board);
    const auto failure = firstFailure(equation);
    return failure ? shortfall(board, std::move(equation), failure->push, failure->onTrial) : std::nullopt;
  }

  bool narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const override {
    OpenEquation equation = source().open(board);
    const auto failure = firstFailure(equation);
    if (failure && failure->onTrial) removals.push_back(*failure->onTrial);
    return !failure || failure->onTrial;
  }

 private:
  static constexpr std::size_t mostUnknowns = 18;

  struct Failure {
    Push push;
    std::optional<Values> onTrial;
  };

  /// Puts the heaviest unknowns first, and looks at them in that order.
  static std::optional<Failure> firstFailure(OpenEquation& equation) {
    if (equation.unknowns.size() > mostUnknowns) return std::nullopt;
    std::stable_sort(equation.unknowns.begin(), equation.unknowns.end(),
                     [](const Unknown& a, const Unknown& b) { return std::abs(a.weight) > std::abs(b.weight); });
    std::array ways{std::pair(Push::up, Leeway(equation, Push::up)),
                    std::pair(Push::down, Leeway(equation, Push::down))};
    for (const auto& [push, leeway] : ways) {
      if (!leeway.reachesBalance()) return Failure{push, std::nullopt};
    }
    for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
      const Unknown& unknown = equation.unknowns[index];
      for (auto& [push, leeway] : ways) {
        // From the least favourable end, the values with which the equation cannot reach balance.
        const bool fromBelow = signOf(push) * unknown.weight > 0;
        Candidates struck;
        for (int value = fromBelow ? unknown.values.min() : unknown.values.max();; value += fromBelow ? 1 : -1) {
          if (!unknown.values.contains(value)) continue;
          if (leeway.reachesBalanceWith(index, value)) break;
          struck.insert(value);
        }
        if (!struck.empty()) return Failure{push, Values{unknown.variable, std::move(struck)}};
      }
    }
    return std::nullopt;
  }

  std::optional<Deduction> shortfall(const Board& board, OpenEquation equation, Push push,
                                     const std::optional<Values>& onTrial) const {
    if (onTrial) equation.unknowns[equation.placeOf(onTrial->variable)].values = onTrial->values;
    auto best = extremeOf(equation, push);
    if (!best) return std::nullopt;
    Shortfall why{std::move(equation), onTrial, std::move(*best)};
    return onTrial ? conclude(board, {*onTrial}, std::move(why)) : contradiction(std::move(why));
  }
};

void tellBounds(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto& shortfall = std::any_cast<const Shortfall&>(deduction.reason);
  const auto& equation = shortfall.equation;
  const auto& onTrial = shortfall.onTrial;
  const auto& best = shortfall.best;
  const Scene naming{scene.structure, scene.board, {}, true};
  step.subjects = equation.variables();
  const Text sum = collectedText(naming, equation);
  const Text digits = fillingText(naming, step.subjects, best.digits);
  const auto told = [&](std::string_view opening, std::string_view helpful) {
    return say(
        onTrial ? "{opening}. If {case}, {helpful} miss by {gap}, so *{facts}*."
                : "{opening}. But *{helpful} miss by {gap}*.",
        {{"opening", say(opening, {{"columns", columnsName(scene.structure, step.columns)}, {"sum", sum}})},
         {"case", onTrial ? caseText(naming, *onTrial) : ""},
         {"helpful", say(helpful, {{"digits", digits}, {"helpful", candidatesText("the most helpful candidates")}})},
         {"gap", std::abs(best.value)},
         {"facts", factsText(naming, step.removed)}});
  };
  step.text = firstThatFits({told("Read as one sum, {columns} say {sum}", "even {helpful} ({digits})"),
                             told("Read as one sum, {columns} say {sum}", "even {helpful}"),
                             told("Read {columns} as one sum", "even {helpful}")});
}

void addBounds(const Structure& structure, Rulebook& rules) {
  constexpr std::size_t longestRun = 5;       // Longer ones have numbers too large to check by hand,
  constexpr std::size_t longestInnerRun = 3;  // and away from the left end they rarely say anything.
  for (std::size_t length = 2; length <= longestRun; ++length) {
    for (const Block& block : structure.blocks) {
      if (block.kind == Block::Kind::product) continue;
      for (std::size_t end = block.columnCount;
           end >= length && (end == block.columnCount || length <= longestInnerRun); --end) {
        std::vector<ColumnSum::Part> parts;
        std::int64_t placeValue = 1;
        for (std::size_t column = end - length; column < end; ++column, placeValue *= structure.base()) {
          parts.insert(parts.begin(), {block.firstColumn + column, placeValue});
        }
        rules.add<Bounds>(ColumnSum(structure, std::move(parts)));
      }
    }
  }
}

}  // namespace

const TechniqueInfo technique::boundsEntry{.technique = bounds,
                                           .id = "bounds",
                                           .name = "Bounds on the sum",
                                           .role = Role::algebra,
                                           .grade = 3,
                                           .effort = 8,
                                           .summary =
                                               "Read several neighbouring columns as one sum. If even the most "
                                               "favourable digits leave one side too small, the "
                                               "digit on trial goes.",
                                           .example = "CEDAR + SPADE = ACORN",
                                           .addRules = addBounds,
                                           .narrate = tellBounds,
                                           .isLuxury = true};

}  // namespace alphametic
