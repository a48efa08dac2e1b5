#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/reading/scan/token.hpp"

namespace alphametic::reading {

/// Recognises the puzzle's letters, words and expressions in its sentences.
class Terms {
 public:
  /// A puzzle in small letters has words that look like English. `words` are those that it is known to have.
  Terms(Puzzle puzzle, std::vector<Word> words, bool isInSmallLetters);

  const Puzzle& puzzle() const { return puzzle_; }
  const std::vector<Word>& words() const { return words_; }
  /// Whether a token could be a word made of the puzzle's letters and blanks.
  bool couldBeWord(Run sentence, std::size_t at) const;
  /// Whether it can hardly be anything else.
  bool isSurelyWord(Run sentence, std::size_t at) const;
  /// Where the longest expression from `first` ends, or `first`.
  std::size_t expressionEnd(Run sentence, std::size_t first) const;
  /// Nothing if it is malformed, too large, or has a digit that the base lacks.
  std::optional<Expression> expressionOf(Run sentence, std::size_t first, std::size_t end) const;

  bool expectsCode = false;  ///< The text speaks of decoding, so that digits on their own are a code.

 private:
  std::optional<int> letterOf(const std::string& typed) const;
  std::optional<Word> wordOf(const Token& token) const;
  bool isKnownWord(const Token& token) const;
  bool isNumberWord(const Token& token) const;

  Puzzle puzzle_;
  std::vector<Word> words_;
  bool isInSmallLetters_;
  mutable std::map<std::string, std::optional<int>> letters_;  ///< By what was typed.
};

/// With no figure to go by: the words of a sentence that may be made of a puzzle's letters and blanks.
Tokens likelyWordsIn(Run sentence);

/// Where a set of digits such as "1 to 9", "0-4, 6 and 8" or "1, 2, …, 7" can end, with the set.
std::vector<std::pair<std::size_t, DigitMask>> digitSetsAt(Run sentence, std::size_t first);

}  // namespace alphametic::reading
