#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "alphametic/maker/finder.hpp"
#include "alphametic/study/rating.hpp"

namespace alphametic {

/// What to make, and from which words.
struct Order {
  WordList words;
  FindOptions find;
  int easiest = easiestGrade;
  int hardest = hardestGrade;
  bool rated = false;      ///< Rate every puzzle, also when all grades are wanted.
  bool addGivens = false;  ///< Give digits to sums that have several solutions or are too hard.
  bool solved = false;     ///< Fill in MadePuzzle::solution, which takes longer than finding the puzzle did.
  bool countOnly = false;  ///< Leave Made::puzzles empty, which is faster.
  std::uint64_t limit = UINT64_MAX;

  /// Adds words from the themes, of which each sum is to use `perSum`.
  void borrowFrom(const std::vector<Theme>& themes, int perSum);
  /// Looks for sums of English number words that are true as numbers too.
  void useNumberWords();
};

struct MadePuzzle {
  Puzzle puzzle;
  Assignment solution;
  std::optional<Rating> rating;
};

/// The next results of an order, perhaps none.
struct Made {
  std::vector<MadePuzzle> puzzles;
  std::uint64_t count = 0;
  double progress = 0;  ///< From 0 to 1.
};

/// Gives digits to one sum, and rates and solves it, as the order asks. Nothing if it cannot have a wanted grade.
std::optional<MadePuzzle> finishSum(const Order& order, const std::string& spelling, const std::stop_token& stop);

/// Streams an order's puzzles to `deliver`, in the same order for any number of threads, and returns how many there
/// were.
std::uint64_t make(const Order& order, const std::function<void(Made)>& deliver);

}  // namespace alphametic
