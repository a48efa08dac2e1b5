#pragma once

#include <optional>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/reading/english/pieces.hpp"

namespace alphametic {

/// A whole number in figures or in one word, if it is below a billion.
std::optional<int> numberIn(const Piece& piece);

/// Recognises the puzzle's letters, words and expressions in its sentences.
class Terms {
 public:
  enum class Letters : std::uint8_t {
    capitals,   ///< The puzzle is written so.
    lowerCase,  ///< Its words look like English.
    unknown,    ///< There is no figure to go by: any word in capitals brings its letters to the puzzle.
  };

  Terms(Puzzle& puzzle, Letters letters);

  const Puzzle& puzzle() const { return puzzle_; }
  bool areKnown() const { return letters_ != Letters::unknown; }

  /// Whether a piece could be a word made of the puzzle's letters.
  bool couldBeWord(Pieces sentence, std::size_t at) const;
  /// Whether it can hardly be anything else.
  bool isSurelyWord(Pieces sentence, std::size_t at) const;
  /// Where an expression that starts at `first` can end.
  std::vector<std::size_t> expressionEnds(Pieces sentence, std::size_t first) const;
  /// Nothing if it is malformed, too large, or has a digit that the base lacks.
  std::optional<Expression> expressionOf(Pieces sentence, std::size_t first, std::size_t end);

  bool readsAlgebra = false;  ///< Among other terms, "2A" is 2 × A unless a figure has that word.
  bool expectsCode = false;   ///< The text speaks of decoding, so that digits on their own are a code.

 private:
  std::optional<int> letterOf(const std::string& cell) const;
  bool isFigureWord(const Piece& piece) const;
  bool isNumberWord(const Piece& piece) const;

  Puzzle& puzzle_;
  Letters letters_;
  std::vector<Word> figureWords_;
};

/// Where a set of digits such as "1 to 9", "0-4, 6 and 8" or "1, 2, …, 7" can end, with the set.
std::vector<std::pair<std::size_t, DigitMask>> digitSetsAt(Pieces sentence, std::size_t first);

}  // namespace alphametic
