#pragma once

#include <span>
#include <string>
#include <string_view>

#include "alphametic/puzzle/puzzle.hpp"
#include "alphametic/text/sentence.hpp"

namespace alphametic::ui {

/// What to do with a set of puzzles, and only those rules that the set needs.
Text instructionsFor(std::span<const Puzzle> puzzles);
/// The teacher's title, made safe to show, or else one that fits the set.
std::string titleFor(std::span<const Puzzle> puzzles, std::string_view typed);

}  // namespace alphametic::ui
