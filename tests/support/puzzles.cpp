#include "tests/support/puzzles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "alphametic/base/files.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/study/reasoning.hpp"
#include "alphametic/techniques/model.hpp"
#include "tests/support/divisions.hpp"
#include "tests/support/files.hpp"
#include "tests/support/written_condition.hpp"

namespace alphametic::test {
namespace {

/// Writes numbers in letters, under one random key.
class Cipher {
 public:
  Cipher(Random& random, int base) : random_(random), base_(base) { random.shuffle(key_); }

  std::int64_t number(int longest) {
    std::int64_t value = random_.between(1, base_ - 1);
    for (int more = random_.between(longest / 2, longest - 1); more > 0; --more)
      value = value * base_ + random_.between(0, base_ - 1);
    return value;
  }

  std::string operator()(std::int64_t value) {
    std::string word;
    do {
      const auto digit = static_cast<std::size_t>(value % base_);
      const int roll = random_.between(0, 99);
      const bool isBlank = roll < oddities && blanksLeft_-- > 0;
      word.insert(word.begin(),
                  isBlank ? '?' : (roll >= 100 - oddities ? static_cast<char>('0' + digit) : key_[digit]));
      value /= base_;
    } while (value > 0);
    return word;
  }

  void maybeSpoil(std::string& text) {
    char& character = text[random_.below(text.size())];
    if (random_.below(3) == 0 && character >= 'A' && character <= 'Z')
      character = key_[random_.below(static_cast<std::uint64_t>(base_))];
  }

  int oddities = 0;  ///< The percentage of places written as blanks, and again as digits.

 private:
  Random& random_;
  int base_;
  int blanksLeft_ = 2;
  std::string key_ = "ABCDEFGHIJKLMNOPQRSTUVWYZ";
};

std::string anyKind(Random& random, Cipher& word, int base) {
  const std::int64_t a = word.number(3);
  const std::int64_t b = word.number(2);
  const std::int64_t c = word.number(2);
  const std::int64_t digit = word.number(1);
  const std::int64_t two = digit * base + random.between(1, base - 1);
  switch (random.below(13)) {
    case 0: return word(a + b) + " - " + word(b) + " = " + word(a);
    case 1: return word(a + b + c) + " - " + word(b) + " - " + word(c) + " = " + word(a);
    case 2: return word(a + b) + " + " + word(c) + " = " + word(a) + " + " + word(b + c);
    case 3: return word(a) + " * " + word(digit) + " = " + word(a * digit);
    case 4: return word(a * digit) + " / " + word(digit) + " = " + word(a);
    case 5: return word(a) + " * " + word(b) + " = " + word(a * b);
    case 6:
      return fmt::format("{} * {} = [{}, {}] = {}", word(a), word(two), word(a * (two % base)), word(a * digit),
                         word(a * two));
    case 7: return word(b) + "^2 = " + word(b * b);
    case 8: return fmt::format("2 * ({} + {}) - {} = {} + {}", word(a), word(b), word(a), word(a + b), word(b));
    case 9: return fmt::format("{} / {} = {} / {}", word(b * digit), word(c * digit), word(b), word(c));
    case 10:
      return fmt::format("{} + {} = {}; {} * {} = {}", word(b), word(c), word(b + c), word(c), word(digit),
                         word(c * digit));
    case 11: return fmt::format("-{} - {} = -{} = 0 - {}", word(a), word(b), word(a + b), word(a + b));
    default: return fmt::format("{}^{} + {} = {}", word(digit), word(2), word(b), word(digit * digit + b));
  }
}

struct Ratio {
  std::int64_t top = 0;
  std::int64_t bottom = 1;  ///< 0 after a division by zero.
};

Ratio combined(Operation operation, Ratio a, Ratio b) {
  if (a.bottom == 0 || b.bottom == 0) return {0, 0};
  switch (operation) {
    case Operation::add: return {a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom};
    case Operation::subtract: return {a.top * b.bottom - b.top * a.bottom, a.bottom * b.bottom};
    case Operation::multiply: return {a.top * b.top, a.bottom * b.bottom};
    case Operation::divide: return {a.top * b.bottom, a.bottom * b.top};
    default: break;
  }
  Ratio power{1, 1};
  for (std::int64_t times = 0; times < b.top; ++times) power = {power.top * a.top, power.bottom * a.bottom};
  return power;
}

class Trier {
 public:
  Trier(const Puzzle& puzzle, const Assignment& digits) : puzzle_(puzzle), digits_(digits) {}

  bool holds() {
    bool isTrue = std::all_of(puzzle_.givens.begin(), puzzle_.givens.end(),
                              [&](Given given) { return digits_[given.letter] == given.digit; });
    for (const Figure& figure : puzzle_.figures)
      isTrue = isTrue && std::visit([this](const auto& kind) { return holds(kind); }, figure);
    return isTrue && !hasLeadingZero_;
  }

 private:
  bool holds(const Equation& equation) {
    const Ratio first = valueOf(equation.sides.front());
    return std::ranges::all_of(equation.sides, [&](const Expression& side) {
      const Ratio value = valueOf(side);
      return value.bottom != 0 && value.top * first.bottom == first.top * value.bottom;
    });
  }

  bool holds(const LongDivision& figure) { return isTrueDivision(puzzle_, figure, digits_); }

  bool holds(const LongMultiplication& figure) {
    const std::int64_t multiplicand = valueOf(figure.multiplicand);
    std::int64_t multiplier = valueOf(figure.multiplier);
    bool isTrue = valueOf(figure.product) == multiplicand * multiplier;
    for (const Word& row : figure.rows) {
      isTrue = isTrue && valueOf(row) == multiplicand * (multiplier % puzzle_.options.base);
      multiplier /= puzzle_.options.base;
    }
    return isTrue;
  }
  std::int64_t valueOf(const Word& word) {
    const bool isFreed = puzzle_.digitRules.zeroMayLead || puzzle_.options.zeros == ZeroRule::leading ||
                         (puzzle_.options.zeros == ZeroRule::loneZero && word.size() == 1);
    hasLeadingZero_ =
        hasLeadingZero_ || (!isFreed && !word.front().isDigit() && puzzle_.digitOf(word.front(), digits_) == 0);
    std::int64_t value = 0;
    for (const Cell cell : word) value = value * puzzle_.options.base + puzzle_.digitOf(cell, digits_);
    return value;
  }

  Ratio valueOf(const Expression& expression) {
    std::array<Ratio, 8> stack;
    std::size_t depth = 0;
    for (const Node& node : expression) {
      if (node.operation == Operation::word) {
        stack[depth++] = {valueOf(node.word), 1};
      } else if (node.operation == Operation::negate) {
        stack[depth - 1].top *= -1;
      } else {
        --depth;
        stack[depth - 1] = combined(node.operation, stack[depth - 1], stack[depth]);
      }
    }
    return stack[0];
  }

  const Puzzle& puzzle_;
  const Assignment& digits_;
  bool hasLeadingZero_ = false;
};

void tryAll(const Puzzle& puzzle, Assignment& digits, std::vector<Assignment>& solutions) {
  if (std::ssize(digits) == puzzle.unknownCount()) {
    if (Trier(puzzle, digits).holds()) solutions.push_back(digits);
    return;
  }
  for (int digit = 0; digit < puzzle.options.base; ++digit) {
    const DigitRules& rules = puzzle.digitRules;
    const bool mustDiffer =
        rules.sharing == DigitRules::Sharing::allDiffer ||
        (rules.sharing == DigitRules::Sharing::lettersDiffer && std::ssize(digits) < puzzle.letterCount());
    if ((rules.allowed & digitBit(digit)) == 0 || (mustDiffer && std::ranges::count(digits, digit) > 0)) continue;
    digits.push_back(digit);
    tryAll(puzzle, digits, solutions);
    digits.pop_back();
  }
}

std::string sumOf(Cipher& word, int addends, int longest) {
  std::string text;
  std::int64_t total = 0;
  for (int count = 0; count < addends; ++count) {
    const std::int64_t addend = word.number(longest);
    total += addend;
    text += (count == 0 ? "" : " + ") + word(addend);
  }
  return text + " = " + word(total);
}

}  // namespace

std::string randomSum(Random& random, int base, int addends, int longest) {
  Cipher word(random, base);
  std::string text = sumOf(word, addends, longest);
  word.maybeSpoil(text);
  return text;
}

std::string wideSum(Random& random, int addends) {
  Cipher word(random, 10);
  return sumOf(word, addends, 8);
}

Puzzle randomPuzzle(Random& random) {
  const Options options{random.between(3, 6), static_cast<ZeroRule>(random.below(4) % 3)};
  Cipher word(random, options.base);
  word.oddities = random.below(2) == 0 ? 10 : 0;
  const int addends = random.between(1, 5);
  std::string text = random.below(3) == 0 ? sumOf(word, addends, 4) : anyKind(random, word, options.base);
  word.maybeSpoil(text);
  Puzzle puzzle = readSpelling(text, options);
  if (random.below(8) == 0 && !puzzle.letters.empty() && text.size() > 5)
    puzzle.givens.push_back({0, random.between(0, options.base - 1)});
  return puzzle;
}

Names namesOf(const Puzzle& puzzle, const Assignment& digits) {
  Names names;
  for (int letter = 0; letter < puzzle.letterCount(); ++letter) names[puzzle.letters[letter]] = {digits[letter]};
  return names;
}

std::vector<Assignment> bruteForce(const Puzzle& puzzle) {
  std::vector<Assignment> solutions;
  Assignment digits;
  tryAll(puzzle, digits, solutions);
  for (const Condition& condition : puzzle.conditions) {
    const auto written = WrittenCondition::read(spell(puzzle, condition, asWritten(puzzle)), puzzle.options.base);
    std::erase_if(solutions, [&](const Assignment& each) { return !written.value().holdsFor(namesOf(puzzle, each)); });
  }
  return solutions;
}

LibraryEntry entryFor(const Puzzle& puzzle) { return entryOf(puzzle, rate(Model(puzzle))); }

Library libraryOf(const std::string& collection) {
  const Scratch scratch;
  writeAtomically(scratch / "collection.txt", collection);
  return Library::loadBundled({{}, {}, {}, scratch / ""});
}

}  // namespace alphametic::test
