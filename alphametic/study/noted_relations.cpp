#include "alphametic/study/noted_relations.hpp"

#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/columns/structure.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/stored_spelling.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>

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
Puzzle withNoteSentence(const Puzzle& puzzle, std::string_view sentence, std::string_view asTyped) try {
  return withSentence(puzzle, sentence);
} catch (const SentenceNotUnderstood&) {
  const std::string text(trimmed(asTyped));
  if (const auto letter = strayLetter(puzzle, std::string(sentence)))
    throw InputError("this puzzle has no letter " + *letter);
  throw InputError(fmt::format("“{}” is not understood. Use the puzzle's letters, as in the examples",
                               shortened(printable(text), 80)));
}

/// The reader knows no carries, so for it each is spelled as a letter that the puzzle lacks.
class StandIns {
 public:
  explicit StandIns(const Puzzle& puzzle) : structure_(puzzle, rules_), puzzle_(puzzle) {
    constexpr char32_t firstIdeograph = U'\u4E00';
    char32_t next = firstIdeograph;
    while (letters_.size() < structure_.carries.size()) {
      const std::string letter = toUtf8(std::u32string(1, next++));
      if (std::ranges::count(puzzle.letters, letter) == 0) letters_.push_back(letter);
    }
  }

  /// Each carry that the text names joins puzzle() as a letter.
  std::string replaceIn(std::string text, bool isStored) {
    constexpr std::array spelledOut{"alpha", "beta", "gamma", "delta", "epsilon"};
    // From the last, as α₂ starts as α does.
    for (std::size_t carry = letters_.size(); carry-- > 0;) {
      const Variable variable = structure_.carries[carry];
      std::vector<std::string> names{isStored ? structure_.storedNameOf(variable) : structure_.nameOf(variable)};
      if (!isStored && structure_.hasGreekLetters()) names.push_back("c" + std::to_string(carry + 1));
      if (!isStored && !structure_.hasGreekLetters() && carry < spelledOut.size())
        names.emplace_back(spelledOut[carry]);
      const std::string before = text;
      for (const std::string& name : names) {
        for (std::size_t at = 0; (at = text.find(name, at)) != std::string::npos;)
          text.replace(at, name.size(), letters_[carry]);
      }
      if (text == before) continue;
      if (!structure_.canBeNoted(variable))
        throw InputError(
            fmt::format("{} can be more than one digit, or less than 0, so a note cannot use it", names[0]));
      puzzle_.letters.push_back(letters_[carry]);
      puzzle_.digitRules.sharing = DigitRules::Sharing::mayRepeat;
    }
    return text;
  }

  const Puzzle& puzzle() const { return puzzle_; }

  /// Turns the stand-ins of a condition of `read` into carries. False if it has another new letter, or a carry as
  /// a digit of a word.
  bool restoreIn(Condition& relation, const Puzzle& read) const {
    bool isSound = true;
    for (Condition& option : relation.options) isSound = restoreIn(option, read) && isSound;
    for (Expression* side : {&relation.subject, &relation.other}) {
      for (Node& node : *side) {
        for (Cell& cell : node.word) {
          if (cell.kind != Cell::Kind::letter || cell.index < structure_.puzzle.letterCount()) continue;
          const auto carry = std::ranges::find(letters_, read.letters[cell.index]);
          isSound = isSound && carry != letters_.end() && node.word.size() == 1;
          cell = {Cell::Kind::carry, static_cast<int>(carry - letters_.begin())};
        }
      }
    }
    return isSound;
  }

  std::string spelling(const Condition& relation) const {
    return spell(structure_.puzzle, relation, [this, others = asWritten(structure_.puzzle)](Cell cell) {
      return cell.kind == Cell::Kind::carry ? structure_.storedNameOf(structure_.variableOf(cell)) : others(cell);
    });
  }

 private:
  Rulebook rules_;
  Structure structure_;
  Puzzle puzzle_;
  std::vector<std::string> letters_;  ///< For each carry.
};

}  // namespace

std::vector<Condition> readNotes(const Puzzle& own, std::string_view sentence) {
  StandIns standIns(own);
  const std::string text = standIns.replaceIn(std::string(sentence), false);
  const Puzzle& puzzle = standIns.puzzle();
  Puzzle with = withNoteSentence(puzzle, text, sentence);
  if (with.letterCount() > puzzle.letterCount())
    throw InputError("this puzzle has no letter " + with.letters[puzzle.letters.size()]);
  const auto hasBlank = [&](const Condition& each) {
    return !unknownsIn(puzzle, each).empty() && unknownsIn(puzzle, each).back() >= puzzle.letterCount();
  };
  if (std::any_of(with.conditions.begin() + std::ssize(puzzle.conditions), with.conditions.end(), hasBlank))
    throw InputError("a note can only speak of letters, as blanks have no names");
  if (with.givens != puzzle.givens)
    throw InputError("that gives just one value: choose it among the candidates instead");
  std::vector<Condition> relations(with.conditions.begin() + std::ssize(puzzle.conditions), with.conditions.end());
  with.conditions = puzzle.conditions;
  if (with != puzzle)
    throw InputError("that would change the puzzle, and a note only says how its letters are related");
  for (Condition& relation : relations) {
    if (unknownsIn(puzzle, relation).empty()) throw InputError("a note must name a letter of the puzzle");
    if (!standIns.restoreIn(relation, with)) throw InputError("a carry cannot be a digit of a word");
    const auto stored = readStoredNote(own, standIns.spelling(relation));
    if (!stored) throw InputError("that cannot be kept as a note");
    relation = *stored;
  }
  return relations;
}

std::string spellNote(const Puzzle& puzzle, const Condition& relation) { return StandIns(puzzle).spelling(relation); }

std::optional<Condition> readStoredNote(const Puzzle& puzzle, const std::string& spelling) try {
  StandIns standIns(puzzle);
  const std::string text = standIns.replaceIn(spelling, true);
  Puzzle with = readSpelling(spell(standIns.puzzle()) + "; " + text, puzzle.options);
  if (with.conditions.size() != puzzle.conditions.size() + 1 || !standIns.restoreIn(with.conditions.back(), with))
    return std::nullopt;
  return with.conditions.back();
} catch (const InputError&) {
  return std::nullopt;
}

}  // namespace alphametic
