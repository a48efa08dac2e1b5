#include <algorithm>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// Neighbouring columns read as one sum, which even the most favourable digits may leave too large or too small.
class Bounds final : public EquationRule {
 public:
  explicit Bounds(ColumnSum run) : EquationRule(technique::bounds, std::move(run)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation equation = source().open(board);
    if (equation.unknowns.size() > mostUnknowns) return std::nullopt;
    std::stable_sort(equation.unknowns.begin(), equation.unknowns.end(),
                     [](const Unknown& a, const Unknown& b) { return std::abs(a.weight) > std::abs(b.weight); });
    for (const Push push : {Push::up, Push::down}) {
      if (!canReachBalance(equation, push)) return shortfall(board, std::move(equation), {push, std::nullopt, {}, {}});
    }
    for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
      for (const Push push : {Push::up, Push::down}) {
        Candidates struck = hopelessValues(equation, index, push);
        if (!struck.empty()) return shortfall(board, std::move(equation), {push, index, std::move(struck), {}});
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::size_t mostUnknowns = 18;

  /// From the least favourable end, the values with which the equation cannot reach balance.
  static Candidates hopelessValues(OpenEquation& equation, std::size_t index, Push push) {
    Unknown& unknown = equation.unknowns[index];
    const Candidates all = unknown.values;
    Candidates struck;
    for (Candidates left = all; !left.solved(); left = all - struck) {
      const int value = signOf(push) * unknown.weight > 0 ? left.min() : left.max();
      unknown.values = {value};
      if (canReachBalance(equation, push)) break;
      struck.insert(value);
    }
    unknown.values = all;
    return struck;
  }

  std::optional<Deduction> shortfall(const Board& board, OpenEquation equation,
                                     EquationReason::Shortfall argument) const {
    OpenEquation onTrial = equation;
    if (argument.unknown) onTrial.unknowns[*argument.unknown].values = argument.struck;
    auto best = extremeOf(onTrial, argument.push);
    if (!best) return std::nullopt;
    argument.best = std::move(*best);
    if (!argument.unknown) return contradiction(reasonFor(std::move(equation), std::move(argument)));
    const Values struck{equation.unknowns[*argument.unknown].variable, argument.struck};
    return conclude(board, {struck}, reasonFor(std::move(equation), std::move(argument)));
  }
};

}  // namespace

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

}  // namespace alphametic
