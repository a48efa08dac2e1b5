#include "alphametic/reading/english/meaning.hpp"

#include <algorithm>

namespace alphametic {
namespace {

template <class Value>
bool agreeOn(std::optional<Value>& ours, const std::optional<Value>& theirs) {
  if (!ours) ours = theirs;
  return !theirs || ours == theirs;
}

template <class Item>
void appendNew(std::vector<Item>& items, const std::vector<Item>& more) {
  for (const Item& item : more) {
    if (std::ranges::find(items, item) == items.end()) items.push_back(item);
  }
}

}  // namespace

bool Meaning::absorb(const Meaning& other) {
  Meaning both = *this;
  if (!agreeOn(both.question, other.question) || !agreeOn(both.usage.base, other.usage.base) ||
      !agreeOn(both.usage.zeroMayLead, other.usage.zeroMayLead) ||
      !agreeOn(both.usage.mayRepeat, other.usage.mayRepeat)) {
    return false;
  }
  both.usage.allowed &= other.usage.allowed;
  both.usage.blanksDiffer = usage.blanksDiffer || other.usage.blanksDiffer;
  both.usage.sparesWritten = usage.sparesWritten || other.usage.sparesWritten;
  both.conditions.insert(both.conditions.end(), other.conditions.begin(), other.conditions.end());
  both.givens.insert(both.givens.end(), other.givens.begin(), other.givens.end());
  *this = std::move(both);
  return true;
}

void addMeaning(Puzzle& puzzle, const Meaning& meaning) {
  appendNew(puzzle.conditions, meaning.conditions);
  appendNew(puzzle.givens, meaning.givens);
  if (meaning.question) puzzle.question = meaning.question;
  const Usage& usage = meaning.usage;
  DigitRules& rules = puzzle.digitRules;
  const DigitMask all = digitBit(puzzle.options.base) - 1;
  rules.allowed &= all & usage.allowed & (usage.sparesWritten ? ~writtenDigitsOf(puzzle) : all);
  if (rules.allowed == all) rules.allowed = DigitRules::anyDigit;
  rules.zeroMayLead = usage.zeroMayLead.value_or(rules.zeroMayLead);
  if (usage.mayRepeat == true) rules.sharing = DigitRules::Sharing::mayRepeat;
  if (usage.mayRepeat == false && rules.sharing == DigitRules::Sharing::mayRepeat)
    rules.sharing = DigitRules::Sharing::lettersDiffer;
  if (usage.blanksDiffer && puzzle.blankCount > 0) rules.sharing = DigitRules::Sharing::allDiffer;
}

DigitMask writtenDigitsOf(const Puzzle& puzzle) {
  DigitMask written = 0;
  for (const Equality& equality : equalitiesOf(puzzle)) {
    for (const Expression* side : {&equality.left, &equality.right}) {
      for (const Node& node : *side) {
        for (const Cell cell : node.word) written |= cell.isDigit() ? digitBit(cell.index) : 0;
      }
    }
  }
  return written;
}

}  // namespace alphametic
