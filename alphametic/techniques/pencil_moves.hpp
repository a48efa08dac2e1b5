// The user's moves that say more than which digits go: keeping digits of one sort, and noting a relation.
#pragma once

#include <any>
#include <array>
#include <cstdint>
#include <string_view>

#include "alphametic/techniques/step.hpp"

namespace alphametic {

enum class DigitSort : std::uint8_t { even, odd, low, high };
constexpr std::array<DigitSort, 4> digitSorts{DigitSort::even, DigitSort::odd, DigitSort::low, DigitSort::high};

/// Its name in saved work.
std::string_view idOf(DigitSort sort);
/// The low digits are those that carry nothing when doubled.
Candidates digitsOfSort(DigitSort sort, int base);
/// "the even digits", "the low digits (0 to 4)".
Text sortText(DigitSort sort, int base);

/// The move that leaves a letter or blank only digits of one sort. Its reason is the sort.
Deduction keeping(const Structure& structure, const Board& board, Variable unknown, DigitSort sort);
/// The move that switches a note on. Its reason is the note.
Deduction noting(const Note& note);
inline bool isNote(const Deduction& move) { return std::any_cast<Note>(&move.reason) != nullptr; }

/// Words a move of either kind, and returns whether it was one.
bool tellPencilMove(const Scene& scene, const Deduction& move, Step& step);

}  // namespace alphametic
