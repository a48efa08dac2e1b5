#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "alphametic/library/library.hpp"

namespace alphametic {

/// Finds puzzles by a part of a word in them, or by the start of a word about them: their kind, ideas, grade,
/// collection or author, "solved" or "unsolved".
class LibrarySearch {
 public:
  explicit LibrarySearch(std::string_view typed);
  /// Whether every word that was typed fits.
  bool fits(const LibraryEntry& entry, bool isSolved) const;

 private:
  struct Wanted {
    std::string word;
    TechniqueSet ideas;  ///< Those with the word in their names.
  };

  std::vector<Wanted> wanted_;
};

}  // namespace alphametic
