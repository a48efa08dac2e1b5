#pragma once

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
  enum class Verdict : std::uint8_t { understood, noBearing, notUnderstood };

  std::string text;  ///< As it was written. A figure may have several lines.
  Verdict verdict = Verdict::understood;
  std::vector<std::string> meanings{};  ///< What it adds to the puzzle, as in the one-line spelling.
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

/// Rules that were asked for by name, so that a text which says otherwise is an error.
struct Demands {
  std::optional<int> base{};
  std::optional<DigitMask> digits{};
  bool repeatDigits = false;
  bool leadingZeros = false;
};

/// Reads one problem in any layout and encoding, and accounts for every sentence. What the text states overrides
/// `options`. Throws InputError.
Reading readProblem(std::string_view text, Options options = {}, const Demands& demands = {});

/// As readProblem(), but a sentence that is not understood is an error that quotes it.
Reading readWholeProblem(std::string_view text, Options options, const Demands& demands);

/// As readWholeProblem(), for a text that must agree with the options. Throws InputError.
Puzzle readPuzzle(std::string_view text, Options options = {});

/// The puzzle with a sentence's conditions, givens, rules for digits or question added. Its letters and figures stay
/// as they are. Throws InputError if the sentence is not understood, or adds nothing.
Puzzle withSentence(Puzzle puzzle, std::string_view sentence);

/// The text of a file that holds one puzzle; "-" is standard input. Throws InputError.
std::string readPuzzleFile(const std::filesystem::path& path);

/// Whether a line of a batch is empty or only a comment.
bool saysNothing(std::string_view line);

}  // namespace alphametic
