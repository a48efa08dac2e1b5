// Trying whole numbers: the few that fit a row, in a sentence or as the cells of a table.

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/techniques/number_rule.hpp"
#include "alphametic/techniques/premises.hpp"
#include "alphametic/techniques/tries.hpp"
#include "alphametic/techniques/tuning.hpp"
#include "alphametic/text/equations.hpp"

namespace alphametic {
namespace {

/// The ways to make one equation of numbers true.
class RowWays final : public NumberRule, public TriedRule {
 public:
  using NumberRule::NumberRule;

  std::vector<Offer> offers(const Board& board, Inquiry& /*inquiry*/) const override {
    const auto ways = waysOn(board, tuning::mostWaysSaid);
    auto step = ways ? keepWays(board, *ways, {}) : std::nullopt;
    return step ? std::vector<Offer>{{std::move(*step), effortOf(*ways)}} : std::vector<Offer>{};
  }

  bool fills(Variable variable) const override { return structure().isShown(variable); }

  bool listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const override {
    const auto found =
        waysOf(structure(), equation(), board, {ways.variables, most, tuning::mostHiddenTries, {}, taken});
    ways.tries = found ? found->tries : tuning::mostHiddenTries;
    for (std::size_t at = 0; found && at < found->fillings.size(); ++at) ways.add(found->fillings[at]);
    return found.has_value();
  }

  Place place() const override {
    return {
        .block = equation().block, .kind = equation().isOfFigure ? "figure" : "numbers", .numbers = equation().numbers};
  }

  Text heading() const override {
    const std::string& block = structure().blocks[equation().block].name;
    return {block.empty() || equation().isOfFigure ? "the whole" : block, Span::Mark::column};
  }

  Text opening(const Scene& scene) const override {
    return say("{Equation}. Try each way.", {{"equation", numberEquationText(scene, equation())}});
  }

  Text wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const override {
    return workedText(structure(), equation(), knownValues(filledWith(scene.board, open, way)));
  }

  Text deadEndText(const Scene& scene, const std::vector<Variable>& /*open*/) const override {
    std::vector<std::int64_t> values = knownValues(scene.board);
    const std::size_t result = values.size() - 1;
    if (std::any_of(values.begin(), values.end() - 1, [](std::int64_t value) { return value < 0; }))
      return say("no digits left make {equation}", {{"equation", shapesText(scene, equation())}});
    std::vector<Range> ranges;
    ranges.reserve(values.size());
    for (const std::int64_t value : values) ranges.push_back({value, value});
    const bool isKnown = std::exchange(values[result], boundFor(equation(), result, ranges).low) >= 0;
    return say(isKnown ? "{worked}, not {shape}" : "{worked} does not fit {shape}",
               {{"worked", workedText(structure(), equation(), values)}, {"shape", shapeText(scene, number(result))}});
  }

 private:
  /// Negative for one that is open.
  std::vector<std::int64_t> knownValues(const Board& board) const {
    const NumberBoard numbers(structure(), board);
    std::vector<std::int64_t> values;
    for (std::size_t at = 0; at < equation().numbers.size(); ++at) values.push_back(numbers.valueOf(number(at)));
    return values;
  }
};

/// The values that one number has left, which tie its digits together.
class NumberValues final : public framework::Constraint, public TriedRule {
 public:
  NumberValues(const Structure& structure, std::size_t index)
      : Constraint(technique::multiples, variablesOf(structure, {index})), structure_(structure), index_(index) {}

  const Number& number() const { return structure_.numbers[index_]; }

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const Variable own = watched().back();
    framework::Ways ways{watched()};
    ways.variables.pop_back();
    if (board[own] == structure_.start[own] || !listWays(board, 0, tuning::mostWaysSaid, ways)) return std::nullopt;
    if (ways.count == 0) return contradiction();
    std::vector<Values> removals;
    for (const Variable unknown : ways.variables) removals.push_back({unknown, board[unknown]});
    for (std::size_t at = 0; at < ways.values.size(); ++at) {
      Candidates& gone = removals[at % removals.size()].values;
      gone = gone - Candidates{ways.values[at]};
    }
    return conclude(board, std::move(removals));
  }

  bool fills(Variable variable) const override { return structure_.isShown(variable); }

  bool listWays(const Board& board, std::uint64_t taken, std::size_t most, framework::Ways& ways) const override {
    NumberBoard numbers(structure_, board, taken);
    Filling way(ways.variables.size());
    return numbers.forEach(number(), {}, [&](std::int64_t /*value*/) {
      std::ranges::transform(ways.variables, way.begin(), [&](Variable unknown) { return numbers.digitOf(unknown); });
      ways.add(way);
      return ways.count <= most;
    });
  }

  Place place() const override { return {.kind = "number", .numbers = {index_}}; }
  Text heading() const override { return numberName({structure_, structure_.start}, number()); }

  Text opening(const Scene& scene) const override {
    const Range range = NumberBoard(structure_, scene.board).rangeOf(number());
    return say("{Range}. Try each value that {left} allow.",
               {{"range", rangeText(scene, number(), range, Claim::Kind::premise)},
                {"left", candidatesText("its candidates")}});
  }

  Text wayText(const Scene& scene, const std::vector<Variable>& open, const Filling& way) const override {
    return shapeText(scene.on(filledWith(scene.board, open, way)), number());
  }

  Text deadEndText(const Scene& scene, const std::vector<Variable>& open) const override {
    return say(open.empty() ? "it is not {shape}" : "no digits left make it {shape}",
               {{"shape", shapeText(scene, number())}});
  }

 private:
  const Structure& structure_;
  std::size_t index_;
};

void addMultiples(const Structure& structure, Rulebook& rules) {
  if (structure.isLargeSkeleton()) return;
  for (const NumberEquation& equation : structure.numberEquations)
    rules.add<RowWays>(technique::multiples, structure, equation);
  for (std::size_t index = 0; index < structure.numbers.size(); ++index) {
    if (structure.numbers[index].variable && structure.numbers[index].scale == 1)
      rules.add<NumberValues>(structure, index);
  }
}

void tellValuesLeft(const Scene& scene, const NumberValues& rule, Step& step) {
  step.numbers = rule.place().numbers;
  const Variable own = rule.watched().back();
  std::vector<Text> values;
  for (const std::int64_t value :
       NumberBoard(scene.structure, scene.board).valuesOf(rule.number(), tuning::mostWaysSaid))
    values.push_back(figuresText(scene.structure.base(), value));
  const Text letters = solvedLettersText(scene, step);
  const char* pattern = letters.empty() ? "{Earlier}. {Left} allow only *{values}*."
                                        : "{Earlier}. {Left} allow only {values}, so *{letters}*.";
  step.text = say(step.contradiction ? "{Earlier}, but *{left} cannot make that*." : pattern,
                  {{"earlier", premisesText(scene, {{own, scene.board[own]}})},
                   {"left", candidatesText()},
                   {"values", listOf(values, "or")},
                   {"letters", letters}});
}

void tellMultiples(const Scene& scene, const Deduction& deduction, Step& step) {
  if (const auto* values = dynamic_cast<const NumberValues*>(deduction.source))
    return tellValuesLeft(scene, *values, step);
  const NumberRule& rule = numberRuleBehind(deduction, step);
  step.text = say("{Equation}.", {{"equation", numberEquationText(scene, rule.equation())}})
                  .then(onlyTheseWays(scene, rule, {}, step));
}

}  // namespace

const TechniqueInfo technique::multiplesEntry{.technique = multiples,
                                              .id = "multiples",
                                              .name = "Try whole numbers",
                                              .role = Role::idea,
                                              .grade = 2,
                                              .effort = 2.2,
                                              .summary =
                                                  "Go through the few numbers that have the right size and the right "
                                                  "last digit, and keep those that fit the row.",
                                              .example = "SEA * 7 = RAY",
                                              .addRules = addMultiples,
                                              .narrate = tellMultiples,
                                              .isLuxury = true,
                                              .statesPremises = true};

}  // namespace alphametic
