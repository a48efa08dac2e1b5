#include "framework/path.hpp"

#include <set>
#include <string>

#include "framework/rulebook.hpp"
#include "tests/support/catch.hpp"

namespace framework {
namespace {

/// A clue of a race: one runner finishes before another.
class FinishesBefore final : public Constraint {
 public:
  FinishesBefore(Variable first, Variable second) : Constraint(Technique{0}, {first, second}) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    const Variable first = watched().front();
    const Variable second = watched().back();
    return conclude(board, {{first, Candidates::range(board[second].max(), 9)},
                            {second, Candidates::range(0, board[first].min())}});
  }
};

/// Runners a to f have places 1 to 3. The question is b's place.
class Race final : public PathProblem {
 public:
  struct Clue {
    std::string runners;
    double effort = 1;
  };

  explicit Race(std::vector<Clue> clues, double guessing = 100) : clues_(std::move(clues)), guessing_(guessing) {
    for (int runner = 0; runner < 6; ++runner) rules_.addVariable(Candidates::range(1, 3));
    for (const Clue& clue : clues_)
      constraints_.push_back(&rules_.add<FinishesBefore>(runnerOf(clue.runners[0]), runnerOf(clue.runners[1])));
  }

  std::vector<Deduction> path(const std::stop_token& stop = {}) {
    return easiestPath(*this, constraints_, rules_.start(), {40}, stop);
  }
  std::multiset<std::string> cluesUsed() {
    std::multiset<std::string> used;
    for (const Deduction& step : path()) used.insert(clueOf(*step.source).runners);
    return used;
  }

  std::vector<Offer> offersOf(const Constraint& constraint, const Board& board) override {
    Inquiry inquiry{rules_};
    const auto found = constraint.examine(board, inquiry);
    if (!found) return {};
    return {{.deduction = *found, .effort = clueOf(constraint).effort, .asides = constraint.watched()}};
  }
  void settle(Board& /*board*/) const override {}
  bool isDone(const Board& board) const override { return board[runnerOf('b')].solved(); }
  double effortLeft(const Board& /*board*/, double /*limit*/) override { return guessing_; }
  std::uint64_t work() const override { return 0; }

  static Variable runnerOf(char name) { return variableAt(static_cast<std::size_t>(name - 'a')); }

 private:
  const Clue& clueOf(const Constraint& constraint) const {
    return clues_[static_cast<std::size_t>(std::ranges::find(constraints_, &constraint) - constraints_.begin())];
  }

  std::vector<Clue> clues_;
  double guessing_;
  Rulebook rules_;
  std::vector<const Constraint*> constraints_;
};

TEST_CASE("A path takes the easier of two ways, and leaves out what the goal does not need") {
  using Used = std::multiset<std::string>;
  CHECK(Race({{"ef", 0.1}, {"ab", 1}, {"bc", 5}, {"bd", 2}}).cluesUsed() == Used{"ab", "bd"});
  CHECK(Race({{"ef", 0.1}, {"ab", 1}, {"bc", 2}, {"bd", 5}}).cluesUsed() == Used{"ab", "bc"});
}

TEST_CASE("A path leaves unsaid the conclusions that nothing uses") {
  const std::vector<Deduction> path = Race({{"ab"}, {"bc"}}).path();
  REQUIRE(path.size() == 2);
  for (const Deduction& step : path) {
    REQUIRE(step.removals.size() == 1);
    CHECK(step.removals.front().variable == Race::runnerOf('b'));
  }
}

TEST_CASE("A path is empty if other means are easier, or if it is stopped") {
  CHECK(Race({{"ab"}, {"bc"}}, 0.5).path().empty());
  std::stop_source stop;  // NOLINT(misc-const-correctness): only some libraries make request_stop const.
  stop.request_stop();
  CHECK(Race({{"ab"}, {"bc"}}).path(stop.get_token()).empty());
}

TEST_CASE("A path ends at a contradiction") {
  const std::vector<Deduction> path = Race({{"ab"}, {"cd"}, {"dc"}}).path();
  REQUIRE_FALSE(path.empty());
  CHECK(path.back().contradiction);
}

}  // namespace
}  // namespace framework
