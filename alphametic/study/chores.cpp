#include "alphametic/study/chores.hpp"

#include <algorithm>

namespace alphametic {
namespace {

/// Whether all that the column adds up is known, but for the carry into it.
bool hasKnownAddends(const Structure& structure, const Board& board, std::size_t column) {
  const auto isKnown = [&](std::optional<Variable> variable) {
    return !variable || structure.isCarry(*variable) || board[*variable].solved();
  };
  return std::ranges::all_of(structure.columns[column].left,
                             [&](const Term& term) { return isKnown(term.variable) && isKnown(term.multiplier); });
}

}  // namespace

Board withObviousStrikes(const Structure& structure, Board board) {
  const Board before = board;
  const auto isKnown = [&](std::optional<Variable> variable) {
    return !variable || structure.isCarry(*variable) || before[*variable].solved();
  };
  const auto isFilled = [&](const Term& term) { return isKnown(term.variable) && isKnown(term.multiplier); };
  for (const Column& column : structure.columns) {
    if (!column.carryOut || (column.carryIn && !board[*column.carryIn].solved())) continue;
    if (!std::ranges::all_of(column.left, isFilled) || !std::ranges::all_of(column.right, isFilled)) continue;
    const auto out =
        structure.carryOutOf(column, structure.digitsOn(before), column.carryIn ? board[*column.carryIn].min() : 0);
    if (out && board[*column.carryOut].contains(*out)) board[*column.carryOut] = {*out};
  }
  for (std::size_t index = 0; index < structure.columns.size(); ++index) {
    const Column& column = structure.columns[index];
    if (!structure.isOnlyACarry(index) || !column.carryIn || column.carryOut ||
        !std::ranges::all_of(column.right, isFilled))
      continue;
    const auto digit = static_cast<int>(-structure.surplusOf(column, structure.digitsOn(before)));
    if (board[*column.carryIn].contains(digit)) board[*column.carryIn] = {digit};
  }
  for (const Variable first : structure.leading) board.remove({first, {0}});
  for (const Variable solved : structure.distinct) {
    for (const Variable other : structure.distinct) {
      if (other != solved && before[solved].solved()) board.remove({other, before[solved]});
    }
  }
  return board;
}

std::optional<Deduction> nextChore(const Structure& structure, framework::Deducer& deducer, Inquiry& inquiry) {
  constexpr TechniqueSet aboutCarries{technique::leadingCarry, technique::workOut, technique::size};
  Inquiry taken{inquiry.rules, inquiry.techniques & TechniqueSet{technique::digitTaken}, inquiry.stop};
  if (auto step = deducer.next(taken)) return step;
  const Board& board = deducer.board();
  Inquiry plain{inquiry.rules, inquiry.techniques & aboutCarries, inquiry.stop};
  for (Deduction& step : deducer.available(plain)) {
    if (step.contradiction) return std::move(step);
    const std::vector<std::size_t> columns = step.source->parts();
    const auto isCarry = [&](const Values& gone) { return structure.isCarry(gone.variable); };
    if (columns.size() == 1 && hasKnownAddends(structure, board, columns.front()) &&
        std::ranges::all_of(step.removals, isCarry))
      return std::move(step);
  }
  return std::nullopt;
}

}  // namespace alphametic
