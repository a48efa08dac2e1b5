#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/maker/word_list.hpp"

namespace alphametic {

constexpr int fewestAddends = 2;
constexpr int mostAddends = 6;

struct FindOptions {
  int fewestAddends = 2;
  int mostAddends = 2;
  bool repeats = false;               ///< Whether a word may be used more than once.
  std::optional<std::size_t> result;  ///< The place in the list of the one word that may be the result.
  bool severalSolutions = false;      ///< Find the sums that have more than one solution as well.
  bool doublyTrue = false;            ///< A word's place in the list is its value, and the values must add up too.
  /// The words from this place on are borrowed, and a sum must have exactly `borrowedPerSum` of them.
  std::size_t firstBorrowed = SIZE_MAX;
  int borrowedPerSum = 0;
  unsigned threads = 1;
  unsigned shard = 1;  ///< From 1 to `shardCount`. The shards share no sum, and together find them all.
  unsigned shardCount = 1;
  std::stop_token stop;
};

/// Places in the word list: the addends, then the result.
using WordSum = std::vector<std::size_t>;

/// One share of a search. Shares can run on any thread, in any order.
struct FindTask {
  int addends = 2;
  WordSum prefix;       ///< The first addends.
  double progress = 0;  ///< The share of all tasks that this one and those before it make, from 0 to 1.
};

/// Finds the sums of words that have exactly one solution.
class Finder {
 public:
  Finder(const WordList& list, FindOptions options);

  /// The tasks of this shard, one by one, in the order of their results.
  std::optional<FindTask> nextTask();
  /// Calls `found` for each sum of a task, until that returns false.
  void run(const FindTask& task, const std::function<bool(const WordSum&)>& found) const;

  /// "A + B = C"
  std::string spelling(const WordSum& sum) const;

 private:
  /// What the search needs to know of a word.
  struct Shape {
    std::uint64_t letterSet = 0;  ///< Letters share bits in an alphabet of more than 64, so it may count too few.
    std::size_t length = 0;
    std::vector<std::pair<int, std::int64_t>> placeValues;  ///< For each different letter; the first leads the word.
  };
  class Walker;

  double progress() const;

  const WordList& list_;
  FindOptions options_;
  std::vector<Shape> shapes_;
  std::vector<std::vector<std::size_t>> resultsByLength_;
  FindTask next_;
  std::uint64_t tasksSeen_ = 0;
};

}  // namespace alphametic
