#include "alphametic/study/tidying.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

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

bool isPlainCarry(const Structure& structure, const Board& board, const std::vector<std::size_t>& columns,
                  const std::vector<Values>& removals) {
  const auto isCarry = [&](const Values& gone) { return structure.isCarry(gone.variable); };
  return columns.size() == 1 && hasKnownAddends(structure, board, columns.front()) &&
         std::ranges::all_of(removals, isCarry);
}

std::optional<Deduction> nextTidying(const Structure& structure, framework::Deducer& deducer, Inquiry& inquiry) {
  constexpr TechniqueSet aboutCarries{technique::leadingCarry, technique::workOut, technique::size};
  Inquiry taken{inquiry.rules, inquiry.techniques & techniquesIn({Role::tidying}), inquiry.stop};
  if (auto step = deducer.next(taken)) return step;
  const Board& board = deducer.board();
  Inquiry plain{inquiry.rules, inquiry.techniques & aboutCarries, inquiry.stop};
  for (Deduction& step : deducer.available(plain)) {
    if (step.contradiction) return std::move(step);
    if (isPlainCarry(structure, board, step.source->parts(), step.removals)) return std::move(step);
  }
  return std::nullopt;
}

Board tidied(const Model& model, Board board) {
  framework::Deducer deducer(model.rules(), std::move(board));
  Inquiry inquiry{model.rules()};
  while (const auto step = nextTidying(model.structure(), deducer, inquiry)) {
    if (step->contradiction) break;
    deducer.remove(step->removals);
  }
  return deducer.board();
}

std::optional<Deduction> plainContradiction(const Model& model, const Board& board, const std::stop_token& stop) {
  const Rulebook& rules = model.rules();
  for (const Technique technique :
       {technique::digitSet, technique::given, technique::leadingZero, technique::digitTaken, technique::condition,
        technique::workOut, technique::column}) {
    Inquiry inquiry{rules, {technique}, stop};
    for (framework::ConstraintIndex index = 0; index < rules.constraintCount() && !stop.stop_requested(); ++index) {
      if (rules.constraint(index).technique() != technique) continue;
      auto found = rules.constraint(index).examine(board, inquiry);
      if (found && found->contradiction) return found;
    }
  }
  return std::nullopt;
}

}  // namespace alphametic
