#pragma once

#include <optional>
#include <string_view>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

// Puzzles that come with the words of a contest paper or a forum around them.

/// The equations and givens in a text, with its words as the title. The words are not understood, so whoever shows the
/// puzzle must show them too. Nothing if there is no puzzle, or if what is around it could be a mistyped part of it.
std::optional<Puzzle> pickOutPuzzle(std::string_view text, Options options);

struct Reading {
  Puzzle puzzle;
  bool isPickedOut = false;
  std::optional<Puzzle> literal{};  ///< When picked out: what the whole text reads as, if anything.
};

/// What readPuzzle() gives, unless the puzzle that can be picked out is clearly the one meant. Throws InputError.
Reading readAsMeant(std::string_view text, Options options);

}  // namespace alphametic
