#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// One character of a secret message.
struct SecretPlace {
  /// The letter that has `digit` in a puzzle of the sheet.
  struct Clue {
    std::size_t puzzle = 0;
    int digit = 0;
  };

  std::string character;
  bool isLetter = false;
  std::optional<Clue> clue{};  ///< Nothing for what has to be printed as it is.
};

constexpr std::size_t longestSecret = 80;

/// Draws the clues from all the puzzles about equally, and from letters that are not given where it can. Only a puzzle
/// with one solution, in which letters differ, gives any. Throws InputError if the message is too long.
std::vector<SecretPlace> encodeSecret(std::string_view message, std::span<const Puzzle> puzzles);

}  // namespace alphametic
