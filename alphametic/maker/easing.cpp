#include "alphametic/maker/easing.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include "alphametic/base/random.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/text/clauses.hpp"

namespace alphametic {
namespace {

/// A quick measure of what is left to do: the solutions, the digits that easy steps leave open, and those steps.
auto workLeftIn(const Puzzle& puzzle, int hardest, const std::stop_token& stop) {
  constexpr std::uint64_t plenty = 200;
  const Model model(puzzle);
  const Reasoning reasoning = reason(model, {techniquesUpToGrade(std::min(hardest, 2)), {}, stop});
  int open = 0;
  for (const Variable unknown : model.structure().unknowns) open += reasoning.board[unknown].size();
  const auto isIdea = [](const Deduction& step) {
    return step.source != nullptr && infoOf(step.source->technique()).role == Role::idea;
  };
  return std::tuple(search(puzzle, {.stopAfter = plenty, .stop = stop}).count, open,
                    std::ranges::count_if(reasoning.steps, isIdea));
}

}  // namespace

RatedPuzzle rated(Puzzle puzzle, const std::stop_token& stop) {
  const Rating rating = rate(Model(puzzle), stop);
  return {std::move(puzzle), rating};
}

RatedPuzzle easedTo(Puzzle puzzle, int grade, const std::stop_token& stop) {
  constexpr std::size_t mostSolutions = 50;
  constexpr int fewestUnknown = 2;
  const std::vector<Assignment> solutions =
      search(puzzle, {.keep = mostSolutions, .stopAfter = mostSolutions, .stop = stop}).solutions;
  const bool mayGive = !solutions.empty() && !(puzzle.question && isAboutAllSolutions(*puzzle.question));
  const std::vector<int> asked = unknownsIn(puzzle, Equality{puzzle.question.value_or(Question{}).subject, {}});
  // Sums of one shape would otherwise all get the same answer.
  const std::size_t chosen = mayGive ? stableHash(spell(puzzle)) % solutions.size() : 0;
  while (mayGive && puzzle.letterCount() - std::ssize(puzzle.givens) > fewestUnknown && !stop.stop_requested()) {
    const bool isUnique = search(puzzle, {.stopAfter = 2, .stop = stop}).isUnique();
    if (const auto rating = isUnique ? rateUpTo(Model(puzzle), grade, stop) : std::nullopt)
      return {std::move(puzzle), *rating};
    std::optional<Puzzle> best;
    decltype(workLeftIn(puzzle, grade, stop)) least;
    for (int letter = 0; letter < puzzle.letterCount(); ++letter) {
      if (std::ranges::count(puzzle.givens, letter, &Given::letter) > 0 || asked == std::vector{letter}) continue;
      Puzzle helped = puzzle;
      helped.givens.push_back({letter, solutions[chosen][letter]});
      const auto left = workLeftIn(helped, grade, stop);
      if (best && left >= least) continue;
      best = std::move(helped);
      least = left;
    }
    if (!best) break;
    puzzle = std::move(*best);
  }
  return rated(std::move(puzzle), stop);
}

}  // namespace alphametic
