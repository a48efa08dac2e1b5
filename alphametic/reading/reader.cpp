#include "alphametic/reading/reader.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/reading/choice.hpp"
#include "alphametic/reading/figures/choices.hpp"
#include "alphametic/reading/problem.hpp"
#include "alphametic/reading/sentences/sentence.hpp"
#include "alphametic/reading/stored_spelling.hpp"

namespace alphametic {
namespace {

/// One equation of words in Latin letters is its own spelling. Batches and the Maker read these by the million.
std::optional<Puzzle> asPlainEquation(std::string_view text, Options options) try {
  constexpr std::size_t longest = 400;
  if (text.size() > longest || text.find_first_of("+-*") == std::string_view::npos || trimmed(text).starts_with('-') ||
      std::ranges::count(text, '=') != 1)
    return std::nullopt;
  std::string spelling(text);
  for (char& byte : spelling) {
    if (byte >= 'a' && byte <= 'z' &&
        (byte != 'x' || text.find_first_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos))
      byte = static_cast<char>(byte - 'a' + 'A');
    if ((byte < 'A' || byte > 'Z') && byte != ' ' && byte != '+' && byte != '-' && byte != '*' && byte != '=')
      return std::nullopt;
  }
  return readSpelling(spelling, options);
} catch (const InputError&) {
  return std::nullopt;  // The full reader says why, and where.
}

}  // namespace

const Passage* Reading::firstGap() const {
  const auto gap = std::ranges::find(account, Passage::Verdict::notUnderstood, &Passage::verdict);
  return gap == account.end() ? nullptr : &*gap;
}

InputError notUnderstoodError(const Passage& passage) {
  const std::string text = shortened(printable(passage.text), 400);
  if (!passage.meanings.empty())
    return InputError(fmt::format("“{}” is ambiguous: write {}", text, fmt::join(passage.meanings, " or ")),
                      passage.place);
  return InputError(fmt::format("this is not understood: “{}”. Restate it, as in “A is even”, “A < B” or “find A + B”, "
                                "or make it a comment: start its line with “#”",
                                text),
                    passage.place);
}

std::string choiceIn(std::string_view passage, const std::string& answer) try {
  std::string plain(passage);
  std::erase(plain, '*');  // A passage may start inside its bold marks.
  reading::Tokens tokens;
  for (const reading::Line& line : reading::scan(plain).lines)
    tokens.insert(tokens.end(), line.tokens.begin(), line.tokens.end());
  const std::vector<reading::Choice> choices = reading::choicesAt(tokens, true).all;
  const bool isNumber = answer.find_first_not_of("-0123456789/.") == std::string::npos;
  auto match = std::ranges::find(choices, isNumber ? answer : lettersAndDigitsOf(answer), &reading::Choice::value);
  if (match == choices.end()) match = std::ranges::find_if(choices, &reading::Choice::isOtherwise);
  return match == choices.end() ? "" : match->label;
} catch (const InputError&) {
  return {};
}

Reading readProblem(std::string_view text, Options options, const ImposedRules& imposed) {
  const Options asked{imposed.base.value_or(options.base), options.zeros};
  if (asked.base < limits::lowestBase || asked.base > limits::highestBase)
    throw InputError(fmt::format("the base must be from 2 to 36, not {}", asked.base));
  if (std::optional<Puzzle> plain = imposed.digits ? std::nullopt : asPlainEquation(text, asked)) {
    if (imposed.repeatDigits) plain->digitRules.sharing = DigitRules::Sharing::mayRepeat;
    return {std::move(*plain)};
  }
  return reading::readAllPasses(decodeText(text, limits::puzzleBytes), options, imposed);
}

Reading readWholeProblem(std::string_view text, Options options, const ImposedRules& imposed) {
  Reading reading = readProblem(text, options, imposed);
  if (const Passage* gap = reading.firstGap()) throw notUnderstoodError(*gap);
  return reading;
}

Puzzle readPuzzle(std::string_view text, Options options) {
  ImposedRules imposed{.leadingZeros = options.zeros == ZeroRule::leading};
  if (options.base != Options{}.base) imposed.base = options.base;
  return readWholeProblem(text, options, imposed).puzzle;
}

Puzzle withSentence(Puzzle puzzle, std::string_view sentence) {
  const Puzzle before = puzzle;
  const std::string plain = reading::plainText(decodeText(sentence, limits::puzzleBytes));
  const reading::Terms terms(
      puzzle,
      wordsOf({.figures = puzzle.figures,
               .conditions = puzzle.figures.empty() ? puzzle.conditions : std::vector<Condition>{}}),
      true);
  int budget = reading::tokensToMatch;
  for (reading::Part& part : reading::sentencesOf(reading::scan(plain).lines).parts) {
    reading::takeBases(part);
    part.bases.insert(part.bases.end(), part.answerBases.begin(), part.answerBases.end());
    if (std::ranges::any_of(part.bases, [&](int base) { return base != puzzle.options.base; }))
      throw InputError("the base belongs to the whole puzzle, and cannot be added as a condition");
    const std::optional<reading::Meaning> meaning = reading::understand(part.tokens, terms, budget);
    if (meaning && !meaning->rivals.empty())
      throw InputError(notUnderstoodError({std::string(part.source), {}, meaning->rivals}).cause());
    if (!meaning || part.kind != reading::Part::Kind::sentence) throw SentenceNotUnderstood(part.source);
    addMeaning(puzzle, *meaning);
  }
  if (puzzle == before)
    throw InputError(fmt::format("“{}” adds nothing to the puzzle", shortened(printable(sentence), 200)));
  if (puzzle.distinctCount() > 0 && puzzle.letterCount() > puzzle.options.base)
    throw InputError("there are more letters than digits, so they cannot all differ");
  reading::refuseImpossibleLetters(reading::numbered(puzzle));
  return puzzle;
}

SentenceNotUnderstood::SentenceNotUnderstood(std::string_view sentence)
    : InputError(fmt::format("“{}” is not understood. Put it as in “A is even”, “A < B” or “find A + B”",
                             shortened(printable(sentence), 400))) {}

std::string readPuzzleFile(const std::filesystem::path& path) {
  return readText(LineReader::open(path), limits::puzzleBytes);
}

bool saysNothing(std::string_view line) try {
  return (line.empty() || line.front() < 'A' || line.front() > 'Z') && reading::scan(line).lines.empty();
} catch (const InputError&) {
  return false;
}

}  // namespace alphametic
