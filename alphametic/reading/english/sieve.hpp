#pragma once

#include <string>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/reading/english/pieces.hpp"

namespace alphametic {

/// A sentence, or else lines that hold nothing but figures.
struct Excerpt {
  std::string text;
  Place place;
  std::vector<Piece> pieces{};  ///< Empty for lines of figures. A figure inside a sentence is one piece.

  bool isOption = false;  ///< One of the lettered answers to a question, which may well be false.

  bool isSentence() const { return !pieces.empty(); }
};

struct Sifted {
  std::vector<Excerpt> excerpts;
  std::string figures;  ///< The text without its sentences. What is left keeps its lines and columns.
  bool hasFigures = false;
  bool isLowerCase = false;  ///< The figures are not written in capitals.
};

/// Sorts a text into figures and sentences.
Sifted sift(std::string_view text);

/// For a text that is known to hold no figure.
std::vector<Excerpt> sentencesOf(std::string_view text);

}  // namespace alphametic
