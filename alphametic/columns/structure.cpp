#include "alphametic/columns/structure.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>

#include "alphametic/base/limits.hpp"
#include "alphametic/columns/number_equations.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/reading/glyph.hpp"

namespace alphametic {
namespace {

std::string subscriptOf(std::size_t number) {
  constexpr std::string_view subscripts = "₀₁₂₃₄₅₆₇₈₉";
  std::string text;
  for (const char digit : std::to_string(number))
    text += subscripts.substr(static_cast<std::size_t>(digit - '0') * 3, 3);
  return text;
}

std::string greekCarryName(std::size_t index) {
  constexpr std::string_view greek = "αβγδεζηθικλμνξοπρστυφχψω";
  constexpr std::size_t alphabet = greek.size() / 2;
  return std::string(greek.substr(index % alphabet * 2, 2)) +
         (index < alphabet ? "" : subscriptOf(index / alphabet + 1));
}

class ColumnBuilder {
 public:
  ColumnBuilder(Structure& structure, framework::Rulebook& rules) : structure_(structure), rules_(rules) {}

  void add(Block block) {
    block.firstColumn = structure_.columns.size();
    for (const auto* rows : {&block.above, &block.below}) {
      for (const Row& row : *rows)
        block.columnCount = std::max(block.columnCount, row.word.size() + static_cast<std::size_t>(row.shift));
    }
    std::optional<Variable> carry;
    for (std::size_t place = 0; place < block.columnCount; ++place) {
      Column column{structure_.blocks.size(), static_cast<int>(place) + 1, {}, {}, carry, {}};
      addCells(block, column);
      column.most = reachOf(block, column).second;
      if (carry) column.left.push_back({1, carry});
      if (place + 1 < block.columnCount) {
        carry = column.carryOut = addCarry(block, column);
        column.right.push_back({structure_.base(), carry});
      }
      structure_.columns.push_back(std::move(column));
    }
    structure_.blocks.push_back(std::move(block));
  }

 private:
  std::optional<Term> termAt(const Row& row, int number) const {
    const int place = number - 1 - row.shift;
    if (place < 0 || place >= std::ssize(row.word)) return std::nullopt;
    const Cell cell = row.word.rbegin()[place];
    if (cell.isDigit()) return Term{row.factor * cell.index};
    return Term{row.factor, structure_.variableOf(cell)};
  }

  static void addTerm(Column& column, Term term) {
    if (term.factor == 0) return;
    std::vector<Term>& side = term.factor > 0 ? column.left : column.right;
    term.factor = std::abs(term.factor);
    const auto same =
        std::find_if(side.begin(), side.end(), [&](const Term& other) { return other.variable == term.variable; });
    // A few written digits stay apart, so that a step can show them as they stand in the column.
    constexpr std::size_t mostKeptApart = 4;
    if (same == side.end() || (!term.variable && side.size() < mostKeptApart)) {
      side.push_back(term);
    } else {
      same->factor += term.factor;
    }
  }

  /// Visits each row with the most that its digits are multiplied by on the left side of a column.
  template <class Visit>
  void forEachRow(const Block& block, Visit visit) const {
    const int sign = block.kind == Block::Kind::difference ? -1 : 1;
    if (block.kind == Block::Kind::product) {
      const Cell multiplier = block.above[1].word.front();
      visit(block.above[0], multiplier.isDigit() ? multiplier.index : structure_.base() - 1);
    } else {
      for (const Row& row : block.above) visit(row, sign);
    }
    for (const Row& row : block.below) visit(row, -sign);
  }

  void addCells(const Block& block, Column& column) const {
    forEachRow(block, [&](const Row& row, std::int64_t times) {
      const auto digit = termAt(row, column.number);
      if (!digit) return;
      const bool isMultiplicand = block.kind == Block::Kind::product && &row == &block.above.front();
      const Term by = isMultiplicand ? termAt(block.above[1], 1).value_or(Term{}) : Term{times};
      addTerm(column, {digit->factor * by.factor, digit->variable ? digit->variable : by.variable,
                       digit->variable ? by.variable : std::nullopt});
    });
  }

  /// The least and the most that a column's rows and carry in can come to with any digits, in place of the written ones
  /// too: ruling out more than that takes a step with a reason.
  std::pair<std::int64_t, std::int64_t> reachOf(const Block& block, const Column& column) const {
    const Candidates carriedIn = column.carryIn ? rules_.start()[*column.carryIn] : Candidates{0};
    std::pair<std::int64_t, std::int64_t> reach{std::min(carriedIn.min(), 0), carriedIn.max()};
    forEachRow(block, [&](const Row& row, std::int64_t times) {
      const std::int64_t share = times * row.factor * (structure_.base() - 1);
      if (termAt(row, column.number)) (share < 0 ? reach.first : reach.second) += share;
    });
    return reach;
  }

  Variable addCarry(const Block& block, const Column& column) {
    const int base = structure_.base();
    const auto lowest = block.kind == Block::Kind::mixed ? reachOf(block, column).first / base : 0;
    const Variable carry =
        rules_.addVariable(Candidates::range(static_cast<int>(lowest), static_cast<int>(column.most / base)));
    const std::size_t index = structure_.carries.size();
    structure_.names.push_back(structure_.hasGreekLetters() ? "c" + subscriptOf(index + 1) : greekCarryName(index));
    structure_.carries.push_back(carry);
    structure_.entered.push_back(structure_.columns.size() + 1);
    return carry;
  }

  Structure& structure_;
  framework::Rulebook& rules_;
};

}  // namespace

Structure::Structure(Puzzle read, framework::Rulebook& rules, const std::vector<Condition>& noted)
    : puzzle(std::move(read)) {
  for (int unknown = 0; unknown < puzzle.unknownCount(); ++unknown) {
    unknowns.push_back(rules.addVariable(Candidates::fromBits(digitBit(base()) - 1)));
    names.push_back(puzzle.nameOf(unknown));
  }
  letters.assign(unknowns.begin(), unknowns.begin() + puzzle.letterCount());
  // One blank more than there are digits shows as well as thousands do that they cannot all differ.
  const int mostDistinct = std::max(puzzle.letterCount(), limits::highestBase + 1);
  distinct.assign(unknowns.begin(), unknowns.begin() + std::min(puzzle.distinctCount(), mostDistinct));
  requirements = requirementsOf(puzzle);
  for (const int unknown : leadingUnknowns(puzzle)) leading.push_back(unknowns[unknown]);
  ColumnBuilder builder(*this, rules);
  for (Block& block : blocksOf(puzzle)) builder.add(std::move(block));
  addNumbers(*this, rules);
  start = rules.start();
  if (noted.empty()) return;
  notes.reserve(noted.size());
  for (const Condition& relation : noted) notes.push_back({relation, rules.addNote()});
  Puzzle asIfStated = puzzle;
  asIfStated.conditions = noted;
  notedRequirements = requirementsOf(asIfStated);
  for (Requirement& requirement : notedRequirements) requirement.isNoted = true;
}

bool Structure::keepsNotes(const Board& board, const Assignment& digits) const {
  if (notes.empty()) return true;
  const Assignment values = withCarries({digits.begin(), digits.begin() + puzzle.unknownCount()});
  return std::ranges::all_of(
      notes, [&](const Note& note) { return !note.isOn(board) || holds(puzzle, note.relation, values); });
}

CellSpeller Structure::written() const {
  return [this, others = asWritten(puzzle)](Cell cell) {
    return cell.kind == Cell::Kind::carry ? nameOf(variableOf(cell)) : others(cell);
  };
}

Candidates Structure::takenDigits(const Board& board) const {
  std::uint64_t taken = 0;
  for (const Variable letter : distinct) taken |= board[letter].solved() ? board[letter].bits() : 0;
  return Candidates::fromBits(taken);
}

const Number* Structure::numberOf(Variable variable) const {
  const auto isIt = [&](const Number& number) { return number.variable == variable && number.scale == 1; };
  const auto found = isShown(variable) ? numbers.end() : std::ranges::find_if(numbers, isIt);
  return found != numbers.end() ? &*found : nullptr;
}

bool Structure::isOnlyACarry(std::size_t column) const {
  const Column& terms = columns[column];
  return blockOf(column).kind != Block::Kind::mixed && terms.carryIn && !terms.carryOut && terms.left.size() == 1 &&
         terms.right.size() == 1 && terms.right.front().variable;
}

bool Structure::leavesToRows(std::size_t column, std::size_t openBlanks) const {
  if (!readsBlanksAsNumbers) return false;
  if (blockOf(column).kind != Block::Kind::product) return openBlanks > 1;
  return columns[column].number > 1 && (openBlanks > 1 || letters.empty());
}

bool Structure::hasGreekLetters() const { return std::ranges::any_of(puzzle.letters, isGreek); }

std::string Structure::storedNameOf(Variable variable) const {
  return isCarry(variable) ? greekCarryName(indexOf(variable) - unknowns.size()) : nameOf(variable);
}

std::optional<Variable> Structure::findVariable(std::string_view name) const {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return framework::variableAt(static_cast<std::size_t>(found - names.begin()));
  if (!hasGreekLetters()) return std::nullopt;
  for (std::size_t index = 0; index < carries.size(); ++index) {
    if (name == greekCarryName(index) || name == "c" + std::to_string(index + 1)) return carries[index];
  }
  return std::nullopt;
}

std::optional<Variable> Structure::findLetter(std::string_view typed) const {
  const auto found = findTyped(puzzle.letters, typed);
  return found ? std::optional(letters[*found]) : std::nullopt;
}

Assignment Structure::digitsOn(const Board& board) const {
  Assignment digits;
  for (const Variable unknown : unknowns) digits.push_back(board[unknown].empty() ? 0 : board[unknown].min());
  return digits;
}

std::int64_t Structure::surplusOf(const Column& column, const Assignment& digits) const {
  const auto total = [&](const std::vector<Term>& side) {
    std::int64_t sum = 0;
    for (const Term& term : side) {
      if (term.variable && isCarry(*term.variable)) continue;
      sum += term.factor * (term.variable ? digits[indexOf(*term.variable)] : 1) *
             (term.multiplier ? digits[indexOf(*term.multiplier)] : 1);
    }
    return sum;
  };
  return total(column.left) - total(column.right);
}

std::optional<int> Structure::carryOutOf(const Column& column, const Assignment& digits, int carryIn) const {
  const std::int64_t total = surplusOf(column, digits) + carryIn;
  return total % base() == 0 ? std::optional(static_cast<int>(total / base())) : std::nullopt;
}

std::vector<int> Structure::withCarries(Assignment solution) const {
  for (const Column& column : columns) {
    const int carryIn = column.carryIn ? solution[indexOf(*column.carryIn)] : 0;
    if (column.carryOut) solution.push_back(static_cast<int>((surplusOf(column, solution) + carryIn) / base()));
  }
  return solution;
}

void strikeTakenDigits(const Structure& structure, Board& board) {
  for (std::uint64_t struck = 0;;) {
    const std::uint64_t taken = structure.takenDigits(board).bits();
    if (std::exchange(struck, taken) == taken) return;
    for (const Variable letter : structure.distinct) {
      const std::uint64_t digits = board[letter].bits();
      if ((digits & taken) == 0 || board[letter].solved()) continue;
      board[letter] = Candidates::fromBits((digits & ~taken) != 0 ? digits & ~taken : std::bit_floor(digits));
    }
  }
}

}  // namespace alphametic
