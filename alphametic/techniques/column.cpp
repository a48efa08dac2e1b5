#include <algorithm>

#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/rule_sets.hpp"

namespace alphametic {
namespace {

/// The third classic rule: a value stays only if some legal filling of the column has it.
class ColumnFillings final : public EquationRule {
 public:
  explicit ColumnFillings(ColumnSum column) : EquationRule(technique::column, std::move(column)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const auto equation = openWithFreeDigits(board);
    if (!equation) return contradiction(reasonFor(source().open(board), EquationReason::Clash{}));
    // Leaving out a letter that cancels keeps the table short; it matters only for the digit that it takes.
    if (equation->hasIdle()) {
      if (auto found = tryOut(board, reasonFor(equation->withoutIdle(), {}))) return found;
    }
    return tryOut(board, reasonFor(*equation, {}));
  }

  bool narrow(const Board& board, Inquiry& /*inquiry*/, std::vector<Values>& removals) const override {
    auto equation = openWithFreeDigits(board);
    // Keeping many letters apart takes most of a wide column's time and seldom changes a plan, so they may repeat.
    constexpr int mostKeptApart = 5;
    if (equation && equation->digitCount() > mostKeptApart) {
      for (Unknown& unknown : equation->unknowns)
        unknown.role = unknown.isDistinct() ? Unknown::Role::blank : unknown.role;
    }
    return equation && narrowTo(board, *equation, removals);
  }

 private:
  std::optional<OpenEquation> openWithFreeDigits(const Board& board) const {
    const auto inUse = source().digitsInUse(board);
    if (!inUse) return std::nullopt;
    OpenEquation equation = source().open(board, true);
    for (Unknown& unknown : equation.unknowns) {
      if (unknown.isDistinct()) unknown.values = unknown.values - *inUse;
    }
    return equation;
  }
};

/// A common case of the column rule that has a name and a shorter argument.
class Pattern : public EquationRule {
 public:
  using EquationRule::EquationRule;
  std::optional<Technique> coveredBy() const final { return technique::column; }
};

/// A column whose shape makes a short table of it.
class ShortTable final : public Pattern {
 public:
  using Applies = bool (*)(const OpenEquation& withIdle);
  ShortTable(Technique technique, ColumnSum column, std::size_t mostFillings, Applies applies)
      : Pattern(technique, std::move(column)), mostFillings_(mostFillings), applies_(applies) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const OpenEquation withIdle = source().open(board, true);
    if (!applies_(withIdle)) return std::nullopt;
    OpenEquation equation = withIdle.withoutIdle();
    auto fillings = listFillings(equation, std::min(mostFillings_, listable(equation)));
    if (!fillings) return std::nullopt;
    return keepListed(board, reasonFor(std::move(equation), EquationReason::Table{std::move(*fillings)}));
  }

 private:
  std::size_t mostFillings_;
  Applies applies_;
};

class Parity final : public Pattern {
 public:
  explicit Parity(ColumnSum column) : Pattern(technique::parity, std::move(column)) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    OpenEquation equation = source().open(board);
    EquationReason::Parity parity{std::nullopt, equation.constant % 2 != 0};
    bool hasDoubledLetter = false;
    for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
      const bool even = equation.unknowns[index].weight % 2 == 0;
      if (!even && parity.unknown) return std::nullopt;
      if (!even) parity.unknown = index;
      hasDoubledLetter = hasDoubledLetter || (even && equation.unknowns[index].isDigit());
    }
    if (equation.product || !hasDoubledLetter || (!parity.unknown && !parity.odd)) return std::nullopt;
    if (!parity.unknown) return contradiction(reasonFor(std::move(equation), parity));
    Values struck{equation.unknowns[*parity.unknown].variable, {}};
    for (const int value : board[struck.variable]) {
      if ((value % 2 != 0) != parity.odd) struck.values.insert(value);
    }
    return conclude(board, {struck}, reasonFor(std::move(equation), parity));
  }
};

class Size final : public Pattern {
 public:
  explicit Size(ColumnSum column) : Pattern(technique::size, std::move(column)) {}

  bool heedsOtherTechniques() const override { return true; }

  std::optional<Deduction> examine(const Board& board, Inquiry& inquiry) const override {
    OpenEquation equation = source().open(board);
    if (equation.product) return std::nullopt;
    EquationReason::Room up{Push::up, equation.constant};
    EquationReason::Room down{Push::down, -equation.constant};
    for (const Unknown& unknown : equation.unknowns) {
      up.spare += unknown.most();
      down.spare -= unknown.least();
    }
    const EquationReason::Room room = up.spare <= down.spare ? up : down;
    if (room.spare < 0) return contradiction(reasonFor(std::move(equation), room));

    std::vector<Values> removals;
    for (const Unknown& unknown : equation.unknowns) {
      Values struck{unknown.variable, {}};
      for (const int value : unknown.values) {
        const std::int64_t cost =
            room.push == Push::up ? unknown.most() - unknown.weight * value : unknown.weight * value - unknown.least();
        if (cost > room.spare) struck.values.insert(value);
      }
      if (!struck.values.empty() && removals.size() < mostNamed) removals.push_back(std::move(struck));
    }
    if (removals.empty() || (inquiry.techniques.contains(technique::column) && tinyTableSaysMore(equation, removals)))
      return std::nullopt;
    return conclude(board, std::move(removals), reasonFor(std::move(equation), room));
  }

 private:
  static constexpr std::size_t mostNamed = 5;

  /// One or two fillings are as easy to see as a size, and save the steps that would follow this one.
  static bool tinyTableSaysMore(const OpenEquation& equation, const std::vector<Values>& removals) {
    const auto fillings = equation.unknowns.size() <= mostNamed ? listFillings(equation, 2) : std::nullopt;
    if (!fillings) return false;
    int struckByTable = 0;
    for (std::size_t index = 0; index < equation.unknowns.size(); ++index) {
      struckByTable += equation.unknowns[index].values.size() - valuesIn(*fillings, index).size();
    }
    for (const Values& struck : removals) struckByTable -= struck.values.size();
    return struckByTable > 0;
  }
};

/// Nothing is added here: the result's digit is the carry.
bool isOnlyACarry(const Structure& structure, const Column& column) {
  return structure.blocks[column.block].kind != Block::Kind::mixed && column.carryIn && !column.carryOut &&
         column.left.size() == 1 && column.right.size() == 1 && column.right.front().variable;
}

}  // namespace

void addColumnRules(const Structure& structure, Rulebook& rules) {
  // From the left, where people start: the leading columns say the most.
  for (std::size_t index = structure.columns.size(); index-- > 0;) {
    const Column& column = structure.columns[index];
    const ColumnSum sum(structure, {{index, 1}});
    if (isOnlyACarry(structure, column)) {
      rules.add<ShortTable>(technique::leadingCarry, sum, mostListed, [](const OpenEquation&) { return true; });
    }
    rules.add<ShortTable>(technique::workOut, sum, 1,
                          [](const OpenEquation& e) { return e.digitCount() <= 1 && !e.hasIdle(); });
    if (structure.blocks[column.block].kind != Block::Kind::product) {
      if (sum.open(rules.start(), true).hasIdle()) {
        rules.add<ShortTable>(technique::sameLetter, sum, mostListed,
                              [](const OpenEquation& e) { return e.hasIdle(); });
      }
    } else if (column.number == 1) {
      rules.add<ShortTable>(technique::lastDigits, sum, mostListed, [](const OpenEquation&) { return true; });
    }
    rules.add<Parity>(sum);
    rules.add<Size>(sum);
    rules.add<ColumnFillings>(sum);
  }
}

}  // namespace alphametic
