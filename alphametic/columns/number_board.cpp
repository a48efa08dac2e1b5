#include "alphametic/columns/number_board.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

namespace alphametic {

NumberBoard::NumberBoard(const Structure& structure, const Board& board, DigitMask taken)
    : structure_(structure), board_(board), digits_(structure.unknowns.size()), taken_(taken) {
  for (const Variable unknown : structure.unknowns)
    digits_[indexOf(unknown)] = board[unknown].solved() ? board[unknown].min() : -1;
}

DigitMask NumberBoard::digitsAt(Cell cell) const {
  if (cell.isDigit()) return digitBit(cell.index);
  const Variable unknown = structure_.variableOf(cell);
  if (digitOf(unknown) >= 0) return digitBit(digitOf(unknown));
  return board_[unknown].bits() & ~(structure_.isDistinct(unknown) ? taken_ : 0);
}

std::int64_t NumberBoard::valueOf(const Number& number) const {
  std::int64_t value = 0;
  for (const Cell cell : number.cells) {
    const int digit = cell.isDigit() ? cell.index : digitOf(structure_.variableOf(cell));
    if (digit < 0) return -1;
    value = value * structure_.base() + digit;
  }
  return value;
}

/// The digits before `at` leave the `width` values from `start` on.
bool NumberBoard::walk(const Walk& task, std::size_t at, std::int64_t start, std::int64_t width) {
  const Number& number = task.number;
  const Range open = task.range.within({start, start + width - 1});
  if (open.empty() ||
      (number.variable && !board_[*number.variable].hasAnyIn({static_cast<int>(open.low * number.scale),
                                                              static_cast<int>((open.high + 1) * number.scale - 1)})))
    return true;
  if (at == number.cells.size()) return task.visit(start);
  const Cell cell = number.cells[at];
  const std::int64_t step = width / structure_.base();
  const bool isOpen = !cell.isDigit() && digitOf(structure_.variableOf(cell)) < 0;
  const bool takes = isOpen && structure_.isDistinct(structure_.variableOf(cell));
  const DigitMask inRange = (digitBit(static_cast<int>((open.high - start) / step) + 1) - 1) &
                            ~(digitBit(static_cast<int>((open.low - start) / step)) - 1);
  bool goesOn = true;
  for (DigitMask left = digitsAt(cell) & inRange; left != 0 && goesOn;) {
    const int digit = task.downwards ? 63 - std::countl_zero(left) : std::countr_zero(left);
    left &= ~digitBit(digit);
    if (isOpen) digits_[indexOf(structure_.variableOf(cell))] = digit;
    taken_ ^= takes ? digitBit(digit) : 0;
    goesOn = walk(task, at + 1, start + digit * step, step);
    taken_ ^= takes ? digitBit(digit) : 0;
    if (isOpen) digits_[indexOf(structure_.variableOf(cell))] = -1;
  }
  return goesOn;
}

bool NumberBoard::forEach(const Number& number, Range range, const Visit& visit, bool downwards) {
  std::int64_t width = 1;
  for (const Cell cell : number.cells) width *= digitsAt(cell) == 0 ? 0 : structure_.base();
  return walk({number, range, visit, downwards}, 0, 0, width);
}

Range NumberBoard::rangeOf(const Number& number, Range range) {
  Range found{1, 0};
  if (forEach(number, range, [&](std::int64_t value) { return (found.low = value) < 0; })) return found;
  forEach(
      number, range, [&](std::int64_t value) { return (found.high = value) < 0; }, true);
  return found;
}

std::vector<std::int64_t> NumberBoard::valuesOf(const Number& number, std::size_t most, Range range) {
  std::vector<std::int64_t> values;
  forEach(number, range, [&](std::int64_t value) {
    values.push_back(value);
    return values.size() <= most;
  });
  return values;
}

std::vector<Variable> variablesOf(const Structure& structure, const std::vector<std::size_t>& numbers) {
  std::vector<Variable> variables;
  const auto add = [&](Variable variable) {
    if (std::ranges::count(variables, variable) == 0) variables.push_back(variable);
  };
  for (const std::size_t number : numbers) {
    for (const Cell cell : structure.numbers[number].cells) {
      if (!cell.isDigit()) add(structure.variableOf(cell));
    }
  }
  for (const std::size_t number : numbers) {
    if (const auto variable = structure.numbers[number].variable) add(*variable);
  }
  return variables;
}

Candidates valuesFor(const Structure& structure, const Number& number, Range range) {
  const Range kept = range.within({0, structure.start[number.variable.value_or(Variable{})].max() / number.scale});
  if (kept.empty()) return {};
  return Candidates::range(static_cast<int>(kept.low * number.scale),
                           static_cast<int>((kept.high + 1) * number.scale - 1));
}

std::vector<Values> removalsOutside(const Structure& structure, const Board& board, const Number& number, Range range) {
  const Range left = NumberBoard(structure, board).rangeOf(number, range);
  std::vector<Values> removals;
  Board after = board;
  std::int64_t step = 1;
  for (std::size_t at = 1; at < number.cells.size(); ++at) step *= structure.base();
  for (const Cell cell : number.cells) {
    const auto low = static_cast<int>(left.low / step % structure.base());
    const auto high = static_cast<int>(left.high / step % structure.base());
    if (const Variable unknown = cell.isDigit() ? Variable{} : structure.variableOf(cell); !cell.isDigit()) {
      const Candidates gone = after[unknown] - Candidates::range(low, high);
      if (!gone.empty()) after.remove(removals.emplace_back(Values{unknown, gone}));
    }
    if (low != high) break;
    step /= structure.base();
  }
  const Range byDigits = NumberBoard(structure, after).rangeOf(number);
  if (number.variable && (byDigits.low < left.low || byDigits.high > left.high)) {
    // What the digits say already is left to them.
    const Range said{byDigits.low < left.low ? range.low : 0, byDigits.high > left.high ? range.high : INT64_MAX};
    removals.push_back({*number.variable, board[*number.variable] - valuesFor(structure, number, said)});
  }
  return removals;
}

}  // namespace alphametic
