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
