#include "alphametic/techniques/pencil_moves.hpp"

#include <any>

#include "alphametic/text/conditions.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {

std::string_view idOf(DigitSort sort) {
  constexpr std::array<std::string_view, 4> ids{"even", "odd", "low", "high"};
  return ids[static_cast<std::size_t>(sort)];
}

Candidates digitsOfSort(DigitSort sort, int base) {
  Candidates digits;
  for (int digit = 0; digit < base; ++digit) {
    const DigitSort parity = digit % 2 == 0 ? DigitSort::even : DigitSort::odd;
    const DigitSort size = 2 * digit < base ? DigitSort::low : DigitSort::high;
    if (sort == parity || sort == size) digits.insert(digit);
  }
  return digits;
}

Text sortText(DigitSort sort, int base) {
  constexpr std::array<const char*, 4> patterns{"the even digits", "the odd digits", "the low digits ({digits})",
                                                "the high digits ({digits})"};
  return say(patterns[static_cast<std::size_t>(sort)], {{"digits", valuesText(digitsOfSort(sort, base), "and")}});
}

Deduction keeping(const Structure& structure, const Board& board, Variable unknown, DigitSort sort) {
  return {nullptr, {{unknown, board[unknown] - digitsOfSort(sort, structure.base())}}, false, sort, {}};
}

Deduction noting(const Note& note) { return {nullptr, {{note.switchVariable, {0}}}, false, note, {}}; }

bool tellPencilMove(const Scene& scene, const Deduction& move, Step& step) {
  const Structure& structure = scene.structure;
  if (const auto* note = std::any_cast<Note>(&move.reason)) {
    const Text relation = conditionText(structure, note->relation);
    step.text = say("You noted that {relation}.", {{"relation", relation}});
    step.relation = relation.plain();
    for (const int letter : unknownsIn(structure.puzzle, note->relation))
      step.subjects.push_back(variableOfUnknown(letter));
    return true;
  }
  const auto* sort = std::any_cast<DigitSort>(&move.reason);
  if (sort == nullptr || step.removed.size() != 1) return false;
  const Values& gone = step.removed.front();
  // Once a digit of another sort has been brought back, the move is a plain discard.
  if (gone.values != scene.board[gone.variable] - digitsOfSort(*sort, structure.base())) return false;
  step.text = say("You kept only {sort} for {name}.",
                  {{"sort", sortText(*sort, structure.base())}, {"name", nameText(structure, gone.variable)}});
  return true;
}

}  // namespace alphametic
