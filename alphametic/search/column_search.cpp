#include "alphametic/search/column_search.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <set>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/interval.hpp"
#include "alphametic/puzzle/linear.hpp"
#include "alphametic/puzzle/residue.hpp"
#include "alphametic/search/tally.hpp"

namespace alphametic {

ColumnSearch::ColumnSearch(const Puzzle& puzzle, const std::stop_token& stop)
    : puzzle_(puzzle),
      requirements_(requirementsOf(puzzle)),
      rank_(puzzle.unknownCount(), 0),
      tests_(puzzle.unknownCount() + 1) {
  for (Equality& equality : equalitiesOf(puzzle)) addGoal(std::move(equality));
  planOrder(stop);
  for (std::size_t goal = 0; goal < goals_.size(); ++goal) planTests(goal);
  for (std::size_t requirement = 0; requirement < requirements_.size(); ++requirement)
    planRequirementTests(requirement);
  for (auto& tests : tests_) std::ranges::stable_sort(tests, {}, &Test::kind);  // Cheapest first.
}

void ColumnSearch::addGoal(Equality equality) {
  Goal& goal = goals_.emplace_back(Goal{std::move(equality), {}});
  auto words = asLinear(goal.equality.left, goal.equality.right, puzzle_.options.base);
  goal.linear = words.has_value();
  goal.hasResidues = Residues::applyTo(goal.equality);
  if (!words) {
    words.emplace();
    for (const Expression* side : {&goal.equality.left, &goal.equality.right}) {
      for (const Node& node : *side) words->push_back({1, &node.word});
    }
  }
  for (const auto& [factor, word] : *words) {
    goal.columns.resize(std::max(goal.columns.size(), word->size()));
    auto column = goal.columns.begin();
    for (auto cell = word->rbegin(); cell != word->rend(); ++cell, ++column) {
      if (cell->isDigit()) {
        column->constant += factor * cell->index;
        continue;
      }
      const int unknown = puzzle_.unknownOf(*cell);
      auto& terms = column->terms;
      const auto known =
          cell->kind == Cell::Kind::blank ? terms.end() : std::ranges::find(terms, unknown, &Column::Term::unknown);
      (known == terms.end() ? terms.emplace_back(Column::Term{unknown, 0}) : *known).factor += factor;
    }
  }
  goal.firstCarry = carryCount_;
  carryCount_ += goal.columns.size() + 1;
}

/// Always takes the next column that needs the fewest new unknowns, so that tests come early.
void ColumnSearch::planOrder(const std::stop_token& stop) {
  const auto place = [&](int unknown) {
    if (rank_[unknown] != 0) return;
    order_.push_back(unknown);
    rank_[unknown] = static_cast<int>(order_.size());
  };
  for (const Given given : puzzle_.givens) place(given.letter);
  std::vector<std::size_t> nextColumn(goals_.size(), 0);
  while (!stop.stop_requested()) {
    std::optional<std::size_t> best;
    std::ptrdiff_t fewest = PTRDIFF_MAX;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
      std::ptrdiff_t fresh = 0;
      for (std::size_t& next = nextColumn[goal]; next < goals_[goal].columns.size(); ++next) {
        const auto& terms = goals_[goal].columns[next].terms;
        fresh = std::ranges::count_if(terms, [&](auto& term) { return rank_[term.unknown] == 0; });
        if (fresh > 0) break;
      }
      if (fresh > 0 && fresh < fewest) {
        best = goal;
        fewest = fresh;
      }
    }
    if (const std::vector<int>* letters = nearestRequirement(fewest)) {
      std::ranges::for_each(*letters, place);
      continue;
    }
    if (!best) break;
    for (const Column::Term& term : goals_[*best].columns[nextColumn[*best]].terms) place(term.unknown);
  }
  for (int unknown = 0; unknown < puzzle_.unknownCount(); ++unknown) place(unknown);
}

const std::vector<int>* ColumnSearch::nearestRequirement(std::ptrdiff_t fewest) const {
  const std::vector<int>* nearest = nullptr;
  for (const Requirement& requirement : requirements_) {
    const auto fresh = std::ranges::count_if(requirement.letters, [&](int letter) { return rank_[letter] == 0; });
    // An inequality or a denial lets most digits through, so it is worth less than a column.
    const bool isWeak = requirement.claim.isDenied || !requirement.claim.options.empty() ||
                        requirement.claim.kind == Condition::Kind::less ||
                        requirement.claim.kind == Condition::Kind::greater;
    const std::ptrdiff_t cost = fresh + (isWeak ? 2 : 0);
    if (fresh == 0 || cost >= fewest) continue;
    nearest = &requirement.letters;
    fewest = cost;
  }
  return nearest;
}

void ColumnSearch::planRequirementTests(std::size_t index) {
  const Requirement& requirement = requirements_[index];
  std::set<int> depths{0};
  for (const int letter : requirement.letters) depths.insert(rank_[letter]);
  const int readyAt = *depths.rbegin();
  if (requirement.kind != Requirement::Kind::digitSum) tests_[readyAt].push_back({Test::Kind::requirement, index});
  for (const int depth : depths) {
    if (isComparison(requirement.claim) && depth + 1 < readyAt)
      tests_[depth].push_back({Test::Kind::requirementSize, index});
  }
}

void ColumnSearch::planTests(std::size_t goalIndex) {
  const Goal& goal = goals_[goalIndex];
  std::vector<int> readyAt;
  for (const Column& column : goal.columns) {
    readyAt.push_back(readyAt.empty() ? 0 : readyAt.back());
    for (const Column::Term& term : column.terms) readyAt.back() = std::max(readyAt.back(), rank_[term.unknown]);
  }
  const auto comparable =
      std::min(readyAt.size(), static_cast<std::size_t>(Residues::mostPlaces(puzzle_.options.base)));
  for (std::size_t column = 0; column < readyAt.size(); ++column) {
    auto& tests = tests_[readyAt[column]];
    if (goal.linear) {
      tests.push_back({Test::Kind::column, goalIndex, column});
    } else if (goal.hasResidues && column < comparable && readyAt[column] < readyAt.back() &&
               (column + 1 == comparable || readyAt[column + 1] > readyAt[column])) {
      tests.push_back({Test::Kind::ending, goalIndex, column});
    }
  }
  if (!goal.linear) tests_[readyAt.back()].push_back({Test::Kind::whole, goalIndex});

  // Sizes change much only when a word gets its first digit.
  std::set<int> sizeTests{0};
  for (const Expression* side : {&goal.equality.left, &goal.equality.right}) {
    for (const Node& node : *side) {
      if (!node.word.empty() && !node.word.front().isDigit())
        sizeTests.insert(rank_[puzzle_.unknownOf(node.word.front())]);
    }
  }
  constexpr std::size_t longestWorthSizing = 40;
  const bool isLong = goal.equality.left.size() + goal.equality.right.size() > longestWorthSizing;
  for (const int depth : sizeTests) {
    if (depth + 1 < readyAt.back() && (depth == 0 || !isLong)) tests_[depth].push_back({Test::Kind::size, goalIndex});
  }
}

class ColumnSearch::Run {
 public:
  Run(const ColumnSearch& plan, std::span<const DigitMask> allowed)
      : plan_(plan),
        allowed_(allowed),
        digits_(allowed.size()),
        carries_(plan.carryCount_),
        residues_(plan.puzzle_),
        intervals_(plan.puzzle_) {}

  /// A loop, not recursion: a puzzle may have hundreds of thousands of blanks.
  void search(Tally& tally) {
    const std::size_t count = plan_.order_.size();
    if (std::ranges::find(allowed_, 0) != allowed_.end() || !tally.spend(1) || !passes(0)) return;
    if (count == 0) return tally.add(digits_);
    std::vector<DigitMask> untried(count);
    std::vector<DigitMask> used(count + 1, 0);
    untried[0] = allowed_[plan_.order_[0]];
    for (std::size_t depth = 0; tally.spend(1);) {
      if (untried[depth] == 0) {
        if (depth-- == 0) return;
        continue;
      }
      const int unknown = plan_.order_[depth];
      digits_[unknown] = std::countr_zero(untried[depth]);
      untried[depth] &= untried[depth] - 1;
      used[depth + 1] = used[depth] | (mustDiffer(unknown) ? digitBit(digits_[unknown]) : 0);
      used_ = used[depth + 1];
      if (!passes(depth + 1)) continue;
      if (depth + 1 == count) {
        tally.add(digits_);
      } else {
        ++depth;
        untried[depth] = stillOpen(plan_.order_[depth]);
      }
    }
  }

 private:
  bool mustDiffer(int unknown) const { return unknown < distinctCount_; }
  DigitMask stillOpen(int unknown) const { return allowed_[unknown] & (mustDiffer(unknown) ? ~used_ : ~DigitMask{0}); }

  bool passes(std::size_t depth) {
    return std::ranges::all_of(plan_.tests_[depth],
                               [&](const Test& test) { return passes(test, static_cast<int>(depth)); });
  }

  bool passes(const Test& test, int depth) {
    if (test.kind == Test::Kind::requirement)
      return holds(plan_.puzzle_, plan_.requirements_[test.goal].claim, digits_);
    if (test.kind == Test::Kind::requirementSize) {
      const Condition& claim = plan_.requirements_[test.goal].claim;
      return !sizesRuleOut(claim, sizeOf(claim.subject, depth), sizeOf(claim.other, depth));
    }
    const Goal& goal = plan_.goals_[test.goal];
    switch (test.kind) {
      case Test::Kind::column: return addsUp(goal, test.column);
      case Test::Kind::ending:
        return residues_.endings(goal.equality, digits_, static_cast<int>(test.column) + 1).agree();
      case Test::Kind::size: return sizesMeet(goal, depth);
      default: break;
    }
    return (goal.hasResidues ? residues_.mayHold(goal.equality, digits_) : sizesMeet(goal, depth)) &&
           holdsExactly(plan_.puzzle_, goal.equality, digits_);
  }

  bool addsUp(const Goal& goal, std::size_t column) {
    std::int64_t total = goal.columns[column].constant + carries_[goal.firstCarry + column];
    for (const Column::Term& term : goal.columns[column].terms) total += term.factor * digits_[term.unknown];
    if (column + 1 == goal.columns.size()) return total == 0;
    const int base = plan_.puzzle_.options.base;
    carries_[goal.firstCarry + column + 1] = total / base;
    return total % base == 0;
  }

  bool sizesMeet(const Goal& goal, int depth) {
    return sizeOf(goal.equality.left, depth).meets(sizeOf(goal.equality.right, depth));
  }

  Interval sizeOf(const Expression& side, int depth) {
    const auto digitsOf = [&](int unknown) {
      if (plan_.rank_[unknown] <= depth) return digitBit(digits_[unknown]);
      return stillOpen(unknown) != 0 ? stillOpen(unknown) : allowed_[unknown];
    };
    return intervals_.bound(side, digitsOf);
  }

  const ColumnSearch& plan_;
  std::span<const DigitMask> allowed_;
  Assignment digits_;
  int distinctCount_ = plan_.puzzle_.distinctCount();
  DigitMask used_ = 0;
  std::vector<std::int64_t> carries_;
  Residues residues_;
  IntervalEvaluator intervals_;
};

SearchResult ColumnSearch::run(std::span<const DigitMask> allowed, const SearchOptions& options) const {
  Tally tally(options);
  Run(*this, allowed).search(tally);
  return tally.take();
}

}  // namespace alphametic
