#include <array>
#include <set>

#include "alphametic/base/random.hpp"
#include "alphametic/techniques/catalogue.hpp"
#include "framework/all_different.hpp"
#include "framework/engine.hpp"
#include "framework/proof.hpp"
#include "framework/what_if.hpp"
#include "tests/support/catch.hpp"

namespace framework {
namespace {

constexpr AllDifferentTechniques differing{Technique{0}, Technique{1}, Technique{2}};

/// Variables that must all differ.
struct Group {
  explicit Group(const std::vector<Candidates>& starts) {
    for (const Candidates& start : starts) cells.push_back(rules.addVariable(start));
    addAllDifferent(rules, cells, differing);
  }
  Rulebook rules;
  std::vector<Variable> cells;
  Inquiry inquiry{rules};
};

std::set<int> asSet(const Candidates& candidates) { return {candidates.begin(), candidates.end()}; }

TEST_CASE("Candidates behave as a set, also below 0 and above 63") {
  alphametic::Random random(1);
  for (int round = 0; round < 300; ++round) {
    std::array<Candidates, 2> sets;
    std::array<std::set<int>, 2> models;
    for (int count = 0; count < 12; ++count) {
      const int value = random.between(-5, 70);
      sets[count % 2].insert(value);
      models[count % 2].insert(value);
    }
    std::set<int> both;
    std::set<int> onlyFirst;
    for (const int value : models[0]) (models[1].contains(value) ? both : onlyFirst).insert(value);
    REQUIRE(std::equal(sets[0].begin(), sets[0].end(), models[0].begin(), models[0].end()));
    REQUIRE(std::pair(sets[0].min(), sets[0].max()) == std::pair(*models[0].begin(), *models[0].rbegin()));
    REQUIRE(asSet(sets[0] & sets[1]) == both);
    REQUIRE(asSet(sets[0] - sets[1]) == onlyFirst);
    REQUIRE((sets[0] | sets[1]).size() == static_cast<int>(onlyFirst.size() + models[1].size()));
  }
}

TEST_CASE("The command set holds each command once, easiest first, and in order of arrival within a technique") {
  CommandSet commands(5);
  for (const Command command :
       {Command{Technique{2}, 0}, {Technique{1}, 3}, {Technique{1}, 1}, {Technique{1}, 3}, {Technique{0}, 4}})
    commands.add(command);
  std::vector<ConstraintIndex> order;
  while (const auto first = commands.first({Technique{1}, Technique{2}})) {
    order.push_back(first->constraint);
    commands.dropFirst(first->technique);
  }
  CHECK(order == std::vector<ConstraintIndex>{3, 1, 0});
  CHECK(commands.list().size() == 1);  // The technique that is off keeps waiting.
}

TEST_CASE("Observers hear once of each whole step that changes their variable") {
  Group group({{1, 2, 3}, {1, 2, 3}, {4, 5}});
  Engine engine(group.rules);
  std::array<int, 3> calls{};
  std::vector<Subscription> subscriptions;
  for (std::size_t at = 0; at < calls.size(); ++at)
    subscriptions.push_back(engine.observe(group.cells[at], [&calls, at] { ++calls[at]; }));
  engine.play(selection(engine.board(), group.cells[0], 1));
  engine.run(group.inquiry);
  CHECK(calls == std::array{1, 1, 0});
  subscriptions[0].reset();
  engine.undo();
  CHECK(calls == std::array{1, 2, 0});
  CHECK(engine.board() == group.rules.start());
  engine.redo();
  CHECK(engine.board()[group.cells[1]] == Candidates{2, 3});
}

TEST_CASE("A new move forgets what could be redone") {
  Group group({{1, 2, 3}, {1, 2, 3}});
  Engine engine(group.rules);
  engine.play(discard(engine.board(), group.cells[0], 1));
  engine.undo();
  REQUIRE(engine.canRedo());
  engine.play(discard(engine.board(), group.cells[0], 2));
  CHECK_FALSE(engine.canRedo());
  CHECK(engine.board()[group.cells[0]] == Candidates{1, 3});
}

TEST_CASE("All-different finds subsets and last places, and only when they hold") {
  Group pair({{1, 2}, {1, 2}, {1, 2, 3, 4}, {2, 3, 4, 5}});
  Engine engine(pair.rules);
  engine.run(pair.inquiry);
  CHECK(engine.board()[pair.cells[2]] == Candidates{3, 4});
  CHECK(engine.board()[pair.cells[3]] == Candidates{3, 4, 5});

  Group full({{1, 2}, {1, 2}, {1, 2, 3}});
  CHECK(Deducer(full.rules).next().value_or(Deduction{}).source->technique() == differing.lastPlace);
  Group crowded({{1, 2}, {1, 2}, {1, 2}, {3, 4, 5}});
  CHECK(Deducer(crowded.rules).next().value_or(Deduction{}).contradiction);
}

TEST_CASE("Why-not and the culprits leave out the moves that do not matter") {
  Group group(std::vector(4, Candidates::range(1, 9)));
  Engine engine(group.rules);
  for (const auto& [cell, value] : {std::pair{0, 1}, {1, 2}}) {
    engine.play(selection(engine.board(), group.cells[cell], value));
    engine.run(group.inquiry);
  }
  const std::vector<KeptStep> why = whyNot(group.inquiry, engine.steps(), {group.cells[3], {2}});
  REQUIRE(why.size() == 2);
  CHECK(why[0].origin == 2);
  CHECK(whyNot(group.inquiry, engine.steps(), {group.cells[3], {7}}).empty());

  engine.play(selection(engine.board(), group.cells[2], 1));
  CHECK(culprits(group.inquiry, engine.steps()) == std::vector<std::size_t>{0, 4});
}

TEST_CASE("What-if refutes what no single constraint can, and leaves true values alone") {
  // Three cells that differ in pairs: the first two use up 1 and 2, which no one pair can see.
  Rulebook rules;
  const std::array cells{rules.addVariable({1, 2}), rules.addVariable({1, 2}), rules.addVariable({1, 2, 3})};
  for (std::size_t at = 0; at < cells.size(); ++at) addAllDifferent(rules, {cells[at], cells[(at + 1) % 3]}, differing);
  const WhatIf& whatIf = rules.add<WhatIf>(Technique{3}, rules, WhatIf::Options{});
  Engine engine(rules);
  Inquiry inquiry{rules};
  CHECK_FALSE(engine.run(inquiry));
  CHECK(engine.board()[cells[2]] == Candidates{3});
  CHECK(engine.board()[cells[0]] == Candidates{1, 2});
  CHECK(engine.steps().front().cases.at(0).steps.back().contradiction);
  CHECK(whatIf.isExhausted(engine.board(), inquiry));
  CHECK_FALSE(whatIf.refute(engine.board(), {cells[0], {1}}, inquiry));
}

}  // namespace
}  // namespace framework
