#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic {

/// A sentence or a figure of a problem's text, and what became of it.
struct Passage {
  enum class Verdict : std::uint8_t { understood, irrelevant, notUnderstood };

  /// The meaning of a list of answers on offer.
  static constexpr std::string_view choices = "the answer choices";

  std::string text;  ///< As it was written. A figure may have several lines.
  Verdict verdict = Verdict::understood;
  /// What it adds to the puzzle, as in the one-line spelling. If it is not understood, the ways in which it could be
  /// meant.
  std::vector<std::string> meanings{};
  Place place{};
};

struct Reading {
  Puzzle puzzle;                   ///< Without what was not understood.
  std::vector<Passage> account{};  ///< In the order of the text. Empty if the text is nothing but figures.
  /// What was not taken literally, or might not be meant so. Lower case, with no full stop.
  std::vector<std::string> notes{};

  /// The first passage that was not understood, or null.
  const Passage* firstGap() const;
};

/// Quotes a passage that was not understood.
InputError notUnderstoodError(const Passage& passage);

/// The label of the choice that is this answer, such as "D", in a passage that lists some. Empty if none is.
std::string choiceIn(std::string_view passage, const std::string& answer);
/// The same for the passages of an account.
std::string matchingChoice(const auto& passages, const std::string& answer) {
  for (const auto& passage : passages) {
    if (passage.meanings.size() == 1 && passage.meanings.front() == Passage::choices)
      return choiceIn(passage.text, answer);
  }
  return {};
}

/// Rules that were asked for by name, so that a text which says otherwise is an error.
struct ImposedRules {
  std::optional<int> base{};
  std::optional<DigitMask> digits{};
  bool repeatDigits = false;
  bool leadingZeros = false;
};

/// Reads one problem in any layout and encoding, and accounts for every sentence. What the text states overrides
/// `options`. Throws InputError.
Reading readProblem(std::string_view text, Options options = {}, const ImposedRules& imposed = {});

/// As readProblem(), but a sentence that is not understood is an error that quotes it.
Reading readWholeProblem(std::string_view text, Options options, const ImposedRules& imposed);

/// As readWholeProblem(), for a text that must agree with the options. Throws InputError.
Puzzle readPuzzle(std::string_view text, Options options = {});

struct SentenceNotUnderstood : InputError {
  explicit SentenceNotUnderstood(std::string_view sentence);
};

/// The puzzle with a sentence's conditions, givens, rules for digits or question added. Its letters and figures stay
/// as they are. Throws InputError if the sentence is not understood, or adds nothing.
Puzzle withSentence(Puzzle puzzle, std::string_view sentence);

/// The text of a file that holds one puzzle; "-" is standard input. Throws InputError.
std::string readPuzzleFile(const std::filesystem::path& path);

/// Whether a line of a batch is empty or only a comment.
bool saysNothing(std::string_view line);

}  // namespace alphametic
