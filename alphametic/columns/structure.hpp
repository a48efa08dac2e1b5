#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/columns/block.hpp"
#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/puzzle/requirement.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "framework/rulebook.hpp"

namespace alphametic {

using framework::Board;
using framework::Candidates;
using framework::Deduction;
using framework::Inquiry;
using framework::Rulebook;
using framework::Values;
using framework::Variable;

/// For a place in an Assignment, which may go on with the carries.
inline Variable variableOfUnknown(int unknown) { return framework::variableAt(static_cast<std::size_t>(unknown)); }

/// A whole number times up to two variables.
struct Term {
  std::int64_t factor = 1;
  std::optional<Variable> variable{};
  std::optional<Variable> multiplier{};  ///< Only in a column of a multiplication.
};

/// What one column says: left = right. For a sum, addends + carry in = result digit + base × carry out.
struct Column {
  std::size_t block = 0;
  int number = 1;  ///< From the right; the units are 1.
  std::vector<Term> left;
  std::vector<Term> right;
  std::optional<Variable> carryIn;
  std::optional<Variable> carryOut;
  std::int64_t most = 0;  ///< What its left side comes to with the largest digits.
};

/// A relation that the user may note. It is no part of the puzzle, and binds only once their move switches it on.
struct Note {
  Condition relation;
  Variable switchVariable{};  ///< Hidden. The move removes its 0.

  bool isOn(const Board& board) const { return board[switchVariable].solved(); }
};

/// A word that is thought of as a whole: a factor, a row, or what a question asks for.
struct Number {
  Word cells;
  std::string role;  ///< Such as "the divisor". It is called by that if it has blanks.
  /// Hidden. It has the values that reasoning has left it, beyond what the candidates of its digits say. The start of a
  /// row has that of the row, whose values are `scale` times as large.
  std::optional<Variable> variable{};
  std::int64_t scale = 1;
};

/// What a block of a product or a division says about whole numbers.
struct NumberEquation {
  std::size_t block = 0;
  std::vector<std::size_t> numbers;  ///< Among the structure's. The result is last.
  /// Of a sum, what each is multiplied by; they total 0. None for a product of the first two.
  std::vector<std::int64_t> weights{};
  bool isOfFigure = false;  ///< It is that of all of a figure with rows. Its block is then the figure's last.

  bool isProduct() const { return weights.empty(); }
};

/// A puzzle's variables, blocks and columns. The letters come first among the variables, then the blanks, so that an
/// unknown's number is also its variable's; then the carries.
struct Structure {
  /// Adds the variables to `rules`, which has none yet.
  Structure(Puzzle read, framework::Rulebook& rules, const std::vector<Condition>& noted = {});

  int base() const { return puzzle.options.base; }
  bool isLetter(Variable variable) const { return framework::indexOf(variable) < puzzle.letters.size(); }
  /// Whether its digit differs from those of all others of which this is true.
  bool isDistinct(Variable variable) const { return framework::indexOf(variable) < distinct.size(); }
  bool isUnknown(Variable variable) const { return framework::indexOf(variable) < unknowns.size(); }
  /// False for the notes that techniques keep for themselves.
  bool isShown(Variable variable) const { return framework::indexOf(variable) < names.size(); }
  /// Null unless it is the variable of a number.
  const Number* numberOf(Variable variable) const;
  /// Whether a sentence can speak of it.
  bool hasName(Variable variable) const { return isShown(variable) || numberOf(variable) != nullptr; }
  bool isCarry(Variable variable) const { return isShown(variable) && !isUnknown(variable); }
  /// Whether the zero rule keeps it from being 0.
  bool isLeading(Variable variable) const { return std::ranges::binary_search(leading, variable); }
  const Block& blockOf(std::size_t column) const { return blocks[columns[column].block]; }
  /// Whether a column takes one digit from another, and so borrows. Longer differences are read upwards, as sums.
  bool isSubtraction(std::size_t column) const {
    const Block& block = blockOf(column);
    return block.kind == Block::Kind::difference && block.above.size() == 2 && block.above[1].factor == -1;
  }
  /// Nothing is added in the column: the result's digit is the carry.
  bool isOnlyACarry(std::size_t column) const;
  /// Its numbers are then too long to try one by one, and a worked solution goes by columns too.
  bool isLargeSkeleton() const { return puzzle.blankCount > 48; }
  /// Whether a worked solution leaves a column with so many open blanks to whole rows, which need not tell them apart.
  bool leavesToRows(std::size_t column, std::size_t openBlanks) const;
  const std::string& nameOf(Variable variable) const { return names[framework::indexOf(variable)]; }
  /// If so, the carries are named c₁, c₂, … rather than α, β, ….
  bool hasGreekLetters() const;
  /// The name in saved work, where the carries are always α, β, ….
  std::string storedNameOf(Variable variable) const;
  Variable variableOf(Cell cell) const { return variableOfUnknown(puzzle.unknownOf(cell)); }
  /// As asWritten(), but it knows the carries' names too.
  CellSpeller written() const;
  /// By its name or its stored name. c₁ may be typed as c1.
  std::optional<Variable> findVariable(std::string_view name) const;
  /// The letter that a typed character stands for, in either case.
  std::optional<Variable> findLetter(std::string_view typed) const;
  std::size_t columnEnteredBy(Variable carry) const { return entered[framework::indexOf(carry) - unknowns.size()]; }
  /// The most that a carry can be, whatever the digits.
  int largestOf(Variable carry) const { return start[carry].max(); }
  /// Those of the solved unknowns that must differ.
  Candidates takenDigits(const Board& board) const;

  /// The digits of the solved unknowns, and the lowest candidate of the others.
  Assignment digitsOn(const Board& board) const;
  /// A column's left side minus its right side, leaving out the carries.
  std::int64_t surplusOf(const Column& column, const Assignment& digits) const;
  /// What a column carries out with these digits and this carry in. Nothing if they do not make it add up.
  std::optional<int> carryOutOf(const Column& column, const Assignment& digits, int carryIn) const;
  /// A solution's digits, followed by the carries that they produce.
  std::vector<int> withCarries(Assignment solution) const;
  bool isBlank(Variable variable) const { return isUnknown(variable) && !isLetter(variable); }
  /// Whether a carry's values are all digits, as those in a relation must be.
  bool canBeNoted(Variable carry) const { return start[carry].min() >= 0 && start[carry].max() < base(); }
  /// Whether digits keep every note that is on.
  bool keepsNotes(const Board& board, const Assignment& digits) const;

  Puzzle puzzle;
  std::vector<Variable> letters;
  std::vector<Variable> distinct;  ///< As a rule the letters; none if they may repeat.
  std::vector<Variable> unknowns;
  std::vector<Variable> leading;
  std::vector<Variable> carries;
  std::vector<std::size_t> entered;  ///< For each carry, the column that it enters.
  std::vector<std::string> names;
  Board start;  ///< Before any rule has struck anything.
  std::vector<Block> blocks;
  std::vector<Column> columns;
  std::vector<Number> numbers;
  std::vector<NumberEquation> numberEquations;
  bool readsBlanksAsNumbers = false;  ///< It has blanks, and all its figures have such equations.
  std::vector<Requirement> requirements;
  std::vector<Note> notes;
  std::vector<Requirement> notedRequirements;
};

/// What digit-taken does, quickly and without reasons. It never strikes a letter's last digit.
void strikeTakenDigits(const Structure& structure, Board& board);

}  // namespace alphametic
