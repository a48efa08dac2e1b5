#pragma once

// The second pass: from lines to figures. What is left is prose, in sentences.

#include <cstdint>
#include <string_view>
#include <vector>

#include "alphametic/reading/figures/written.hpp"

namespace alphametic::reading {

/// A stretch of the text. Each token is in exactly one.
struct Part {
  /// Layout is a rule that belongs to no figure.
  enum class Kind : std::uint8_t { figure, sentence, choices, layout };

  Kind kind = Kind::sentence;
  std::string_view source{};
  Place place{};
  Tokens tokens{};                 ///< Of a sentence, without its label.
  int exercise = 0;                ///< How many labels there have been.
  bool isOption = false;           ///< It is lettered, below a question, and so may be an answer on offer.
  std::vector<int> bases{};        ///< Those that were taken out of it.
  std::vector<int> answerBases{};  ///< The same, where they follow what is asked for.
};

struct WrittenFigure {
  Layout layout;
  Place place;
  int exercise = 0;
  bool isListed = false;  ///< In a sentence that holds nothing but equations.
};

struct Outline {
  std::vector<Part> parts;
  std::vector<WrittenFigure> figures;
  bool namesExercises = false;  ///< Some label is a name such as "Problem 2", which no equation of a system has.
};

/// The figures with lines of their own, the answer choices, and the sentences. Throws InputError.
Outline outlineOf(Lines lines);
/// The same for a text that is to hold no figure.
Outline sentencesOf(Lines lines);
/// Moves the equations that are figures out of the sentences, and puts each named number in place of its name.
/// Throws InputError.
void takeFormulas(Outline& outline, int base);

}  // namespace alphametic::reading
