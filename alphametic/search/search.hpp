#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

struct SearchOptions {
  std::size_t keep = 0;                  ///< How many solutions to list. All are counted.
  std::uint64_t stopAfter = UINT64_MAX;  ///< It is enough to know that there are this many.
  std::uint64_t mostNodes = UINT64_MAX;  ///< A limit on effort that, unlike time, is the same on every machine.
  unsigned threads = 1;
  std::stop_token stop;
  std::vector<DigitMask> allowed;                 ///< If not empty, a further limit on each unknown's digits.
  std::function<bool(const Assignment&)> accept;  ///< If set, only the solutions that it accepts count.
};

struct SearchResult {
  std::uint64_t count = 0;
  bool complete = true;  ///< False if the search ended early, and `count` is only a lower bound.
  std::vector<Assignment> solutions;

  bool isUnique() const { return complete && count == 1; }
};

/// Counts solutions exactly. The list of solutions is the same for any number of threads.
SearchResult search(const Puzzle& puzzle, const SearchOptions& options = {});

/// The first solution in the order of search(), if there is any and it is found before the stop.
std::optional<Assignment> firstSolution(const Puzzle& puzzle, const std::stop_token& stop = {});

/// False only if a search of at most `mostNodes` shows that there is no solution.
bool mayHaveSolution(const Puzzle& puzzle, std::uint64_t mostNodes);

/// A usual rule that a puzzle's author may not have meant, mildest first.
enum class Leniency : std::uint8_t { loneZero, leadingZeros, repeatDigits };

Puzzle relaxed(Puzzle puzzle, Leniency leniency);

/// Each rule whose lifting alone gives a solution to a puzzle that has none. Of the zero rules, only the milder.
std::vector<Leniency> lenienciesThatHelp(const Puzzle& puzzle, const std::stop_token& stop = {});

}  // namespace alphametic
