#pragma once

#include <optional>
#include <string>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic::reading {

/// What words say about the digits that may be used. Saying a usual rule counts too: an option may contradict it.
struct Usage {
  DigitMask allowed = DigitRules::anyDigit;
  std::optional<bool> mayRepeat{};
  std::optional<bool> zeroMayLead{};
  bool blanksDiffer = false;

  bool operator==(const Usage&) const = default;
};

/// What a clause or a sentence adds to a puzzle.
struct Meaning {
  std::vector<Condition> conditions{};  ///< One that says which digit a letter is becomes a given.
  std::optional<Question> question{};
  Usage usage{};
  std::optional<std::string> sign{};  ///< Of the operation that it names.
  std::vector<std::string> rivals{};  ///< If it can be meant in two ways, both. It is then not understood.

  /// Whether it limits the solutions, or may do.
  bool statesSomething() const { return !conditions.empty() || usage != Usage{}; }
  /// Takes in another. False, and unchanged, if the two disagree on a rule or ask different questions.
  bool absorb(const Meaning& other);
};

/// What the puzzle has already is not repeated.
void addMeaning(Puzzle& puzzle, const Meaning& meaning);

}  // namespace alphametic::reading
