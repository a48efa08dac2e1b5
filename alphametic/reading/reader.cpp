#include "alphametic/reading/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/division_reader.hpp"
#include "alphametic/reading/english/notation.hpp"
#include "alphametic/reading/english/statement.hpp"
#include "alphametic/reading/problem.hpp"
#include "alphametic/reading/tex.hpp"
#include "alphametic/reading/wrapping.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

/// Words with signs between them and nothing else. Batches and the Maker read these by the million.
bool isPlainFormula(std::string_view text) {
  bool followsWord = false;
  bool isSpaced = false;
  for (const char byte : text) {
    const bool isInWord = (byte >= 'A' && byte <= 'Z') || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
    if (isInWord ? followsWord && isSpaced : byte != ' ' && byte != '+' && byte != '=' && byte != '-' && byte != '*')
      return false;
    if (byte != ' ') followsWord = isInWord;
    isSpaced = byte == ' ';
  }
  return text.size() <= limits::puzzleBytes;
}

bool seemsSolvable(const Puzzle& puzzle) { return mayHaveSolution(puzzle, 1'000'000); }

/// The whole text as figures under a title, if it can be read so.
std::optional<Puzzle> asLiteral(std::string_view text, const Brief& brief) try {
  if (showsDivision(text, brief.setting())) return std::nullopt;
  return readLiterally(text, brief.setting());
} catch (const InputError&) {
  return std::nullopt;
}

/// "B = C" beside a sum can never hold, and is meant to lift the usual rule for those two.
void refuseEqualLetters(const Puzzle& puzzle) {
  const auto refuseIfLetters = [&](const Expression& left, const Expression& right) {
    const auto isLetter = [](const Expression& side) {
      return side.size() == 1 && side[0].word.size() == 1 && side[0].word[0].kind == Cell::Kind::letter;
    };
    if (!isLetter(left) || !isLetter(right) || left == right || puzzle.distinctCount() == 0) return;
    throw InputError(
        fmt::format("{0} = {1} makes two letters the same digit: write {0} for both, or add “letters may repeat”",
                    spell(left, asWritten(puzzle)), spell(right, asWritten(puzzle))));
  };
  for (const Figure& figure : puzzle.figures) {
    const auto* equation = std::get_if<Equation>(&figure);
    if (equation != nullptr && puzzle.figures.size() > 1 && equation->sides.size() == 2)
      refuseIfLetters(equation->sides[0], equation->sides[1]);
  }
  for (const Condition& condition : puzzle.conditions) {
    if (condition.kind == Condition::Kind::equals && !condition.isDenied)
      refuseIfLetters(condition.subject, condition.other);
  }
}

Reading readAmongWords(std::string plain, const Brief& brief) {
  const bool isDutchDivision = std::ranges::count(plain, '\\') == 1 && plain.find('$') == std::string::npos &&
                               showsDivision(plain, brief.setting());
  if (!isDutchDivision && plain.find_first_of("\\$") != std::string::npos) plain = withoutTex(plain);
  const std::optional<Excerpt> choices = takeChoices(plain);
  const std::optional<int> base = takeSubscripts(plain);
  Reading reading = assemble(sift(plain), base, brief);
  if (choices) {
    const auto after = std::ranges::find_if(reading.account,
                                            [&](const Passage& each) { return each.place.line > choices->place.line; });
    reading.account.insert(after, {choices->text, Passage::Verdict::noBearing, {}, choices->place});
  }
  if (reading.account.size() == 1 && reading.account.front().meanings.empty()) reading.account.clear();
  return reading;
}

/// Words can pass for rows, and "A + B = ?" for an equation. A text that has a solution when it is read so keeps that
/// reading; but English among capitals is no sum of bare words.
Reading chooseBetween(const Puzzle& literal, Reading picked, std::string_view text, const Brief& brief) {
  if (picked.puzzle.figures == literal.figures) {
    const auto first = std::ranges::find_if(
        picked.account, [](const Passage& each) { return each.verdict != Passage::Verdict::noBearing; });
    const bool titleHasNoBearing =
        first == picked.account.end() || literal.title.find(trimmed(first->text)) == std::string::npos;
    if (titleHasNoBearing && picked.puzzle.givens == literal.givens) picked.puzzle.title = literal.title;
    return picked;
  }
  if (!picked.notes.empty()) return picked;  // readFigures() has weighed the literal reading already.
  const bool isPlainlyEnglish = std::ranges::any_of(picked.puzzle.conditions, [](const Condition& each) {
    return each.kind != Condition::Kind::equals || each.isDenied;
  });
  const bool statesRules = picked.puzzle.options != literal.options || picked.puzzle.digitRules != literal.digitRules;
  const bool saysMore = picked.puzzle.question || !picked.puzzle.conditions.empty() || picked.firstGap() != nullptr;
  if (isPlainlyEnglish || statesRules || (!seemsSolvable(literal) && (saysMore || seemsSolvable(picked.puzzle))))
    return picked;
  Reading kept = assemble(readFigures(text, brief.setting()), text, brief);
  if (!picked.puzzle.figures.empty() && picked.firstGap() == nullptr)
    kept.notes.push_back(
        fmt::format("all of the text is read as arithmetic, since it has a solution so: write “{}” if that is meant",
                    spell(picked.puzzle)));
  return kept;
}

Reading readBriefed(std::string_view bytes, const Brief& brief) {
  const Setting setting = brief.setting();
  if (setting.options.base < limits::lowestBase || setting.options.base > limits::highestBase)
    throw InputError(fmt::format("the base must be from 2 to 36, not {}", setting.options.base));
  if (isPlainFormula(bytes) && !brief.demands.digits) {
    Figures figures = readFigures(bytes, setting);
    return {std::move(figures.puzzle), {}, std::move(figures.notes)};
  }
  const std::string text = decodeText(bytes, limits::puzzleBytes);
  std::optional<Puzzle> literal = asLiteral(text, brief);
  Reading reading;
  try {
    reading = readAmongWords(text, brief);
  } catch (const Disagreement&) {
    throw;
  } catch (const InputError&) {
    if (!literal) throw;
    return assemble(readFigures(text, setting), text, brief);
  }
  if (literal) reading = chooseBetween(*literal, std::move(reading), text, brief);
  refuseEqualLetters(reading.puzzle);
  return reading;
}

Reading whole(Reading reading) {
  if (const Passage* gap = reading.firstGap()) throw notUnderstoodError(*gap);
  return reading;
}

}  // namespace

const Passage* Reading::firstGap() const {
  const auto gap = std::ranges::find(account, Passage::Verdict::notUnderstood, &Passage::verdict);
  return gap == account.end() ? nullptr : &*gap;
}

InputError notUnderstoodError(const Passage& passage) {
  return InputError(
      fmt::format("this seems to bear on the puzzle, and is not understood: “{}”. Put it as in “A is even”, “A < B” or "
                  "“find A + B”, or leave it out",
                  shortened(printable(passage.text), 400)),
      passage.place);
}

Reading readProblem(std::string_view text, Options options, const Demands& demands) {
  return readBriefed(text, {options, demands});
}

Reading readWholeProblem(std::string_view text, Options options, const Demands& demands) {
  return whole(readProblem(text, options, demands));
}

Puzzle readPuzzle(std::string_view text, Options options) {
  Demands demands{.leadingZeros = options.zeros == ZeroRule::leading};
  if (options.base != Options{}.base) demands.base = options.base;
  return readWholeProblem(text, options, demands).puzzle;
}

Puzzle withSentence(Puzzle puzzle, std::string_view sentence) {
  const Puzzle before = puzzle;
  Terms terms(puzzle, Terms::Letters::lowerCase);
  for (const Excerpt& excerpt : sentencesOf(withoutTex(decodeText(sentence, limits::puzzleBytes)))) {
    const Understanding understood = understand(excerpt.pieces, terms);
    if (!understood.isUnderstood) throw InputError(notUnderstoodError({excerpt.text}).cause());
    if (understood.meaning.usage.base.value_or(puzzle.options.base) != puzzle.options.base)
      throw InputError("the base belongs to the whole puzzle, and cannot be added as a condition");
    addMeaning(puzzle, understood.meaning);
  }
  if (puzzle == before)
    throw InputError(fmt::format("“{}” adds nothing to the puzzle", shortened(printable(sentence), 200)));
  if (puzzle.distinctCount() > 0 && puzzle.letterCount() > puzzle.options.base)
    throw InputError("there are more letters than digits, so they cannot all differ");
  refuseEqualLetters(puzzle);
  return puzzle;
}

std::string readPuzzleFile(const std::filesystem::path& path) {
  return readText(LineReader::open(path), limits::puzzleBytes);
}

bool saysNothing(std::string_view line) {
  if (!line.empty() && line.front() >= 'A' && line.front() <= 'Z') return false;
  const std::vector<Glyph> glyphs = glyphsOf(line);
  const auto content = unwrapped(glyphs);
  return std::ranges::all_of(content, [](const Glyph& glyph) {
    return glyph.kind == Glyph::Kind::space || asciiSign(glyph) == ',' || asciiSign(glyph) == ';';
  });
}

}  // namespace alphametic
