#include "alphametic/reading/notes.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"

#include <fmt/format.h>
#include <algorithm>

namespace alphametic {

namespace {

/// A letter that the puzzle lacks, if the text is a relation by itself.
std::optional<std::string> strayLetter(const Puzzle& puzzle, const std::string& text) try {
  for (const std::string& letter : readPuzzle(text, puzzle.options).letters) {
    if (std::ranges::count(puzzle.letters, letter) == 0) return letter;
  }
  return std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

/// As withSentence(), whose advice on a sentence that it does not understand is about problems, not notes.
Puzzle withNoteSentence(const Puzzle& puzzle, std::string_view sentence) try {
  return withSentence(puzzle, sentence);
} catch (const SentenceNotUnderstood&) {
  const std::string text(trimmed(sentence));
  if (const auto letter = strayLetter(puzzle, text)) throw InputError("this puzzle has no letter " + *letter);
  throw InputError(fmt::format("“{}” is not understood. Use the puzzle's letters, as in the examples",
                               shortened(printable(text), 80)));
}

}  // namespace

std::vector<Condition> readNotes(const Puzzle& puzzle, std::string_view sentence) {
  Puzzle with = withNoteSentence(puzzle, sentence);
  if (with.letterCount() > puzzle.letterCount())
    throw InputError("this puzzle has no letter " + with.letters[puzzle.letters.size()]);
  const auto hasBlank = [&](const Condition& each) {
    return !unknownsIn(puzzle, each).empty() && unknownsIn(puzzle, each).back() >= puzzle.letterCount();
  };
  if (std::any_of(with.conditions.begin() + std::ssize(puzzle.conditions), with.conditions.end(), hasBlank))
    throw InputError("a note can only speak of letters, as blanks have no names");
  if (with.givens != puzzle.givens)
    throw InputError("that gives a letter its digit: choose it among the candidates instead");
  std::vector<Condition> relations(with.conditions.begin() + std::ssize(puzzle.conditions), with.conditions.end());
  with.conditions = puzzle.conditions;
  if (with != puzzle)
    throw InputError("that would change the puzzle, and a note only says how its letters are related");
  for (Condition& relation : relations) {
    if (unknownsIn(puzzle, relation).empty()) throw InputError("a note must name a letter of the puzzle");
    const auto stored = readStoredNote(puzzle, spellNote(puzzle, relation));
    if (!stored) throw InputError("that cannot be kept as a note");
    relation = *stored;
  }
  return relations;
}

std::string spellNote(const Puzzle& puzzle, const Condition& relation) {
  return spell(puzzle, relation, asWritten(puzzle));
}

std::optional<Condition> readStoredNote(const Puzzle& puzzle, const std::string& spelling) try {
  const Puzzle with = readSpelling(spell(puzzle) + "; " + spelling, puzzle.options);
  if (with.letters != puzzle.letters || with.conditions.size() != puzzle.conditions.size() + 1) return std::nullopt;
  return with.conditions.back();
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace alphametic
