#include "alphametic/search/search.hpp"

#include "alphametic/base/in_order.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/requirement.hpp"
#include "alphametic/search/column_search.hpp"
#include "alphametic/search/division_search.hpp"
#include "alphametic/search/weighted_search.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace alphametic {
namespace {

/// Threads share out the digits of the first two unknowns, which keeps the order of a search on one thread.
template <class Plan>
SearchResult runPlan(const Plan& plan, const std::vector<DigitMask>& allowed, int base, const SearchOptions& options) {
  if (options.threads <= 1 || allowed.size() < 3) return plan.run(allowed, options);
  SearchResult total;
  int next = 0;
  runInOrder(
      options.threads, [&] { return next < base * base ? std::optional(next++) : std::nullopt; },
      [&](int pair) {
        std::vector<DigitMask> share = allowed;
        share[plan.unknownAt(0)] &= digitBit(pair / base);
        share[plan.unknownAt(1)] &= digitBit(pair % base);
        return plan.run(share, options);
      },
      [&](SearchResult part) {
        total.count = std::min(total.count + part.count, options.stopAfter);
        total.complete = total.complete && part.complete && total.count < options.stopAfter;
        for (Assignment& solution : part.solutions) {
          if (total.solutions.size() < options.keep) total.solutions.push_back(std::move(solution));
        }
      });
  return total;
}

/// Strikes the digits that a requirement on one letter forbids. Returns the conditions that this does not settle.
std::vector<const Condition*> foldIntoDigits(const Puzzle& puzzle, std::vector<DigitMask>& allowed) {
  std::vector<const Condition*> unsettled;
  for (const Requirement& requirement : requirementsOf(puzzle)) {
    if (requirement.letters.size() != 1) {
      if (requirement.kind == Requirement::Kind::whole) unsettled.push_back(&puzzle.conditions[requirement.condition]);
      continue;
    }
    const int letter = requirement.letters.front();
    Assignment digits(static_cast<std::size_t>(puzzle.unknownCount()));
    for (; digits[letter] < puzzle.options.base; ++digits[letter]) {
      if (!holds(puzzle, requirement.claim, digits)) allowed[letter] &= ~digitBit(digits[letter]);
    }
  }
  return unsettled;
}

}  // namespace

SearchResult search(const Puzzle& puzzle, const SearchOptions& options) {
  std::vector<DigitMask> allowed = startingDigits(puzzle);
  for (std::size_t unknown = 0; unknown < options.allowed.size(); ++unknown)
    allowed[unknown] &= options.allowed[unknown];
  const std::vector<const Condition*> unsettled = foldIntoDigits(puzzle, allowed);
  const auto sum = weigh(puzzle);
  if (sum && unsettled.empty()) return runPlan(WeightedSearch(*sum), allowed, puzzle.options.base, options);
  // Ten different digits leave a sum few enough solutions to test each.
  if (sum && sum->base <= 10 && sum->distinctCount == sum->unknownCount) {
    SearchOptions sifting = options;
    sifting.accept = [&](const Assignment& digits) {
      return std::ranges::all_of(unsettled, [&](const Condition* each) { return holds(puzzle, *each, digits); }) &&
             (!options.accept || options.accept(digits));
    };
    return runPlan(WeightedSearch(*sum), allowed, puzzle.options.base, sifting);
  }
  if (DivisionSearch::appliesTo(puzzle)) return DivisionSearch(puzzle).run(allowed, options);
  if (const std::vector<Condition> remainders = remainderConditions(puzzle); !remainders.empty()) {
    SearchOptions dividing = options;
    dividing.accept = [&](const Assignment& digits) {
      return std::ranges::all_of(remainders, [&](const Condition& each) { return holds(puzzle, each, digits); }) &&
             (!options.accept || options.accept(digits));
    };
    return runPlan(ColumnSearch(puzzle, options.stop), allowed, puzzle.options.base, dividing);
  }
  return runPlan(ColumnSearch(puzzle, options.stop), allowed, puzzle.options.base, options);
}

std::optional<Assignment> firstSolution(const Puzzle& puzzle, const std::stop_token& stop) {
  SearchResult result = search(puzzle, {.keep = 1, .stopAfter = 1, .stop = stop});
  if (result.solutions.empty()) return std::nullopt;
  return std::move(result.solutions.front());
}

bool mayHaveSolution(const Puzzle& puzzle, std::uint64_t mostNodes) {
  const SearchResult result = search(puzzle, {.stopAfter = 1, .mostNodes = mostNodes});
  return result.count > 0 || !result.complete;
}

Puzzle relaxed(Puzzle puzzle, Leniency leniency) {
  if (leniency == Leniency::repeatDigits) {
    puzzle.digitRules.sharing = DigitRules::Sharing::mayRepeat;
  } else {
    const ZeroRule milder = leniency == Leniency::loneZero ? ZeroRule::loneZero : ZeroRule::leading;
    puzzle.options.zeros = std::max(puzzle.options.zeros, milder);
  }
  return puzzle;
}

std::vector<Leniency> lenienciesThatHelp(const Puzzle& puzzle, const std::stop_token& stop) {
  std::vector<Leniency> helpful;
  for (const Leniency leniency : {Leniency::loneZero, Leniency::leadingZeros, Leniency::repeatDigits}) {
    const Puzzle milder = relaxed(puzzle, leniency);
    const bool isRepeating = leniency == Leniency::repeatDigits;
    const bool isNews = isRepeating ? puzzle.distinctCount() > 1 && puzzle.distinctCount() == puzzle.letterCount()
                                    : helpful.empty() && startingDigits(milder) != startingDigits(puzzle);
    // With repeats there can be vastly more to search than the puzzle itself took.
    const std::uint64_t mostNodes = isRepeating ? 20'000'000 : UINT64_MAX;
    if (isNews && search(milder, {.stopAfter = 1, .mostNodes = mostNodes, .stop = stop}).count > 0)
      helpful.push_back(leniency);
  }
  return helpful;
}

}  // namespace alphametic
