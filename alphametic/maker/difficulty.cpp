#include "alphametic/maker/difficulty.hpp"

#include <algorithm>
#include <array>

#include "alphametic/base/random.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "alphametic/text/clauses.hpp"

namespace alphametic {
namespace {

/// Nothing if the puzzle has several solutions, or a higher grade than `hardest`.
std::optional<GaugedPuzzle> gauged(const Puzzle& puzzle, int hardest, const std::stop_token& stop) {
  if (!search(puzzle, {.stopAfter = 2, .stop = stop}).isUnique()) return std::nullopt;
  const Model model(puzzle);
  const auto rating = rateUpTo(model, hardest, stop);
  if (!rating) return std::nullopt;
  const std::size_t lines = workingLines(workedSolution(model, {}, {allTechniques, {}, stop}));
  return GaugedPuzzle{puzzle, difficultyOf(rating->grade, lines), lines};
}

/// A quick measure of what is left to do: the solutions, the digits that easy steps leave open, and those steps.
auto workLeftIn(const Puzzle& puzzle, int hardest, const std::stop_token& stop) {
  constexpr std::uint64_t plenty = 200;
  const Model model(puzzle);
  const Reasoning reasoning = reason(model, {techniquesUpToGrade(std::min(hardest, 2)), {}, stop});
  int open = 0;
  for (const Variable unknown : model.structure().unknowns) open += reasoning.board[unknown].size();
  const auto isIdea = [](const Deduction& step) {
    return step.source != nullptr && step.source->technique() > technique::digitTaken;
  };
  return std::tuple(search(puzzle, {.stopAfter = plenty, .stop = stop}).count, open,
                    std::ranges::count_if(reasoning.steps, isIdea));
}

}  // namespace

std::size_t mostLinesAt(int difficulty) { return std::array<std::size_t, 4>{7, 12, 20, 40}.at(difficulty - 1); }

int difficultyOf(int grade, std::size_t lines) {
  int difficulty = std::max(grade, easiestGrade);
  while (difficulty < hardestGrade && lines > mostLinesAt(difficulty)) ++difficulty;
  return difficulty;
}

std::size_t workingLines(const Explanation& solution) {
  const auto givens = static_cast<std::size_t>(std::ranges::count(solution.steps, technique::given, &Step::technique));
  return solution.tooLong ? SIZE_MAX : solution.lineCount() - givens;
}

GaugedPuzzle gaugedAsItIs(const Puzzle& puzzle, const std::stop_token& stop) {
  return gauged(puzzle, hardestGrade, stop).value_or(GaugedPuzzle{puzzle, hardestGrade, SIZE_MAX});
}

GaugedPuzzle easedTo(Puzzle puzzle, int difficulty, const std::stop_token& stop) {
  constexpr std::size_t mostSolutions = 50;
  constexpr int fewestUnknown = 2;
  const std::vector<Assignment> solutions =
      search(puzzle, {.keep = mostSolutions, .stopAfter = mostSolutions, .stop = stop}).solutions;
  const bool mayGive = !solutions.empty() && !(puzzle.question && isAboutAllSolutions(*puzzle.question));
  const std::vector<int> asked = unknownsIn(puzzle, Equality{puzzle.question.value_or(Question{}).subject, {}});
  // Sums of one shape would otherwise all get the same answer.
  const std::size_t chosen = mayGive ? stableHash(spell(puzzle)) % solutions.size() : 0;
  while (mayGive && puzzle.letterCount() - std::ssize(puzzle.givens) > fewestUnknown && !stop.stop_requested()) {
    if (const auto found = gauged(puzzle, difficulty, stop); found && found->difficulty <= difficulty) return *found;
    std::optional<Puzzle> best;
    decltype(workLeftIn(puzzle, difficulty, stop)) least;
    for (int letter = 0; letter < puzzle.letterCount(); ++letter) {
      if (std::ranges::count(puzzle.givens, letter, &Given::letter) > 0 || asked == std::vector{letter}) continue;
      Puzzle helped = puzzle;
      helped.givens.push_back({letter, solutions[chosen][letter]});
      const auto left = workLeftIn(helped, difficulty, stop);
      if (best && left >= least) continue;
      best = std::move(helped);
      least = left;
    }
    if (!best) break;
    puzzle = std::move(*best);
  }
  return gaugedAsItIs(puzzle, stop);
}

}  // namespace alphametic
