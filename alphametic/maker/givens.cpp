#include "alphametic/maker/givens.hpp"

#include <bit>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "alphametic/base/random.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/search/search.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {
namespace {

/// The ways to give digits to a set of letters so that exactly one of the solutions is left.
std::vector<std::vector<Given>> decisiveGivens(const std::vector<Assignment>& solutions, unsigned letterSet) {
  std::map<std::uint64_t, const Assignment*> byDigits;  // Null where two solutions agree.
  for (const Assignment& solution : solutions) {
    std::uint64_t digits = 0;
    for (unsigned rest = letterSet; rest != 0; rest &= rest - 1)
      digits = digits * 64 + static_cast<std::uint64_t>(solution[std::countr_zero(rest)]);
    const auto [entry, isNew] = byDigits.try_emplace(digits, &solution);
    if (!isNew) entry->second = nullptr;
  }
  std::vector<std::vector<Given>> ways;
  for (const auto& entry : byDigits) {
    if (entry.second == nullptr) continue;
    std::vector<Given>& givens = ways.emplace_back();
    for (unsigned rest = letterSet; rest != 0; rest &= rest - 1)
      givens.push_back({std::countr_zero(rest), (*entry.second)[std::countr_zero(rest)]});
  }
  return ways;
}

}  // namespace

std::optional<Puzzle> withFewestGivens(const Puzzle& puzzle, int hardestWanted, const std::stop_token& stop) {
  constexpr int mostLetters = 16;
  const SearchResult result = search(puzzle, {.keep = 20'000, .stopAfter = 20'000, .stop = stop});
  if (!result.complete || result.count == 0 || puzzle.letterCount() > mostLetters) return std::nullopt;

  for (int count = 0; count <= puzzle.letterCount() / 2; ++count) {
    for (unsigned letterSet = 0; letterSet < 1U << puzzle.letterCount() && !stop.stop_requested(); ++letterSet) {
      if (std::popcount(letterSet) != count) continue;
      // Sums of one shape would otherwise all get the same digits, and so the same answer.
      std::vector<std::vector<Given>> ways = decisiveGivens(result.solutions, letterSet);
      Random(stableHash(spell(puzzle))).shuffle(ways);
      for (const std::vector<Given>& givens : ways) {
        Puzzle helped = puzzle;
        helped.givens.insert(helped.givens.end(), givens.begin(), givens.end());
        if (hardestWanted >= hardestGrade || rateUpTo(Model(helped), hardestWanted, stop)) return helped;
        if (stop.stop_requested()) return std::nullopt;
      }
    }
  }
  return std::nullopt;
}

}  // namespace alphametic
