#include "alphametic/reading/problem.hpp"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/choice.hpp"
#include "alphametic/reading/sentences/sentence.hpp"
#include "alphametic/search/answer.hpp"

namespace alphametic::reading {
namespace {

using Verdict = Passage::Verdict;

constexpr std::uint64_t nodesToTell = 20'000'000;

/// What the sentences say about one reading of the figures.
struct Said {
  Meaning all;
  std::vector<std::optional<Meaning>> byPart;  ///< Nothing for a part that is not understood.
};

std::string quoted(std::string_view source) { return shortened(printable(source), 200); }

bool isLongUnknown(const Word& word) { return word.size() > 1 && !std::ranges::all_of(word, &Cell::isDigit); }

/// With no figure, arithmetic in words is the figure.
bool isArithmetic(const Condition& condition) {
  const auto hasLongWord = [](const Expression& side) { return std::ranges::any_of(side, isLongUnknown, &Node::word); };
  return condition.kind == Condition::Kind::equals && !condition.isDenied &&
         condition.subject.size() + condition.other.size() > 2 &&
         (hasLongWord(condition.subject) || hasLongWord(condition.other));
}

class ProblemReader {
 public:
  ProblemReader(std::string_view text, Options options, const ImposedRules& imposed)
      : plain_(plainText(text)),
        page_(scan(plain_)),
        outline_(outlineOf(page_.lines)),
        imposed_(imposed),
        alphabet_{{options}} {}

  Reading read() && {
    if (page_.lines.empty()) throw InputError("the puzzle is empty", {1, 1});
    checkOwnership();
    settleBase();
    takeFormulas(outline_, alphabet_.puzzle.options.base);
    settleAlphabet();
    Chosen chosen = outline_.figures.empty() ? Chosen{puzzleInWords()} : chosenFigures();
    const Terms terms = termsOf(std::move(chosen.puzzle));
    Said said = interpret(terms);
    settleAnswerBase(said);
    Reading reading{terms.puzzle(), accountOf(said, terms), std::move(chosen.notes)};
    finish(reading, said.all);
    passOver(reading, terms);
    for (auto passage = reading.account.begin();
         passage != reading.account.end() && passage->verdict == Verdict::irrelevant; ++passage)
      reading.puzzle.title.append(reading.puzzle.title.empty() ? "" : " ").append(printable(passage->text));
    const auto isOnlyFigures = [](const Part& part) {
      return !anyOf(part.tokens, &Token::isWord) && part.kind != Part::Kind::choices && part.bases.empty();
    };
    if (std::ranges::all_of(outline_.parts, isOnlyFigures) && reading.firstGap() == nullptr) reading.account.clear();
    return reading;
  }

 private:
  /// Every token lies in exactly one part, and so in one passage of the account.
  void checkOwnership() const {
    auto part = outline_.parts.begin();
    const auto endOf = [](std::string_view source) { return source.data() + source.size(); };
    for (const Line& line : page_.lines) {
      for (const Token& token : line.tokens) {
        while (part != outline_.parts.end() && endOf(part->source) < endOf(token.source)) ++part;
        if (part == outline_.parts.end() || token.source.data() < part->source.data())
          throw std::logic_error("the reader has lost a token");
      }
    }
  }

  [[noreturn]] static void failToAgree(std::string_view source, Place place, const std::string& option) {
    throw InputError(fmt::format("the text says “{}”, but {} says otherwise", quoted(source), option), place);
  }

  void settleBase() {
    std::optional<int> base = page_.base;
    const auto check = [&](int stated, std::string_view source, Place place) {
      if (stated < limits::lowestBase || stated > limits::highestBase)
        throw InputError(fmt::format("the base must be from 2 to 36, not {}", stated), place);
      if (imposed_.base.value_or(stated) != stated)
        failToAgree(source, place, fmt::format("--base {}", imposed_.base.value_or(0)));
      if (base.value_or(stated) != stated)
        throw InputError(
            fmt::format("the text names two bases, {} and {}, but a puzzle has one", base.value_or(0), stated), place);
      base = stated;
    };
    if (base) check(*base, fmt::format("base {}", *base), {});
    for (Part& part : outline_.parts) {
      takeBases(part);
      for (const int stated : part.bases) check(stated, part.source, part.place);
    }
    Options& options = alphabet_.puzzle.options;
    statesBase_ = base || imposed_.base || options.base != Options{}.base;
    options.base = base.value_or(imposed_.base.value_or(options.base));
    if (imposed_.digits.value_or(0) >= digitBit(options.base))
      throw InputError(fmt::format("--digits {} names a digit that base {} does not have",
                                   spellDigits(imposed_.digits.value_or(0)), options.base));
    addMeaning(alphabet_.puzzle, {.usage = {imposed_.digits.value_or(DigitRules::anyDigit),
                                            imposed_.repeatDigits ? std::optional(true) : std::nullopt}});
  }

  /// What the figures show of how the text is written.
  void settleAlphabet() {
    std::set<std::string> shapes;
    bool hasStars = outline_.figures.empty();
    const auto look = [&](const Token& token) {
      isInSmallLetters_ = isInSmallLetters_ && !token.isInCapitals();
      hasStars = hasStars || token.text.find('*') != std::string::npos;
      for (const Symbol& cell : token.cells) {
        if (isTurkish(cell.text)) alphabet_.folding = Folding::turkish;
        if (cell.kind == Symbol::Kind::shape || cell.text == "□" || cell.text == "■") shapes.insert(cell.text);
      }
    };
    for (WrittenFigure& figure : outline_.figures) {
      for (const Token* token : tokensOf(figure.layout)) look(*token);
    }
    // Beside other shapes a box is one too, except in the skeleton of a division.
    const bool isDivision = std::ranges::any_of(
        outline_.figures, [](auto& each) { return std::holds_alternative<WrittenDivision>(each.layout); });
    alphabet_.boxesAreShapes = shapes.size() > 1 && !isDivision;
    for (Part& part : outline_.parts) {
      const Run tokens = part.tokens;
      if (!hasStars || !hasAmong(tokens, "* **") ||
          anyOf(tokens, [](const Token& token) { return token.isInCapitals() && !token.isAmong("a i"); }))
        continue;
      part.tokens = withBlanks(tokens, [&](std::size_t at) {
        const bool isApart = !tokens[at].isAttached && !tokenAt(tokens, at + 1).isAttached;
        return tokens[at].isAmong("* **") && (!isApart || tokenAt(tokens, at - 1).isWordy());
      });
    }
  }

  std::vector<Rivals> rivalsWith(const std::string& sign) {
    std::vector<Rivals> all;
    all.reserve(outline_.figures.size());
    for (const WrittenFigure& figure : outline_.figures) all.push_back(rivalsOf(figure.layout, alphabet_, sign));
    return all;
  }

  bool hasUnsignedFigure() const { return std::ranges::any_of(outline_.figures, isUnsigned, &WrittenFigure::layout); }

  /// Which reading of the figures is meant can depend on the sentences, which speak of any reading's letters.
  Chosen chosenFigures() {
    std::vector<Rivals> rivals = rivalsWith("+");
    const bool isPlain = rivals.size() == 1 && rivals[0].all.size() == 1 && !hasUnsignedFigure();
    const Meaning said = isPlain ? Meaning{} : interpret(termsOf(firstReading(rivals, alphabet_.puzzle))).all;
    if (said.sign) rivals = rivalsWith(*said.sign);
    refuseSeparateExercises(outline_, rivals, alphabet_.puzzle, said);
    return choose(rivals, alphabet_.puzzle, said.usage, outline_.figures.front().place);
  }

  /// The letters, blanks and arithmetic of a problem that has only sentences.
  Puzzle puzzleInWords() {
    std::vector<Word> words;
    Puzzle& guessed = alphabet_.puzzle;
    for (const Part& part : outline_.parts) {
      for (Token& token : likelyWordsIn(part.tokens)) {
        std::erase_if(token.cells, [](const Symbol& cell) { return cell.kind == Symbol::Kind::point; });
        Word word =
            token.cells.size() <= limits::wordLength && words.size() < limits::words ? alphabet_.wordOf(token) : Word{};
        if (word.size() < 2 || std::ranges::any_of(words, [&](const Word& known) { return lookAlike(known, word); }))
          continue;
        for (Cell& cell : word) cell.index = cell.kind == Cell::Kind::blank ? guessed.blankCount++ : cell.index;
        words.push_back(std::move(word));
      }
    }
    Puzzle puzzle{guessed.options, {}, guessed.letters};
    for (const Condition& condition : interpret(Terms(guessed, words, false)).all.conditions) {
      isArithmetic(condition) ? puzzle.figures.push_back(Equation{{condition.subject, condition.other}})
                              : puzzle.conditions.push_back(condition);
    }
    if (puzzle.figures.empty() && puzzle.conditions.empty()) return {guessed.options};
    std::erase_if(puzzle.conditions, [&](const Condition& each) {  // Those about all the blanks bring none.
      return std::ranges::any_of(wordsOf({.conditions = {each}}), [](const Word& word) {
        return word.size() == 1 && word[0].kind == Cell::Kind::blank;
      });
    });
    puzzle.digitRules = guessed.digitRules;
    return puzzle.figures.empty() && puzzle.conditions.empty() ? Puzzle{guessed.options} : numbered(std::move(puzzle));
  }

  Terms termsOf(Puzzle puzzle) const {
    std::vector<Word> words = wordsOf(puzzle);
    puzzle.conditions.clear();
    bool speaksOfCode = false;
    for (const Part& part : outline_.parts) {
      const Run tokens = part.tokens;
      speaksOfCode = speaksOfCode || hasAmong(tokens, "decode decipher decrypt message phrase spell word words");
      // "X = 4" brings a letter of its own, which keeps that digit from the others.
      for (std::size_t at = 0; at + 2 < tokens.size() && puzzle.letterCount() < limits::highestBase; ++at) {
        const bool isGiven = tokens[at].isSingle() && tokens[at].hasLetter() && tokens[at + 1].text == "=" &&
                             tokens[at + 2].isNumber() && !tokenAt(tokens, at - 1).joins() &&
                             !tokenAt(tokens, at + 3).joins();
        if (isGiven && (!tokens[at].hasSmall() || isInSmallLetters_) &&
            !findTyped(puzzle.letters, tokens[at].cells[0].text))
          puzzle.letters.push_back(alphabet_.letterOf(tokens[at].cells[0]));
      }
    }
    Terms terms(std::move(puzzle), std::move(words), isInSmallLetters_ && !outline_.figures.empty());
    terms.expectsCode = speaksOfCode;
    return terms;
  }

  Said interpret(const Terms& terms) const {
    const std::string figures = typeset(spellFigures(terms.puzzle(), asWritten(terms.puzzle())));
    int budget = tokensToMatch;
    Said said;
    for (const Part& part : outline_.parts) {
      std::optional<Meaning>& meaning = said.byPart.emplace_back(understand(part.tokens, terms, budget));
      // "Multiply." below a sum asks for something more.
      const bool lacksSign = meaning && meaning->sign && !figures.empty() && !hasUnsignedFigure() &&
                             figures.find(typeset(*meaning->sign)) == std::string::npos;
      if (lacksSign) meaning.reset();
      if (meaning && meaning->rivals.empty() &&
          ((part.isOption && meaning->statesSomething()) || !said.all.absorb(*meaning)))
        meaning.reset();
    }
    return said;
  }

  /// "What is AB in base 8?" may state the base of the puzzle, unless that is known.
  void settleAnswerBase(Said& said) const {
    const int own = alphabet_.puzzle.options.base;
    std::optional<Question>& question = said.all.question;
    for (std::size_t at = 0; at < outline_.parts.size(); ++at) {
      for (const int base : outline_.parts[at].answerBases) {
        const bool isOfValue = question && question->kind <= Question::Kind::smallest;
        const int usual = isOfValue && question->subject.back().word.size() > 1 ? own : (question ? 10 : base);
        const bool isClear = base == 10 || (statesBase_ && base >= limits::lowestBase && base <= limits::highestBase);
        if (!isClear || (base != usual && !isOfValue)) said.byPart[at].reset();
        if (question && said.byPart[at] && base != usual) question->base = base;
      }
    }
  }

  void checkImposedRules(const Usage& usage, const Part& part) const {
    if (usage.mayRepeat == false && imposed_.repeatDigits) failToAgree(part.source, part.place, "--repeat-digits");
    if (usage.zeroMayLead == false && imposed_.leadingZeros) failToAgree(part.source, part.place, "--leading-zeros");
    if ((imposed_.digits.value_or(0) & ~usage.allowed) != 0)
      failToAgree(part.source, part.place, "--digits " + spellDigits(imposed_.digits.value_or(0)));
  }

  /// What a sentence adds, as the one-line spelling would put it.
  std::vector<std::string> spellingsOf(const Part& part, const Meaning& meaning, const Puzzle& puzzle) const {
    std::vector<std::string> spellings;
    for (const Token& token : part.tokens) {
      if (token.is(Token::Kind::figure)) spellings.push_back(printable(token.source));
    }
    for (const int base : part.bases) spellings.push_back(fmt::format("base {}", base));
    for (const int base : part.answerBases) spellings.push_back(fmt::format("the answer in base {}", base));
    if (meaning.sign && hasUnsignedFigure()) spellings.push_back(fmt::format("the sign is {}", *meaning.sign));
    if (!meaning.statesSomething() && !meaning.question) return spellings;
    Puzzle alone{puzzle.options, {}, puzzle.letters, puzzle.blankCount, puzzle.figures};
    addMeaning(alone, meaning);
    const std::size_t figures = spellFigures(alone, asWritten(alone)).size();
    if (const std::string all = spell(alone); all.size() > figures)
      spellings.push_back(all.substr(figures == 0 ? 0 : figures + 2));
    return spellings;
  }

  std::vector<Passage> accountOf(const Said& said, const Terms& terms) {
    std::vector<Passage> account;
    for (std::size_t at = 0; at < outline_.parts.size(); ++at) {
      const Part& part = outline_.parts[at];
      if (part.kind == Part::Kind::layout) continue;
      const std::optional<Meaning>& meaning = said.byPart[at];
      partOfPassage_.push_back(&part);
      Passage& passage =
          account.emplace_back(Passage{std::string(part.source), Verdict::notUnderstood,
                                       meaning ? meaning->rivals : std::vector<std::string>{}, part.place});
      if (part.kind == Part::Kind::figure) {
        passage.text.insert(0, static_cast<std::size_t>(part.place.column - 1), ' ');
        passage.verdict = Verdict::understood;
      } else if (part.kind == Part::Kind::choices) {
        if (said.all.question)
          passage = {passage.text, Verdict::understood, {std::string(Passage::choices)}, part.place};
      } else if (meaning && meaning->rivals.empty()) {
        checkImposedRules(meaning->usage, part);
        passage.meanings = spellingsOf(part, *meaning, terms.puzzle());
        passage.verdict = passage.meanings.empty() ? Verdict::irrelevant : Verdict::understood;
      }
    }
    return account;
  }

  void finish(Reading& reading, Meaning all) const {
    Puzzle& puzzle = reading.puzzle;
    if (outline_.figures.empty()) {
      std::erase_if(all.conditions, isArithmetic);
      // "No number starts with 0" can then only be about the words of the conditions.
      for (const Word& word :
           all.usage.zeroMayLead == false ? wordsOf({.conditions = all.conditions}) : std::vector<Word>{}) {
        if (word.size() > 1 && word[0].kind == Cell::Kind::letter)
          all.conditions.push_back(
              {Condition::Kind::equals, true, {{Operation::word, {word[0]}}}, {{Operation::word, Word(1)}}});
      }
    }
    addMeaning(puzzle, all);
    if (puzzle.figures.empty() && puzzle.conditions.empty()) {
      if (const Passage* gap = reading.firstGap())
        throw InputError(fmt::format("there is no equation here, such as SEND + MORE = MONEY, and {}",
                                     notUnderstoodError(*gap).cause()),
                         gap->place);
      if (puzzle.givens.empty())
        throw InputError("there is no equation or condition here, such as SEND + MORE = MONEY", {1, 1});
    }
    puzzle = numbered(std::move(puzzle));
    checkLetterCount(puzzle, outline_.parts.front().place);
    refuseImpossibleLetters(puzzle);
    if (outline_.figures.empty() && !all.usage.mayRepeat && reading.firstGap() == nullptr)
      refuseIfRepeatsMatter(puzzle);
  }

  /// Contests let the hidden digits of a number such as 3A7B2 be equal, and alphametics do not.
  void refuseIfRepeatsMatter(const Puzzle& puzzle) const {
    const auto hidesDigits = [](const Word& word) {
      return isLongUnknown(word) && std::ranges::any_of(word, &Cell::isDigit);
    };
    const bool namesNumber = std::ranges::any_of(
        outline_.parts, [](const Part& part) { return hasAmong(part.tokens, "number integer numeral"); });
    if (!puzzle.question || puzzle.distinctCount() < 2 || !puzzle.figures.empty() || !namesNumber ||
        std::ranges::none_of(wordsOf(puzzle), hidesDigits))
      return;
    const Answers apart = answersTo(puzzle, {.mostNodes = nodesToTell});
    const Answers shared = answersTo(relaxed(puzzle, Leniency::repeatDigits), {.mostNodes = nodesToTell});
    if (apart.complete && shared.complete && apart.values != shared.values)
      throw InputError(
          "the answer depends on whether two letters may be the same digit: add “the letters are different digits” or "
          "“letters may repeat”",
          outline_.parts.front().place);
  }

  /// A restriction cannot change the only solution.
  void passOver(Reading& reading, const Terms& terms) const {
    std::vector<Passage*> harmless;
    for (std::size_t at = 0; at < reading.account.size(); ++at) {
      const Part& part = *partOfPassage_[at];
      if (reading.account[at].verdict == Verdict::notUnderstood && part.kind == Part::Kind::sentence &&
          part.bases.empty() && part.answerBases.empty() &&
          !mayDoMoreThanRestrict(part.tokens, terms, hasUnsignedFigure()))
        harmless.push_back(&reading.account[at]);
    }
    if (harmless.empty() || !search(reading.puzzle, {.stopAfter = 2, .mostNodes = nodesToTell}).isUnique()) return;
    for (Passage* passage : harmless) passage->verdict = Verdict::irrelevant;
    const char* note = harmless.size() == 1
                           ? "“{}” is passed over, as it cannot change the only solution"
                           : "“{}” and {} more are passed over, as they cannot change the only solution";
    reading.notes.push_back(
        fmt::format(fmt::runtime(note), shortened(printable(harmless.front()->text), 60), harmless.size() - 1));
  }

  const std::string plain_;
  const Page page_;
  Outline outline_;
  const ImposedRules& imposed_;
  Alphabet alphabet_;
  std::vector<const Part*> partOfPassage_;
  bool statesBase_ = false;
  bool isInSmallLetters_ = true;
};

}  // namespace

Reading readAllPasses(std::string_view text, Options options, const ImposedRules& imposed) {
  return ProblemReader(text, options, imposed).read();
}

void refuseImpossibleLetters(const Puzzle& puzzle) {
  const auto isLetter = [](const Expression& side) {
    return side.back().word.size() == 1 && side[0].word[0].kind == Cell::Kind::letter;
  };
  const auto check = [&](const Expression& left, const Expression& right) {
    const std::string one = spellQuantity(puzzle, left, asWritten(puzzle));
    const std::string other = shortened(spellQuantity(puzzle, right, asWritten(puzzle)), 24);
    if (isLetter(left) && isLetter(right) && left != right && puzzle.distinctCount() > 0)
      throw InputError(fmt::format(
          "{0} = {1} makes two letters the same digit: write {0} for both, or add “letters may repeat”", one, other));
    if (isLetter(left) && right.back().word.size() > 1 && !isLongUnknown(right.back().word))
      throw InputError(fmt::format("a letter is one digit, and {} is no digit in base {}", other, puzzle.options.base));
  };
  for (const Figure& figure : puzzle.figures) {
    const auto* equation = std::get_if<Equation>(&figure);
    if (equation != nullptr && puzzle.figures.size() > 1 && equation->sides.size() == 2 && isLetter(equation->sides[1]))
      check(equation->sides[0], equation->sides[1]);
  }
  for (const Condition& condition : puzzle.conditions) {
    if (condition.kind == Condition::Kind::equals && !condition.isDenied) check(condition.subject, condition.other);
  }
}

}  // namespace alphametic::reading
