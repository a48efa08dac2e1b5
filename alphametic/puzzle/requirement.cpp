#include "alphametic/puzzle/requirement.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "alphametic/puzzle/exact.hpp"

namespace alphametic {
namespace {

Expression writtenNumber(std::int64_t value, int base) {
  Word word;
  for (; value > 0; value /= base) word.insert(word.begin(), {Cell::Kind::digit, static_cast<int>(value % base)});
  return {{Operation::word, std::move(word)}};
}

class RequirementFinder {
 public:
  explicit RequirementFinder(const Puzzle& puzzle) : puzzle_(puzzle) {}

  std::vector<Requirement> all() && {
    for (; index_ < puzzle_.conditions.size(); ++index_) {
      const Condition& condition = puzzle_.conditions[index_];
      if (condition.kind == Condition::Kind::remainder) addTestsForMultiples(condition);
      if (condition.kind == Condition::Kind::less || condition.kind == Condition::Kind::greater)
        addFirstDigits(condition);
      add(Requirement::Kind::whole, condition);
    }
    return std::move(requirements_);
  }

 private:
  void add(Requirement::Kind kind, Condition claim, int places = 0) {
    std::vector<int> letters;
    for (const Expression* side : sidesOf(claim)) {
      for (const Node& node : *side) {
        for (const Cell cell : node.word) {
          if (!cell.isDigit() && std::ranges::count(letters, puzzle_.unknownOf(cell)) == 0)
            letters.push_back(puzzle_.unknownOf(cell));
        }
      }
    }
    requirements_.push_back({index_, kind, std::move(claim), std::move(letters), places});
  }

  /// The last digits tell the remainder by a factor of a power of the base, and the digit sum by one of base − 1.
  void addTestsForMultiples(const Condition& condition) {
    constexpr int mostPlaces = 3;
    const int base = puzzle_.options.base;
    const auto breaksRemainders = [](const Node& node) {
      return node.operation >= Operation::divide && node.operation != Operation::negate;
    };
    if (!unknownsIn(puzzle_, Equality{condition.other, {}}).empty() ||
        std::ranges::any_of(condition.subject, breaksRemainders))
      return;
    const std::int64_t divisor = smallValueOf(puzzle_, condition.other, {}).value_or(0);
    if (condition.rest < 0 || condition.rest >= divisor) return;

    const auto addFor = [&](std::int64_t factor, Requirement::Kind kind, Expression subject, int places) {
      // That a number is no multiple of 6 says nothing about 2 or 3.
      if (factor == 1 || (condition.isDenied && factor != divisor)) return;
      add(kind,
          {condition.kind, condition.isDenied, std::move(subject), writtenNumber(factor, base),
           static_cast<int>(condition.rest % factor)},
          places);
    };
    std::int64_t placeValue = 1;
    for (int places = 1; places <= mostPlaces; ++places, placeValue *= base) {
      Expression ending = condition.subject;
      for (Node& node : ending) {
        if (std::ssize(node.word) > places && !std::ranges::all_of(node.word, &Cell::isDigit))
          node.word.erase(node.word.begin(), node.word.end() - places);
      }
      const std::int64_t factor = std::gcd(divisor, placeValue * base);
      if (ending != condition.subject && factor > std::gcd(divisor, placeValue))
        addFor(factor, Requirement::Kind::ending, std::move(ending), places);
    }
    if (condition.subject.size() > 1 || condition.subject.front().word.size() == 1) return;
    Expression sum;
    for (const Cell cell : condition.subject.front().word) {
      sum.push_back({Operation::word, {cell}});
      if (sum.size() > 1) sum.push_back({Operation::add, {}});
    }
    addFor(std::gcd<std::int64_t>(divisor, base - 1), Requirement::Kind::digitSum, std::move(sum), 0);
  }

  /// Of two words of one length, the first place in which they differ decides.
  void addFirstDigits(const Condition& condition) {
    if (condition.subject.size() > 1 || condition.other.size() > 1) return;
    const Word& first = condition.subject.front().word;
    const Word& second = condition.other.front().word;
    if (first.size() != second.size() || first.size() == 1) return;
    const auto [own, other] = std::ranges::mismatch(first, second);
    if (own == first.end() || own->isDigit() || other->isDigit()) return;

    Condition claim{condition.kind, condition.isDenied, {{Operation::word, {*own}}}, {{Operation::word, {*other}}}};
    const bool cannotTie = std::max(puzzle_.unknownOf(*own), puzzle_.unknownOf(*other)) < puzzle_.distinctCount();
    // "Less" and "not greater" point the same way. Digits that may tie leave it to later places, unless there are none.
    if (cannotTie ? condition.isDenied : !condition.isDenied && own + 1 != first.end()) {
      claim.kind = claim.kind == Condition::Kind::less ? Condition::Kind::greater : Condition::Kind::less;
      claim.isDenied = !claim.isDenied;
    }
    add(Requirement::Kind::firstDigits, std::move(claim), static_cast<int>(own - first.begin()));
  }

  const Puzzle& puzzle_;
  std::size_t index_ = 0;
  std::vector<Requirement> requirements_;
};

}  // namespace

std::vector<Requirement> requirementsOf(const Puzzle& puzzle) { return RequirementFinder(puzzle).all(); }

bool isComparison(const Condition& condition) {
  return condition.kind == Condition::Kind::less || condition.kind == Condition::Kind::greater ||
         (condition.kind == Condition::Kind::equals && !condition.isDenied);
}

bool sizesRuleOut(const Condition& condition, Interval subject, Interval other) {
  if (condition.kind == Condition::Kind::equals) return !subject.meets(other);
  if (condition.kind == Condition::Kind::greater) std::swap(subject, other);
  return condition.isDenied ? subject.high < other.low : subject.low >= other.high;
}

}  // namespace alphametic
