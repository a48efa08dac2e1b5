#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/options.hpp"

namespace alphametic {

/// One place in a word.
struct Cell {
  /// Only a relation that the user notes can have a carry.
  enum class Kind : std::uint8_t { digit, letter, blank, carry };
  Kind kind = Kind::digit;
  int index = 0;  ///< The digit itself, or which letter, blank or carry.

  bool isDigit() const { return kind == Kind::digit; }
  bool operator==(const Cell&) const = default;
};

/// Most significant place first, as written.
using Word = std::vector<Cell>;

enum class Operation : std::uint8_t { word, add, subtract, multiply, divide, power, negate, factorial, absolute };

constexpr bool takesOneValue(Operation operation) { return operation >= Operation::negate; }

struct Node {
  Operation operation = Operation::word;
  Word word;  ///< Only for Operation::word.
  bool operator==(const Node&) const = default;
};

/// In postfix order, so that 2,000 terms need no recursion.
using Expression = std::vector<Node>;

/// Two or more sides that are all equal.
struct Equation {
  std::vector<Expression> sides;
  bool operator==(const Equation&) const = default;
};

struct LongMultiplication {
  Word multiplicand;
  Word multiplier;
  std::vector<Word> rows;  ///< One for each digit of the multiplier, units first and not shifted.
  Word product;
  bool operator==(const LongMultiplication&) const = default;
};

/// A division with its working, or with only a remainder. division.hpp takes it apart.
struct LongDivision {
  Word dividend;
  Word divisor;
  Word quotient;
  /// From the top: in turn a multiple of the divisor and what is left of it, with the digits that are brought down.
  /// The last is the remainder. A blank that is brought down to a blank is the same blank.
  std::vector<Word> rows;
  /// For each multiple, the place of its digit in the quotient; units are 0. Unless there is none at all, the
  /// quotient's other digits are 0.
  std::vector<std::size_t> places;
  bool operator==(const LongDivision&) const = default;
};

/// One piece of arithmetic as it is written down. A new kind does not compile until it has its words and equalities
/// (puzzle.cpp), its spelling (spelling.cpp), its blocks (columns/block.cpp) and its lines (columns/paper.cpp).
using Figure = std::variant<Equation, LongMultiplication, LongDivision>;

struct Given {
  int letter = 0;
  int digit = 0;
  bool operator==(const Given&) const = default;
};

/// A digit for each unknown: the letters, then the blanks.
using Assignment = std::vector<int>;
/// Bit d stands for the digit d.
using DigitMask = std::uint64_t;

constexpr DigitMask digitBit(int digit) { return DigitMask{1} << digit; }

/// Something that must be true beside the figures. The zero rule does not bind its words.
struct Condition {
  enum class Kind : std::uint8_t { less, greater, equals, remainder, prime, square, cube, either };

  Kind kind = Kind::equals;
  bool isDenied = false;  ///< "Not less" is ≥. Denied or not, a condition fails if a part of it has no value.
  Expression subject{};
  Expression other{};  ///< What the subject is compared with, or divided by.
  int rest = 0;        ///< The remainder: 0 for a multiple. Only whole numbers leave one.
  /// For `either`, which has no sides of its own and is never denied: conditions of other kinds, one of which holds.
  std::vector<Condition> options{};

  bool operator==(const Condition&) const = default;
};

/// Where a puzzle departs from the usual rules.
struct DigitRules {
  enum class Sharing : std::uint8_t { lettersDiffer, allDiffer, mayRepeat };
  static constexpr DigitMask anyDigit = ~DigitMask{0};

  DigitMask allowed = anyDigit;  ///< For letters and blanks alike. Never all the digits of the base but no more.
  Sharing sharing = Sharing::lettersDiffer;
  bool zeroMayLead = false;  ///< As ZeroRule::leading, but stated by the text, and so part of the spelling.

  bool operator==(const DigitRules&) const = default;
};

struct Question {
  enum class Kind : std::uint8_t {
    value,
    largest,
    smallest,
    valueCount,
    valueSum,
    solutionCount,
    decode,
    keyword,
    valueProduct,
    unusedDigit
  };

  Kind kind = Kind::value;
  Expression subject{};  ///< For the kinds that are about a value.
  std::string code{};    ///< For decode and keyword: each digit stands for its letter, and all else for itself.
  int base = 0;          ///< The base in which a value is asked for, unless it is the usual one.

  bool operator==(const Question&) const = default;
};

struct Puzzle {
  Options options;
  std::string title{};
  std::vector<std::string> letters{};  ///< Upper case, in order of first appearance.
  int blankCount = 0;
  std::vector<Figure> figures{};  ///< May be empty if there are conditions.
  std::vector<Given> givens{};
  std::vector<Condition> conditions{};
  DigitRules digitRules{};
  std::optional<Question> question{};

  int letterCount() const { return static_cast<int>(letters.size()); }
  int unknownCount() const { return letterCount() + blankCount; }
  /// The first this many unknowns are all different digits.
  int distinctCount() const;
  /// The place in an Assignment of a cell that is no digit.
  int unknownOf(Cell cell) const {
    if (cell.kind <= Cell::Kind::letter) return cell.index;
    return (cell.kind == Cell::Kind::blank ? letterCount() : unknownCount()) + cell.index;
  }
  int digitOf(Cell cell, const Assignment& digits) const {
    return cell.isDigit() ? cell.index : digits[unknownOf(cell)];
  }
  /// A letter, or ?1, ?2, … for the blanks.
  std::string nameOf(int unknown) const;

  bool operator==(const Puzzle&) const = default;
};

/// Two expressions that must be equal.
struct Equality {
  Expression left;
  Expression right;
};

/// All that a figure requires, in the order in which it is worked, but for a division's remainderCondition().
std::vector<Equality> equalitiesOf(const Figure& figure);
std::vector<Equality> equalitiesOf(const Puzzle& puzzle);
/// `left * right`, for two words.
Expression productOf(Word left, Word right);
/// The expression with a digit in place of each unknown.
Expression withDigits(const Puzzle& puzzle, Expression expression, const Assignment& digits);
/// Throws InputError if the letters must all differ, and the base has too few digits for that.
void checkLetterCount(const Puzzle& puzzle, Place place = {});

/// Whether the zero rule keeps a word's first letter or blank from being 0.
bool zeroRuleBinds(const Puzzle& puzzle, const Word& word);
/// The unknowns that the zero rule keeps from being 0, in order.
std::vector<int> leadingUnknowns(const Puzzle& puzzle);
/// For each unknown, the digits that the zero rule, the rules for digits and the givens leave it.
std::vector<DigitMask> startingDigits(const Puzzle& puzzle);
/// The unknowns in the last `places` places of the expression's words, each once, in order.
std::vector<int> unknownsIn(const Puzzle& puzzle, const Equality& equality, std::size_t places = SIZE_MAX);

/// The expressions of a condition and of its options.
std::vector<const Expression*> sidesOf(const Condition& condition);
/// The different digits that are written in the figures.
DigitMask writtenDigitsOf(const Puzzle& puzzle);
/// The sum or the product of all the blanks, of which there must be some.
Expression allBlanks(const Puzzle& puzzle, Operation operation);
/// The words of the figures and then of the conditions, in order. A word may come more than once.
std::vector<Word> wordsOf(const Puzzle& puzzle);
/// Whether two words are written alike, though their blanks may be different ones.
bool lookAlike(const Word& first, const Word& second);
/// The unknowns of a condition, each once, in order.
std::vector<int> unknownsIn(const Puzzle& puzzle, const Condition& condition);

/// The unknowns of some expressions, each once, from the highest place that any of them has to the units.
std::vector<int> heaviestFirst(const Puzzle& puzzle, const std::vector<const Expression*>& expressions);

/// Null unless the puzzle's only figure is an equation with two sides.
const Equation* asSingleEquation(const Puzzle& puzzle);

/// The words that have a name in a puzzle of one figure: its result, or a division's dividend, divisor, quotient and
/// remainder.
std::vector<std::pair<std::string, Word>> namedWordsOf(const Puzzle& puzzle);

/// A puzzle that is one addition, `WORD + WORD + … = WORD`, either way round.
struct PlainSum {
  std::vector<Word> addends;
  Word result;
};
std::optional<PlainSum> asPlainSum(const Puzzle& puzzle);

/// Works out an expression in some kind of number. `Algebra` has `word(const Word&)`, `apply(Operation, Value&)`
/// and `combine(Operation, Value& left, Value& right)`, which leaves its result in `left`.
/// The caller keeps `stack`, so that a search allocates it once.
template <class Algebra, class Value>
Value evaluate(const Expression& expression, Algebra&& algebra, std::vector<Value>& stack) {
  stack.clear();
  for (const Node& node : expression) {
    if (node.operation == Operation::word) {
      stack.push_back(algebra.word(node.word));
    } else if (takesOneValue(node.operation)) {
      algebra.apply(node.operation, stack.back());
    } else {
      algebra.combine(node.operation, stack[stack.size() - 2], stack.back());
      stack.pop_back();
    }
  }
  return std::move(stack.back());
}

}  // namespace alphametic
