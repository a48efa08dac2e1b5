#pragma once

#include <optional>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// What words say about the digits that may be used. Saying a usual rule counts too: an option may contradict it.
struct Usage {
  std::optional<int> base{};
  DigitMask allowed = DigitRules::anyDigit;
  std::optional<bool> mayRepeat{};
  std::optional<bool> zeroMayLead{};
  bool blanksDiffer = false;
  bool sparesWritten = false;  ///< A digit that is written in the figures is used up.

  bool operator==(const Usage&) const = default;
};

/// What a clause or a sentence adds to a puzzle.
struct Meaning {
  std::vector<Condition> conditions{};
  std::vector<Given> givens{};
  std::optional<Question> question{};
  Usage usage{};

  /// Whether it limits the solutions, or may do.
  bool statesSomething() const { return !conditions.empty() || !givens.empty() || usage != Usage{}; }
  /// Takes in another. False, and unchanged, if the two disagree on a rule or ask different questions.
  bool absorb(const Meaning& other);
};

/// Adds all but the base, which a puzzle has before its figures are read. What the puzzle has already is not repeated.
void addMeaning(Puzzle& puzzle, const Meaning& meaning);

/// The different digits that are written in the figures.
DigitMask writtenDigitsOf(const Puzzle& puzzle);

}  // namespace alphametic
