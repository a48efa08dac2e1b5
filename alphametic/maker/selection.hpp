#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/library/library.hpp"
#include "alphametic/maker/easing.hpp"
#include "alphametic/maker/word_sums.hpp"

namespace alphametic {

enum class PuzzleKind : std::uint8_t { addition, subtraction, multiplication, division };

/// By the first sign of a one-line spelling that is not a plus.
PuzzleKind kindOf(std::string_view spelling);

struct Wishes {
  std::set<PuzzleKind> kinds{PuzzleKind::addition};
  int difficulty = 2;  ///< That of the hardest puzzle.
  bool operator==(const Wishes&) const = default;
};

/// Chooses puzzles that go together: each as hard as wished, with as few words twice as can be. It never offers a
/// puzzle a second time.
class Selection {
 public:
  Selection() = default;
  /// To use every one of a list's words. Its sums can be turned into subtractions, but into no other kind.
  Selection(WordSums found, Wishes wishes);
  /// From those entries that are of a wanted kind.
  Selection(const std::vector<LibraryEntry>& entries, Wishes wishes);

  /// Up to `most` puzzles, from easy to hard. For a list of words, it ends once all are used and two pages are full.
  std::vector<RatedPuzzle> pick(std::size_t most, const std::stop_token& stop = {});
  /// One to take the place of `puzzles[index]`, with the words that would go with it if there is such a one.
  std::optional<RatedPuzzle> replacementFor(std::vector<RatedPuzzle> puzzles, std::size_t index,
                                            const std::stop_token& stop = {});

 private:
  struct Offer {
    std::string spelling;
    std::string title;
    double cost = 0;
    int difficulty = 0;  ///< With no digits given; 0 if that is not known.
  };

  std::optional<RatedPuzzle> next(const std::vector<RatedPuzzle>& others, int difficulty, bool needsNewWord,
                                  const std::stop_token& stop);

  Wishes wishes_;
  std::set<std::string, std::less<>> wanted_;
  std::vector<Offer> offers_;
};

void sortEasyToHard(std::vector<RatedPuzzle>& puzzles);

/// The words of a list that are in none of the puzzles.
std::vector<std::string> wordsLeftOut(const WordList& list, const std::vector<RatedPuzzle>& puzzles);

}  // namespace alphametic
