#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

// The arithmetic of a long division. Rows count from 0 here, and from 1 for people.

namespace alphametic {

/// One subtraction: `from` − `multiple` = `difference`.
struct DivisionStage {
  std::size_t place = 0;
  Cell digit;  ///< Of the quotient.
  Word from;
  Word multiple;
  Word difference;              ///< A written 0 where the paper shows none.
  std::size_t broughtDown = 0;  ///< How many digits join the difference in its row.
};

/// Stage n takes away row 2n, and leaves row 2n + 1.
std::vector<DivisionStage> stagesOf(const LongDivision& figure);

/// The cell at a place, counted from the units; a written 0 beyond the word.
inline Cell cellAt(const Word& word, std::size_t place) {
  return place < word.size() ? word[word.size() - 1 - place] : Cell{};
}

/// One thing that a division requires.
struct DivisionPart {
  enum class Kind : std::uint8_t {
    noRow,        ///< A digit of the quotient is 0.
    multiple,     ///< The divisor times a digit of the quotient.
    subtraction,  ///< Its row is the one that it leaves.
    broughtDown,  ///< A digit of the dividend, and its copy if that is written differently.
    whole,        ///< For a division without working: quotient × divisor + remainder = dividend.
  };
  Kind kind = Kind::whole;
  std::size_t row = 0;
  std::size_t place = 0;  ///< Of its units.
  Equality equality;
};

std::vector<DivisionPart> partsOf(const LongDivision& figure);

/// Whether cells could all be 0 at once: they hold no other digit, and no two different letters.
bool canAllBeZero(std::span<const Cell> cells);

/// All words but a remainder of one digit, and the rows that the paper shows to start with 0.
std::vector<const Word*> wordsUnderZeroRule(const LongDivision& figure);

/// For each of a puzzle's divisions, that its remainder is less than its divisor. The same then holds at every stage.
std::vector<Condition> remainderConditions(const Puzzle& puzzle);

}  // namespace alphametic
