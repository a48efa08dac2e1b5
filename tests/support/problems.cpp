#include "tests/support/problems.hpp"

#include <algorithm>

#include "alphametic/search/search.hpp"
#include "tests/support/puzzles.hpp"

namespace alphametic::test {
namespace {

class ProblemMaker {
 public:
  explicit ProblemMaker(Random& random) : random_(random) {}

  Puzzle make() && {
    if (!oneIn(3)) puzzle_ = randomPuzzle(random_);
    if (puzzle_.letters.empty()) {
      puzzle_ = {.options = {oneIn(2) ? 10 : random_.between(4, 12)}};
      Word all;
      for (int letter = 0, count = random_.between(1, 3); letter < count; ++letter) {
        puzzle_.letters.emplace_back(1, static_cast<char>('P' + letter));
        all.push_back({Cell::Kind::letter, letter});
      }
      puzzle_.conditions.push_back(condition({{Operation::word, all}}));
    }
    addRules();
    for (int left = random_.between(0, 3); left > 0; --left) {
      puzzle_.conditions.push_back(condition(quantity()));
      if (oneIn(5))
        puzzle_.conditions.back() = {.kind = Condition::Kind::either,
                                     .options = {puzzle_.conditions.back(), condition(quantity())}};
      const bool isRepeated = std::ranges::count(puzzle_.conditions, puzzle_.conditions.back()) > 1;
      if (isRepeated || (!oneIn(6) && !firstSolution(puzzle_))) puzzle_.conditions.pop_back();
    }
    const auto kind = static_cast<Question::Kind>(random_.below(7));
    if (oneIn(2)) {
      puzzle_.question = {kind, kind < Question::Kind::solutionCount ? quantity() : Expression{},
                          kind == Question::Kind::decode ? "210 12" : ""};
    }
    return std::move(puzzle_);
  }

 private:
  bool oneIn(std::uint64_t count) { return random_.below(count) == 0; }

  void addRules() {
    DigitRules& rules = puzzle_.digitRules;
    const int base = puzzle_.options.base;
    if (oneIn(5)) rules.allowed = (digitBit(base) - 1) & ~digitBit(random_.between(0, base - 1));
    if (oneIn(3) && puzzle_.unknownCount() <= 5) rules.sharing = DigitRules::Sharing::mayRepeat;
    if (puzzle_.blankCount > 0 && oneIn(3)) rules.sharing = DigitRules::Sharing::allDiffer;
    rules.zeroMayLead = oneIn(8);
  }

  Expression number(int value) const {
    Word word;
    for (; value > 0 || word.empty(); value /= puzzle_.options.base)
      word.insert(word.begin(), {Cell::Kind::digit, value % puzzle_.options.base});
    return {{Operation::word, word}};
  }

  Expression word(int length) {
    Word cells(static_cast<std::size_t>(length));
    for (Cell& cell : cells) cell = {Cell::Kind::letter, random_.between(0, puzzle_.letterCount() - 1)};
    if (length > 1 && oneIn(5)) cells.back() = {Cell::Kind::digit, random_.between(0, 2)};
    return {{Operation::word, cells}};
  }

  Expression quantity() {
    if (!oneIn(3)) return word(random_.between(1, 3));
    if (oneIn(12)) return {word(1).front(), {Operation::factorial, {}}};
    Expression both = word(random_.between(1, 2));
    const auto operation = static_cast<Operation>(random_.between(1, 5));
    both.push_back(
        (operation == Operation::power ? number(2) : (oneIn(4) ? number(3) : word(random_.between(1, 2)))).front());
    both.push_back({operation, {}});
    if (operation == Operation::subtract && oneIn(2)) both.push_back({Operation::absolute, {}});
    return both;
  }

  Condition condition(Expression subject) {
    Condition made{oneIn(4) ? Condition::Kind::remainder : static_cast<Condition::Kind>(random_.below(7)), oneIn(4),
                   std::move(subject)};
    if (made.kind == Condition::Kind::remainder) {
      const int divisor = random_.between(2, 12);
      made.other = oneIn(6) ? word(1) : number(divisor);
      made.rest = oneIn(2) ? 0 : random_.between(0, divisor - 1);
    } else if (made.kind < Condition::Kind::remainder) {
      const int length = std::max(1, static_cast<int>(made.subject.back().word.size()));
      const bool wouldBeGiven =
          made.kind == Condition::Kind::equals && !made.isDenied && made.subject.back().word.size() == 1;
      made.other = oneIn(4) && !wouldBeGiven ? number(random_.between(0, 20)) : (oneIn(2) ? word(length) : quantity());
    }
    return made;
  }

  Random& random_;
  Puzzle puzzle_;
};

}  // namespace

Puzzle randomProblem(Random& random) { return ProblemMaker(random).make(); }

}  // namespace alphametic::test
