#pragma once

#include <optional>
#include <span>

#include "alphametic/reading/glyph.hpp"

namespace alphametic {

// Which typed letters are the same letter of a puzzle.

enum class Folding : std::uint8_t {
  usual,    ///< i is I, and a Greek letter loses its accents.
  turkish,  ///< The same, but i is İ.
  caseOnly  ///< For stored spellings, whose letters must stay as they were written.
};

/// The glyph's text, except that i and ı stay small: their capitals depend on the words around them.
std::string unfolded(const Glyph& glyph);
/// The letter that an unfolded one stands for. Other text is returned as it is.
std::string folded(const std::string& letter, Folding folding);
/// Whether an unfolded letter is ı or İ.
inline bool isTurkish(std::string_view letter) { return letter == "ı" || letter == "İ"; }
bool isGreek(std::string_view letter);

/// Each letter of a word in the form that puzzles use; nothing if it holds anything but letters.
std::vector<std::string> lettersOf(std::string_view word, Folding folding = Folding::usual);
/// Which of a puzzle's letters a typed one stands for.
std::optional<std::size_t> findTyped(std::span<const std::string> letters, std::string_view typed);

}  // namespace alphametic
