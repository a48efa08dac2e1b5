#pragma once

#include <functional>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <vector>

#include "alphametic/library/library.hpp"

namespace alphametic {

/// Hands out puzzles so that each brings in the words that have been used least, short puzzles first.
class VariedOrder {
 public:
  /// Puzzles are numbered from 0 as they are added. A `handicap` of 1 weighs as much as a word that was used once.
  void add(std::string_view spelling, double handicap = 0);
  /// Each puzzle comes once.
  std::optional<std::size_t> next();
  /// Counts the words of a puzzle as used.
  void use(std::size_t puzzle);
  /// Hands out the puzzles that came but were not used once more.
  void retry();

 private:
  struct Item {
    std::vector<std::size_t> words;
    double handicap = 0;
    bool isUsed = false;
  };
  using Ranked = std::pair<double, std::size_t>;

  double costOf(const Item& item) const;

  std::vector<Item> items_;
  std::map<std::string, std::size_t, std::less<>> wordNumbers_;
  std::vector<int> uses_;
  std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> waiting_;
};

/// At most `count` entries that are easy and share few words, easiest first.
std::vector<LibraryEntry> easyAndVaried(const std::vector<LibraryEntry>& entries, std::size_t count);

/// The words of a one-line spelling, without its givens.
std::vector<std::string_view> wordsOf(std::string_view spelling);

}  // namespace alphametic
