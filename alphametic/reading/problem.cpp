#include "alphametic/reading/problem.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/english/formulas.hpp"
#include "alphametic/reading/english/statement.hpp"

namespace alphametic {
namespace {

using Verdict = Passage::Verdict;

[[noreturn]] void failToAgree(const Excerpt& sentence, const std::string& option) {
  throw Disagreement(
      fmt::format("the text says “{}”, but {} says otherwise", shortened(printable(sentence.text), 200), option),
      sentence.place);
}

void checkDemands(const Usage& usage, const Excerpt& sentence, const Demands& demands) {
  if (usage.base && (*usage.base < limits::lowestBase || *usage.base > limits::highestBase))
    throw Disagreement(fmt::format("the base must be from 2 to 36, not {}", *usage.base), sentence.place);
  if (usage.base && demands.base && usage.base != demands.base)
    failToAgree(sentence, fmt::format("--base {}", *demands.base));
  if (usage.mayRepeat == false && demands.repeatDigits) failToAgree(sentence, "--repeat-digits");
  if (usage.zeroMayLead == false && demands.leadingZeros) failToAgree(sentence, "--leading-zeros");
  if (demands.digits && (*demands.digits & ~usage.allowed) != 0)
    failToAgree(sentence, "--digits " + spellDigits(*demands.digits));
}

/// What a sentence adds, as the one-line spelling would put it.
std::vector<std::string> meaningsOf(const Excerpt& sentence, const Meaning& meaning, const Puzzle& puzzle) {
  std::vector<std::string> meanings;
  for (const Piece& piece : sentence.pieces) {
    if (piece.is(Piece::Kind::figure)) meanings.push_back(printable(piece.cells.front()));
  }
  if (meaning.usage.base) meanings.push_back(fmt::format("base {}", *meaning.usage.base));
  Puzzle alone{puzzle.options, {}, puzzle.letters, puzzle.blankCount, puzzle.figures};
  addMeaning(alone, meaning);
  alone.figures.clear();
  if (std::string spelling = spell(alone); !spelling.empty()) meanings.push_back(std::move(spelling));
  return meanings;
}

/// As "send more money", which would be the figure if it stood alone.
bool mayBeBareSum(Pieces sentence) {
  return sentence.size() >= 3 &&
         !hasWordAmong(sentence, "a an are digits find for in is letters of the to unknowns what") &&
         std::all_of(sentence.begin(), sentence.end(), [](const Piece& piece) { return piece.hasLetter(); });
}

void forEachLetterOf(const Meaning& meaning, auto visit) {
  for (const Condition& condition : meaning.conditions) {
    for (const Expression* side : {&condition.subject, &condition.other}) {
      for (const Node& node : *side) {
        for (const Cell cell : node.word) {
          if (!cell.isDigit()) visit(cell.index);
        }
      }
    }
  }
}

class Assembler {
 public:
  Assembler(std::vector<Excerpt> excerpts, const Brief& brief) : excerpts_(std::move(excerpts)), brief_(brief) {}

  /// The rules come first, since the figures cannot be read without them. With no figure to go by, this also finds the
  /// letters that the conditions speak of.
  Setting readRules(std::optional<int> subscript) {
    Setting setting = brief_.setting();
    Meaning rules{.usage = {subscript}};
    if (subscript) checkDemands(rules.usage, {fmt::format("base {}", *subscript), {}}, brief_.demands);
    Puzzle scratch{setting.options};
    Terms terms(scratch, Terms::Letters::unknown);
    for (const Excerpt& sentence : excerpts_) {
      if (!sentence.isSentence()) continue;
      const Meaning meaning = understand(sentence.pieces, terms).meaning;
      checkDemands({meaning.usage.base}, sentence, brief_.demands);
      rules.absorb({.usage = {meaning.usage.base}});
      if (meaning.usage.mayRepeat == true) setting.digitRules.sharing = DigitRules::Sharing::mayRepeat;
      setting.digitRules.zeroMayLead = setting.digitRules.zeroMayLead || meaning.usage.zeroMayLead == true;
      forEachLetterOf(meaning, [&](int letter) { addLetter(spokenOf_, scratch.letters[letter]); });
    }
    setting.options.base = rules.usage.base.value_or(setting.options.base);
    return setting;
  }

  Reading assemble(Figures figures, bool isLowerCase) && {
    Reading reading{std::move(figures.puzzle), {}, std::move(figures.notes)};
    Puzzle& puzzle = reading.puzzle;
    if (puzzle.figures.empty()) puzzle.letters = spokenOf_;
    takeTitle(puzzle.title);
    addGivenLetters(puzzle, isLowerCase);
    Terms terms(puzzle, isLowerCase && !puzzle.figures.empty() ? Terms::Letters::lowerCase : Terms::Letters::capitals);
    terms.readsAlgebra = !puzzle.figures.empty();
    terms.expectsCode =
        std::ranges::any_of(excerpts_, [](const Excerpt& each) { return speaksOfDecoding(each.pieces); });
    Meaning all{.usage = {puzzle.options.base}};
    for (const Excerpt& excerpt : excerpts_) {
      Passage& passage = reading.account.emplace_back(Passage{excerpt.text, Verdict::understood, {}, excerpt.place});
      if (!excerpt.isSentence()) continue;
      Understanding understood = understand(excerpt.pieces, terms);
      if (puzzle.figures.empty() && understood.meaning.conditions.empty() && mayBeBareSum(excerpt.pieces))
        understood.isUnderstood = false;
      if (excerpt.isOption && understood.meaning.statesSomething()) understood.isUnderstood = false;
      if (understood.isUnderstood) checkDemands(understood.meaning.usage, excerpt, brief_.demands);
      const bool isTaken = understood.isUnderstood && all.absorb(understood.meaning);
      passage.meanings = meaningsOf(excerpt, isTaken ? understood.meaning : Meaning{}, puzzle);
      passage.verdict =
          !isTaken ? Verdict::notUnderstood : (passage.meanings.empty() ? Verdict::noBearing : Verdict::understood);
    }
    finish(puzzle, all);
    if (puzzle.figures.empty() && puzzle.conditions.empty()) failWithNoPuzzle(reading);
    puzzle.title = titleOf(reading.account);
    return reading;
  }

 private:
  static void addLetter(std::vector<std::string>& letters, const std::string& letter) {
    if (std::ranges::find(letters, letter) == letters.end()) letters.push_back(letter);
  }

  /// Lines that looked like rows, and turned out to stand above them, are sentences too.
  void takeTitle(const std::string& title) {
    const auto figure = std::ranges::find_if_not(excerpts_, &Excerpt::isSentence);
    if (title.empty() || figure == excerpts_.end()) return;
    std::vector<Excerpt> sentences;
    for (std::size_t end = figure->text.find('\n'); end != std::string::npos; end = figure->text.find('\n')) {
      const std::string line = printable(figure->text.substr(0, end));
      const std::size_t start = line.find_first_not_of(" \"*");
      if (start == std::string::npos ||
          title.find(line.substr(start, line.find_last_not_of(" ,;\"*") + 1 - start)) == std::string::npos)
        break;
      for (Excerpt& sentence : sentencesOf(line))
        sentences.push_back(
            {std::move(sentence.text), {figure->place.line, sentence.place.column}, std::move(sentence.pieces)});
      figure->text.erase(0, end + 1);
      ++figure->place.line;
    }
    excerpts_.insert(figure, sentences.begin(), sentences.end());
  }

  /// "X = 4" brings a letter of its own, which keeps that digit from the others.
  void addGivenLetters(Puzzle& puzzle, bool isLowerCase) const {
    for (const Excerpt& excerpt : excerpts_) {
      const Pieces pieces = excerpt.pieces;
      for (const Stretch stretch : stretchesOf(pieces)) {
        const Piece* letter = givenLetterIn(stretch.in(pieces));
        if (letter != nullptr && (letter->hasCapital || isLowerCase) &&
            !findTyped(puzzle.letters, letter->cells.front()))
          addLetter(puzzle.letters, folded(letter->cells.front(), brief_.setting().folding));
      }
    }
  }

  void finish(Puzzle& puzzle, Meaning all) const {
    if (brief_.demands.digits.value_or(0) >= digitBit(puzzle.options.base))
      throw Disagreement(fmt::format("--digits {} names a digit that base {} does not have",
                                     spellDigits(brief_.demands.digits.value_or(0)), puzzle.options.base));
    puzzle.digitRules = brief_.setting().digitRules;
    if (puzzle.figures.empty()) makeFigures(puzzle, all);
    addMeaning(puzzle, all);
    checkLetterCount(puzzle);
  }

  /// With no figure, a sum in words is the figure, and "no number starts with 0" can only be about the conditions.
  static void makeFigures(Puzzle& puzzle, Meaning& all) {
    const auto isLong = [](const Node& node) { return node.word.size() > 1 && !node.word.front().isDigit(); };
    const auto isSum = [&](const Condition& each) {
      return each.kind == Condition::Kind::equals && !each.isDenied && each.subject.size() > 1 &&
             std::ranges::any_of(each.subject, isLong);
    };
    std::vector<Condition> kept;
    for (const Condition& condition : all.conditions) {
      if (isSum(condition)) {
        puzzle.figures.emplace_back(Equation{{condition.subject, condition.other}});
        continue;
      }
      kept.push_back(condition);
      for (const Node& node : all.usage.zeroMayLead == false ? condition.subject : Expression{}) {
        if (isLong(node))
          kept.push_back(
              {Condition::Kind::equals, true, {{Operation::word, {node.word.front()}}}, {{Operation::word, {Cell{}}}}});
      }
    }
    all.conditions = std::move(kept);
  }

  [[noreturn]] static void failWithNoPuzzle(const Reading& reading) {
    if (const Passage* gap = reading.firstGap()) throw notUnderstoodError(*gap);
    throw InputError("there is no equation or condition here, such as SEND + MORE = MONEY", {1, 1});
  }

  /// The sentences of no bearing that come first.
  static std::string titleOf(const std::vector<Passage>& account) {
    std::string title;
    for (auto passage = account.begin(); passage != account.end() && passage->verdict == Verdict::noBearing;
         ++passage) {
      const std::string text = printable(passage->text);
      const std::size_t start = std::min(text.find_first_not_of(" \"*"), text.size());
      title.append(title.empty() ? "" : " ").append(text.substr(start, text.find_last_not_of(" ,;\"*") + 1 - start));
    }
    return title;
  }

  std::vector<Excerpt> excerpts_;
  const Brief& brief_;
  std::vector<std::string> spokenOf_;
};

}  // namespace

Setting Brief::setting() const {
  Puzzle ruled{options};
  ruled.options.base = demands.base.value_or(options.base);
  Usage usage{.allowed = demands.digits.value_or(DigitRules::anyDigit)};
  if (demands.repeatDigits) usage.mayRepeat = true;
  addMeaning(ruled, {.usage = usage});
  if (demands.digits) ruled.digitRules.allowed = *demands.digits;  // The text may yet state a larger base.
  return {ruled.options, ruled.digitRules};
}

Reading assemble(Sifted sifted, std::optional<int> base, const Brief& brief) {
  const bool hasFigures = sifted.hasFigures || sifted.excerpts.empty();  // An empty text is the figures' error.
  Assembler assembler(std::move(sifted.excerpts), brief);
  const Setting setting = assembler.readRules(base);
  Figures figures{{setting.options}};
  figures.puzzle.digitRules = setting.digitRules;
  if (hasFigures) figures = readFigures(sifted.figures, setting);
  // A text may give its puzzle twice, in a sentence and in rows.
  std::vector<Figure>& all = figures.puzzle.figures;
  if (all.size() == 2 && all[0] == all[1]) all.pop_back();
  return std::move(assembler).assemble(std::move(figures), sifted.isLowerCase);
}

Reading assemble(Figures figures, std::string_view text, const Brief& brief) {
  const std::string title = figures.puzzle.title;
  Reading reading = Assembler({{std::string(text), {1, 1}}}, brief).assemble(std::move(figures), false);
  if (std::ranges::count(reading.account, Verdict::noBearing, &Passage::verdict) + 1 == std::ssize(reading.account))
    reading.puzzle.title = title;
  return reading;
}

}  // namespace alphametic
