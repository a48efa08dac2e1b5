#include "alphametic/reading/notes.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"

#include <fmt/format.h>

namespace alphametic {

namespace {

Puzzle spelledWith(const Puzzle& puzzle, std::string_view clause) {
  return readSpelling(fmt::format("{}; {}", spell(puzzle), clause), puzzle.options);
}

/// As withSentence(), whose advice on a sentence that it does not understand is about problems, not notes.
Puzzle withNoteSentence(const Puzzle& puzzle, std::string_view sentence) try {
  return withSentence(puzzle, sentence);
} catch (const InputError& error) {
  const std::string text(trimmed(sentence));
  if (error.cause() != notUnderstoodError({text}).cause()) throw;
  try {
    if (Puzzle with = spelledWith(puzzle, text); with.letterCount() == puzzle.letterCount() + 1) return with;
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): then a stray letter is not the cause.
  }
  throw InputError(fmt::format("“{}” is not understood. Use the puzzle's letters, as in the examples",
                               shortened(printable(text), 80)));
}

}  // namespace

std::vector<Condition> readNotes(const Puzzle& puzzle, std::string_view sentence) {
  Puzzle with = withNoteSentence(puzzle, sentence);
  if (with.letterCount() > puzzle.letterCount())
    throw InputError("this puzzle has no letter " + with.letters[puzzle.letters.size()]);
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
  const Puzzle with = spelledWith(puzzle, spelling);
  if (with.letters != puzzle.letters || with.conditions.size() != puzzle.conditions.size() + 1) return std::nullopt;
  return with.conditions.back();
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace alphametic
