#include "alphametic/profile/work.hpp"

#include <algorithm>
#include <bit>
#include <span>

#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic {

bool SavedWork::hasOwnWork() const {
  return !moves.empty() || drafts != Drafts{} || !account.added.empty() || !account.removed.empty() ||
         std::ranges::any_of(account.entries, &Account::Entry::isByUser);
}

WorkProgress progressOf(const SavedWork& work) {
  const Puzzle puzzle = readSpelling(work.puzzle, work.options);
  std::vector<DigitMask> digits = startingDigits(puzzle);
  std::vector<std::string> names(digits.size());
  for (int unknown = 0; unknown < puzzle.unknownCount(); ++unknown) names[unknown] = puzzle.nameOf(unknown);
  const auto countFound = [&] {
    return static_cast<int>(std::ranges::count_if(digits, [](DigitMask left) { return std::has_single_bit(left); }));
  };
  std::optional<int> beforeSupposing;
  for (const SavedWork::Move& move : std::span(work.moves).first(work.movesDone)) {
    for (const SavedWork::Step& step : move) {
      if (!beforeSupposing && (step.selected || !step.supposed.empty())) beforeSupposing = countFound();
      for (const auto& [name, values] : step.removed) {
        const auto unknown = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
        for (const int value : values) {
          if (unknown < names.size() && value >= 0 && value < puzzle.options.base) digits[unknown] &= ~digitBit(value);
        }
      }
    }
  }
  const int all = puzzle.unknownCount();
  return {countFound() == all ? all : beforeSupposing.value_or(countFound()), all};
}

}  // namespace alphametic
