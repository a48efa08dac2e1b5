#include "alphametic/reading/sentences/meaning.hpp"

#include <algorithm>
#include <utility>

namespace alphametic::reading {
namespace {

template <class Value>
bool agree(const std::optional<Value>& ours, const std::optional<Value>& theirs) {
  return !ours || !theirs || ours == theirs;
}

template <class Item>
void appendIfNew(std::vector<Item>& items, const Item& item) {
  if (std::ranges::find(items, item) == items.end()) items.push_back(item);
}

std::optional<Given> asGiven(const Condition& condition) {
  if (condition.kind != Condition::Kind::equals || condition.isDenied) return std::nullopt;
  const auto isOne = [](const Expression& side, Cell::Kind kind) {
    return side.size() == 1 && side[0].word.size() == 1 && side[0].word[0].kind == kind;
  };
  for (const auto& [letter, digit] :
       {std::pair{&condition.subject, &condition.other}, {&condition.other, &condition.subject}}) {
    if (isOne(*letter, Cell::Kind::letter) && isOne(*digit, Cell::Kind::digit))
      return Given{letter->front().word.front().index, digit->front().word.front().index};
  }
  return std::nullopt;
}

}  // namespace

bool Meaning::absorb(const Meaning& other) {
  if (!agree(question, other.question) || !agree(sign, other.sign) ||
      !agree(usage.zeroMayLead, other.usage.zeroMayLead) || !agree(usage.mayRepeat, other.usage.mayRepeat))
    return false;
  if (!question) question = other.question;
  if (!sign) sign = other.sign;
  if (!usage.zeroMayLead) usage.zeroMayLead = other.usage.zeroMayLead;
  if (!usage.mayRepeat) usage.mayRepeat = other.usage.mayRepeat;
  usage.allowed &= other.usage.allowed;
  usage.blanksDiffer = usage.blanksDiffer || other.usage.blanksDiffer;
  conditions.insert(conditions.end(), other.conditions.begin(), other.conditions.end());
  rivals.insert(rivals.end(), other.rivals.begin(), other.rivals.end());
  return true;
}

void addMeaning(Puzzle& puzzle, const Meaning& meaning) {
  for (const Condition& condition : meaning.conditions) {
    const std::optional<Given> given = asGiven(condition);
    given ? appendIfNew(puzzle.givens, *given) : appendIfNew(puzzle.conditions, condition);
  }
  if (meaning.question) puzzle.question = meaning.question;
  const Usage& usage = meaning.usage;
  DigitRules& rules = puzzle.digitRules;
  const DigitMask all = digitBit(puzzle.options.base) - 1;
  rules.allowed &= all & usage.allowed;
  if (rules.allowed == all) rules.allowed = DigitRules::anyDigit;
  rules.zeroMayLead = usage.zeroMayLead.value_or(rules.zeroMayLead);
  if (usage.mayRepeat == true) rules.sharing = DigitRules::Sharing::mayRepeat;
  if (usage.mayRepeat == false && rules.sharing == DigitRules::Sharing::mayRepeat)
    rules.sharing = DigitRules::Sharing::lettersDiffer;
  if (usage.blanksDiffer && puzzle.blankCount > 0) rules.sharing = DigitRules::Sharing::allDiffer;
}

}  // namespace alphametic::reading
