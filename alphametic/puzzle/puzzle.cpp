#include "alphametic/puzzle/puzzle.hpp"

#include <algorithm>

namespace alphametic {
namespace {

template <class Visit>
void forEachWord(const Puzzle& puzzle, Visit visit) {
  for (const Equation& equation : puzzle.equations) {
    for (const Expression& side : equation.sides) {
      for (const Node& node : side) {
        if (node.operation == Operation::word) visit(node.word);
      }
    }
    for (const Word& row : equation.partialProducts) visit(row);
  }
}

void sortOnce(std::vector<int>& values) {
  std::sort(values.begin(), values.end());
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

std::string Puzzle::nameOf(int unknown) const {
  return unknown < letterCount() ? letters[unknown] : "?" + std::to_string(unknown - letterCount() + 1);
}

Expression productOf(Word left, Word right) {
  return {{Operation::word, std::move(left)}, {Operation::word, std::move(right)}, {Operation::multiply, {}}};
}

std::vector<Equality> equalitiesOf(const Puzzle& puzzle) {
  std::vector<Equality> equalities;
  for (const Equation& equation : puzzle.equations) {
    for (std::size_t row = 0; row < equation.partialProducts.size(); ++row) {
      const Expression& factors = equation.sides.front();
      const Cell digit = factors[1].word.rbegin()[static_cast<std::ptrdiff_t>(row)];
      equalities.push_back({productOf(factors[0].word, {digit}), {{Operation::word, equation.partialProducts[row]}}});
    }
    // A side that is one word makes the simplest partner for all the others.
    auto pivot =
        std::find_if(equation.sides.begin(), equation.sides.end(), [](auto& side) { return side.size() == 1; });
    if (pivot == equation.sides.end()) pivot = equation.sides.begin();
    for (auto side = equation.sides.begin(); side != equation.sides.end(); ++side) {
      if (side != pivot) equalities.push_back({*std::min(side, pivot), *std::max(side, pivot)});
    }
  }
  return equalities;
}

bool zeroRuleBinds(const Puzzle& puzzle, const Word& word) {
  const ZeroRule rule = puzzle.options.zeros;
  return !word.front().isDigit() && (rule == ZeroRule::none || (rule == ZeroRule::loneZero && word.size() > 1));
}

std::vector<int> leadingUnknowns(const Puzzle& puzzle) {
  std::vector<int> leading;
  forEachWord(puzzle, [&](const Word& word) {
    if (zeroRuleBinds(puzzle, word)) leading.push_back(puzzle.unknownOf(word.front()));
  });
  sortOnce(leading);
  return leading;
}

std::vector<DigitMask> startingDigits(const Puzzle& puzzle) {
  std::vector<DigitMask> digits(puzzle.unknownCount(), digitBit(puzzle.options.base) - 1);
  forEachWord(puzzle, [&](const Word& word) {
    if (zeroRuleBinds(puzzle, word)) digits[puzzle.unknownOf(word.front())] &= ~digitBit(0);
  });
  for (const Given given : puzzle.givens) digits[given.letter] &= digitBit(given.digit);
  return digits;
}

std::vector<int> unknownsIn(const Puzzle& puzzle, const Equality& equality, std::size_t places) {
  std::vector<int> unknowns;
  for (const Expression* side : {&equality.left, &equality.right}) {
    for (const Node& node : *side) {
      for (std::size_t at = node.word.size() - std::min(places, node.word.size()); at < node.word.size(); ++at) {
        if (!node.word[at].isDigit()) unknowns.push_back(puzzle.unknownOf(node.word[at]));
      }
    }
  }
  sortOnce(unknowns);
  return unknowns;
}

std::optional<PlainSum> asPlainSum(const Puzzle& puzzle) {
  if (puzzle.equations.size() != 1 || puzzle.equations.front().sides.size() != 2) return std::nullopt;
  const auto& sides = puzzle.equations.front().sides;
  const std::size_t total = sides[1].size() == 1 ? 1 : 0;
  if (sides[total].size() != 1) return std::nullopt;
  PlainSum sum{{}, sides[total].front().word};
  for (const Node& node : sides[1 - total]) {
    if (node.operation == Operation::word) {
      sum.addends.push_back(node.word);
    } else if (node.operation != Operation::add) {
      return std::nullopt;
    }
  }
  return sum;
}

}  // namespace alphametic
