#include "ui/print/instructions.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"

namespace alphametic::ui {
namespace {

bool hasLetters(const Puzzle& puzzle) { return !puzzle.letters.empty(); }

}  // namespace

Text instructionsFor(std::span<const Puzzle> puzzles) {
  const auto any = [&](auto has) { return std::ranges::any_of(puzzles, has); };
  const bool hasBlanks = any([](const Puzzle& one) { return one.blankCount > 0; });
  Text rules;
  if (any(hasLetters)) {
    rules =
        "Find the digit that each letter stands for. Within a puzzle, the same letter is always the same digit, and "
        "different letters are different digits.";
  }
  if (any([](const Puzzle& one) { return hasLetters(one) && writtenDigitsOf(one) != 0; }))
    rules.then("A digit that is part of the puzzle itself is not used up: a letter may stand for it too.");
  if (any([](const Puzzle& one) { return !one.givens.empty(); }))
    rules.then("Where a letter's digit is given, no other letter has that digit.");
  if (hasBlanks) {
    rules.then(
        any(hasLetters)
            ? "A box with no letter can take any digit, even one that is used already."
            : "Write a digit in each empty box to make the calculation correct. You may use a digit more than once.");
  }
  if (any([](const Puzzle& one) { return !one.figures.empty(); }))
    rules.then("No number in a calculation starts with 0.");
  const auto bendsRules = [](const Puzzle& one) {
    return one.digitRules.sharing != DigitRules::Sharing::lettersDiffer || one.digitRules.zeroMayLead ||
           one.digitRules.allowed != DigitRules::anyDigit || one.options.zeros != ZeroRule::none;
  };
  if (any(bendsRules)) rules.then("Where a puzzle has rules of its own, follow those instead.");
  return rules;
}

std::string titleFor(std::span<const Puzzle> puzzles, std::string_view typed) {
  if (std::string title = shortened(printable(typed), 120); !trimmed(title).empty()) return title;
  return std::ranges::any_of(puzzles, hasLetters) ? "Alphametics" : "Missing digits";
}

}  // namespace alphametic::ui
