// Relations that a user notes while solving. They are read as conditions are, but stay out of the puzzle.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// The relations between a puzzle's letters and carries that a sentence states. Throws InputError if it says anything
/// else.
std::vector<Condition> readNotes(const Puzzle& own, std::string_view sentence);

/// As it is stored.
std::string spellNote(const Puzzle& puzzle, const Condition& relation);
/// Nothing unless it is one relation between this puzzle's letters and carries.
std::optional<Condition> readStoredNote(const Puzzle& puzzle, const std::string& spelling);

}  // namespace alphametic
