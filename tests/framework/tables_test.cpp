#include "framework/tables.hpp"

#include "tests/support/catch.hpp"

namespace framework {
namespace {

/// first + second = total.
class PairSum final : public Constraint, public Triable {
 public:
  PairSum(Variable first, Variable second, int total) : Constraint(Technique{0}, {first, second}), total_(total) {}

  std::optional<Deduction> examine(const Board& /*board*/, Inquiry& /*inquiry*/) const override { return std::nullopt; }

  bool listWays(const Board& board, std::uint64_t /*taken*/, std::size_t most, Ways& ways) const override {
    for (const int first : board[watched()[0]]) {
      if (!board[watched()[1]].contains(total_ - first)) continue;
      std::vector<int> way;
      for (const Variable open : ways.variables) way.push_back(open == watched()[0] ? first : total_ - first);
      ways.add(way);
    }
    return ways.count <= most;
  }

 private:
  int total_;
};

/// A + B = 3, B + C = 5 and A + C = `last`, each from 0 to 5.
std::optional<Deduction> tableOfThreeSums(Rulebook& rules, int last) {
  std::vector<Variable> all(3);
  for (Variable& variable : all) variable = rules.addVariable(Candidates::range(0, 5));
  rules.add<PairSum>(all[0], all[1], 3);
  rules.add<PairSum>(all[1], all[2], 5);
  rules.add<PairSum>(all[0], all[2], last);
  const auto& whatIf = rules.add<WhatIf>(Technique{1}, rules, WhatIf::Options{});
  return TablePlanner(rules, whatIf, rules.start(), {.unknowns = all}, {}).plan(rules.start());
}

TEST_CASE("A table starts with the constraint that has the fewest ways, and keeps what survives") {
  Rulebook rules;
  const Deduction table = tableOfThreeSums(rules, 4).value_or(Deduction{});
  CHECK((table.source == &rules.constraint(0) && rowCount(table) == 4 && !table.contradiction));
  Board after = rules.start();
  after.remove(table.removals);
  for (const int index : {0, 1, 2}) CHECK(after[variableAt(index)] == Candidates{index + 1});
}

TEST_CASE("A table with no surviving row is a dead end") {
  Rulebook rules;
  const Deduction table = tableOfThreeSums(rules, 5).value_or(Deduction{});
  CHECK((table.contradiction && table.removals.empty()));
}

}  // namespace
}  // namespace framework
