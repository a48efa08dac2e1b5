#include "alphametic/puzzle/puzzle.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/puzzle/division.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace alphametic {
namespace {

void forEachWord(const Equation& equation, auto visit) {
  for (const Expression& side : equation.sides) {
    for (const Node& node : side) {
      if (node.operation == Operation::word) visit(node.word);
    }
  }
}

void forEachWord(const LongMultiplication& figure, auto visit) {
  for (const Word* word : {&figure.multiplicand, &figure.multiplier, &figure.product}) visit(*word);
  for (const Word& row : figure.rows) visit(row);
}

void forEachWord(const LongDivision& figure, auto visit) {
  for (const Word* word : wordsUnderZeroRule(figure)) visit(*word);
}

std::vector<Equality> takeApart(const LongDivision& figure) {
  std::vector<Equality> equalities;
  for (DivisionPart& part : partsOf(figure)) equalities.push_back(std::move(part.equality));
  return equalities;
}

std::vector<Equality> takeApart(const Equation& equation) {
  // A side that is one word makes the simplest partner for all the others.
  auto pivot = std::ranges::find_if(equation.sides, [](const Expression& side) { return side.size() == 1; });
  if (pivot == equation.sides.end()) pivot = equation.sides.begin();
  std::vector<Equality> equalities;
  for (auto side = equation.sides.begin(); side != equation.sides.end(); ++side) {
    if (side != pivot) equalities.push_back({*std::min(side, pivot), *std::max(side, pivot)});
  }
  return equalities;
}

std::vector<Equality> takeApart(const LongMultiplication& figure) {
  std::vector<Equality> equalities;
  auto digit = figure.multiplier.rbegin();
  for (const Word& row : figure.rows)
    equalities.push_back({productOf(figure.multiplicand, {*digit++}), {{Operation::word, row}}});
  equalities.push_back({productOf(figure.multiplicand, figure.multiplier), {{Operation::word, figure.product}}});
  return equalities;
}

/// May visit an unknown more than once.
void forEachLeadingUnknown(const Puzzle& puzzle, auto visit) {
  const auto visitWord = [&](const Word& word) {
    if (zeroRuleBinds(puzzle, word)) visit(puzzle.unknownOf(word.front()));
  };
  for (const Figure& figure : puzzle.figures) std::visit([&](auto& kind) { forEachWord(kind, visitWord); }, figure);
}

void sortOnce(std::vector<int>& values) {
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
}

}  // namespace

std::string Puzzle::nameOf(int unknown) const {
  return unknown < letterCount() ? letters[unknown] : "?" + std::to_string(unknown - letterCount() + 1);
}

int Puzzle::distinctCount() const {
  if (digitRules.sharing == DigitRules::Sharing::mayRepeat) return 0;
  return digitRules.sharing == DigitRules::Sharing::allDiffer ? unknownCount() : letterCount();
}

Expression productOf(Word left, Word right) {
  return {{Operation::word, std::move(left)}, {Operation::word, std::move(right)}, {Operation::multiply, {}}};
}

Expression withDigits(const Puzzle& puzzle, Expression expression, const Assignment& digits) {
  for (Node& node : expression) {
    for (Cell& cell : node.word) cell = {Cell::Kind::digit, puzzle.digitOf(cell, digits)};
  }
  return expression;
}

std::vector<Equality> equalitiesOf(const Figure& figure) {
  return std::visit([](const auto& kind) { return takeApart(kind); }, figure);
}

std::vector<Equality> equalitiesOf(const Puzzle& puzzle) {
  std::vector<Equality> equalities;
  for (const Figure& figure : puzzle.figures) std::ranges::move(equalitiesOf(figure), std::back_inserter(equalities));
  return equalities;
}

void checkLetterCount(const Puzzle& puzzle, Place place) {
  constexpr int mostNamed = 40;
  if (puzzle.distinctCount() == 0 || puzzle.letterCount() <= puzzle.options.base) return;
  const auto named = puzzle.letters.begin() + std::min(puzzle.letterCount(), mostNamed);
  throw InputError(
      fmt::format("there are {0} different letters ({1}), but base {2} has only {2} digits", puzzle.letterCount(),
                  fmt::join(puzzle.letters.begin(), named, " "), puzzle.options.base),
      place);
}

bool zeroRuleBinds(const Puzzle& puzzle, const Word& word) {
  const ZeroRule rule = puzzle.digitRules.zeroMayLead ? ZeroRule::leading : puzzle.options.zeros;
  return !word.front().isDigit() && (rule == ZeroRule::none || (rule == ZeroRule::loneZero && word.size() > 1));
}

std::vector<int> leadingUnknowns(const Puzzle& puzzle) {
  std::vector<int> leading;
  forEachLeadingUnknown(puzzle, [&](int unknown) { leading.push_back(unknown); });
  sortOnce(leading);
  return leading;
}

std::vector<DigitMask> startingDigits(const Puzzle& puzzle) {
  std::vector<DigitMask> digits(puzzle.unknownCount(), (digitBit(puzzle.options.base) - 1) & puzzle.digitRules.allowed);
  forEachLeadingUnknown(puzzle, [&](int unknown) { digits[unknown] &= ~digitBit(0); });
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

std::vector<int> unknownsIn(const Puzzle& puzzle, const Condition& condition) {
  Equality all;
  for (const Expression* side : sidesOf(condition)) all.left.insert(all.left.end(), side->begin(), side->end());
  return unknownsIn(puzzle, all);
}

std::vector<const Expression*> sidesOf(const Condition& condition) {
  std::vector<const Expression*> sides{&condition.subject, &condition.other};
  for (const Condition& option : condition.options) sides.insert(sides.end(), {&option.subject, &option.other});
  return sides;
}

DigitMask writtenDigitsOf(const Puzzle& puzzle) {
  DigitMask written = 0;
  for (const Word& word : wordsOf({.options = puzzle.options, .figures = puzzle.figures})) {
    for (const Cell cell : word) written |= cell.isDigit() ? digitBit(cell.index) : 0;
  }
  return written;
}

Expression allBlanks(const Puzzle& puzzle, Operation operation) {
  Expression all;
  for (int blank = 0; blank < puzzle.blankCount; ++blank) {
    all.push_back({Operation::word, {{Cell::Kind::blank, blank}}});
    if (blank > 0) all.push_back({operation, {}});
  }
  return all;
}

std::vector<Word> wordsOf(const Puzzle& puzzle) {
  std::vector<Word> words;
  const auto keep = [&](const Word& word) { words.push_back(word); };
  for (const Figure& figure : puzzle.figures) {
    if (const auto* division = std::get_if<LongDivision>(&figure)) {
      words.insert(words.end(), {division->dividend, division->divisor, division->quotient});
      std::ranges::for_each(division->rows, keep);
    } else {
      std::visit([&](auto& kind) { forEachWord(kind, keep); }, figure);
    }
  }
  for (const Condition& condition : puzzle.conditions) {
    for (const Expression* side : sidesOf(condition)) forEachWord(Equation{{*side}}, keep);
  }
  return words;
}

bool lookAlike(const Word& first, const Word& second) {
  return std::ranges::equal(first, second, [](Cell one, Cell other) {
    return one == other || (one.kind == Cell::Kind::blank && other.kind == Cell::Kind::blank);
  });
}

std::vector<int> heaviestFirst(const Puzzle& puzzle, const std::vector<const Expression*>& expressions) {
  std::vector<std::size_t> reach(puzzle.unknownCount());
  for (const Expression* expression : expressions) {
    for (const Node& node : *expression) {
      for (std::size_t at = 0; at < node.word.size(); ++at) {
        if (node.word[at].isDigit()) continue;
        std::size_t& place = reach[puzzle.unknownOf(node.word[at])];
        place = std::max(place, node.word.size() - at);
      }
    }
  }
  std::vector<int> unknowns;
  for (int unknown = 0; unknown < puzzle.unknownCount(); ++unknown) {
    if (reach[unknown] > 0) unknowns.push_back(unknown);
  }
  std::ranges::stable_sort(unknowns, std::greater{}, [&](int unknown) { return reach[unknown]; });
  return unknowns;
}

const Equation* asSingleEquation(const Puzzle& puzzle) {
  const auto* equation = puzzle.figures.size() == 1 ? std::get_if<Equation>(&puzzle.figures.front()) : nullptr;
  return equation != nullptr && equation->sides.size() == 2 ? equation : nullptr;
}

std::vector<std::pair<std::string, Word>> namedWordsOf(const Puzzle& puzzle) {
  if (puzzle.figures.size() != 1) return {};
  if (const auto* product = std::get_if<LongMultiplication>(&puzzle.figures.front()))
    return {{"result", product->product}};
  if (const auto* division = std::get_if<LongDivision>(&puzzle.figures.front())) {
    return {{"dividend", division->dividend},
            {"divisor", division->divisor},
            {"quotient", division->quotient},
            {"remainder", division->rows.empty() ? Word{Cell{}} : division->rows.back()}};
  }
  const Equation* equation = asSingleEquation(puzzle);
  if (equation == nullptr || (equation->sides[0].size() == 1) == (equation->sides[1].size() == 1)) return {};
  return {{"result", equation->sides[equation->sides[1].size() == 1 ? 1 : 0].front().word}};
}

std::optional<PlainSum> asPlainSum(const Puzzle& puzzle) {
  const Equation* equation = asSingleEquation(puzzle);
  if (equation == nullptr) return std::nullopt;
  const auto& sides = equation->sides;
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
