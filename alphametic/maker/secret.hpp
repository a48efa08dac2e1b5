#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// A message that is decoded from solved puzzles, and shows none of their digits. Each clue is a small sum, such as
/// E + N + 4, that gives a letter's number in the alphabet.
struct Secret {
  struct Clue {
    std::size_t puzzle = 0;
    int first = 0;  ///< Two of its letters.
    int second = 0;
    int offset = 0;
  };
  struct Character {
    std::string text;
    std::optional<Clue> clue{};  ///< Nothing for a space or a sign, which is printed as it is.
  };

  std::vector<Character> places;
  std::vector<std::string> alphabet;  ///< Its first letter has the number 1.
};

constexpr std::size_t longestSecret = 80;

/// Draws the clues from all the puzzles in turn. No letter of a puzzle is in two different pairs, so whoever guesses
/// the message learns only some sums. Throws InputError if it is too long, or if no puzzle can give a clue.
Secret encodeSecret(std::string_view message, std::span<const Puzzle> puzzles);

}  // namespace alphametic
