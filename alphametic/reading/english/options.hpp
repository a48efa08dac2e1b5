#pragma once

#include <string_view>

#include "alphametic/reading/english/pieces.hpp"

// The lettered answers that a contest offers below its question.

namespace alphametic {

bool endsQuestion(Pieces line);

/// Whether a line starts as "(A) …", "b) …" or "C. …" does.
bool hasOptionLabel(std::string_view line);

/// "A 6   B 8   C 9   D 12", whose letters have no brackets to tell them from the puzzle's.
bool isRowOfOptions(Pieces line);

}  // namespace alphametic
