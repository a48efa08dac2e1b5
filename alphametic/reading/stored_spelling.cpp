#include "alphametic/reading/stored_spelling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/figures/division_rows.hpp"
#include "alphametic/reading/shapes.hpp"

namespace alphametic {
namespace {

class SpellingParser {
 public:
  explicit SpellingParser(Options options) { puzzle_.options = options; }

  Puzzle parse(std::string_view spelling) && {
    for (const std::string_view clause : split(spelling, ";")) {
      rest_ = clause_ = trimmed(clause);
      if (!takeRule() && !takeQuestion() && !takeGiven() && !takeCondition()) takeFigure();
      if (!trimmed(rest_).empty()) fail();
    }
    if (puzzle_.figures.empty() && puzzle_.conditions.empty()) throw InputError("the puzzle is empty");
    checkLetterCount(puzzle_);
    return std::move(puzzle_);
  }

 private:
  [[noreturn]] void fail() const {
    throw InputError(fmt::format("“{}” is no part of a one-line spelling", shortened(printable(clause_), 80)));
  }
  bool take(std::string_view text) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(text)) return false;
    rest_.remove_prefix(text.size());
    return true;
  }
  void expect(std::string_view text) {
    if (!take(text)) fail();
  }
  bool has(std::string_view text) const { return clause_.find(text) != std::string_view::npos; }

  int takeNumber(int highest) {
    rest_ = trimmed(rest_);
    int number = -1;
    rest_.remove_prefix(std::from_chars(rest_.data(), rest_.data() + rest_.size(), number).ptr - rest_.data());
    if (number < 0 || number > highest) fail();
    return number;
  }

  /// The length in bytes of the letter that comes next, or 0.
  std::size_t letterLength() const {
    constexpr std::size_t longest = 80;
    if (rest_.empty()) return 0;
    if (isAscii(rest_.substr(0, 2))) return rest_.front() >= 'A' && rest_.front() <= 'Z' ? 1 : 0;
    const std::u32string points = codePointsOf(rest_.substr(0, longest));
    if (const Shape shape = leadingShape(points); shape.length > 0)
      return toUtf8(points.substr(0, shape.length)).size();
    if (points.front() == U'□' || points.front() == U'■') return toUtf8(points.substr(0, 1)).size();
    const bool isLetter = isAnyLetter(points.front()) && (points.front() < U'a' || points.front() > U'z');
    return isLetter ? toUtf8(points.substr(0, graphemeEnd(points, 0))).size() : 0;
  }

  std::optional<Cell> takeCell() {
    if (const std::size_t length = letterLength()) {
      const std::string_view letter = rest_.substr(0, length);
      rest_.remove_prefix(length);
      const auto index = static_cast<int>(std::ranges::find(puzzle_.letters, letter) - puzzle_.letters.begin());
      if (index == limits::letters) throw InputError(limits::tooManyLetters);
      if (index == puzzle_.letterCount()) puzzle_.letters.emplace_back(letter);
      return Cell{Cell::Kind::letter, index};
    }
    const std::size_t digit = std::string_view("0123456789abcdefghijklmnopqrstuvwxyz").find(rest_.substr(0, 1));
    if (rest_.empty() || (digit == std::string_view::npos && rest_.front() != '?')) return std::nullopt;
    rest_.remove_prefix(1);
    return digit == std::string_view::npos ? Cell{Cell::Kind::blank, puzzle_.blankCount++}
                                           : Cell{Cell::Kind::digit, static_cast<int>(digit)};
  }

  Word takeWord() {
    rest_ = trimmed(rest_);
    const std::string_view start = rest_;
    const int blanks = puzzle_.blankCount;
    Word word;
    while (const auto cell = takeCell()) word.push_back(*cell);
    if (word.empty()) fail();
    if (++wordCount_ > limits::words) throw InputError(limits::tooManyWords);
    if (word.size() > limits::wordLength) fail();
    const std::string_view written = start.substr(0, start.size() - rest_.size());
    if (isDecimal_ && written.find_first_not_of("0123456789") == std::string_view::npos)
      return wordOfNumber(std::string(written), puzzle_.options.base);
    for (const Cell cell : word) {
      if (cell.isDigit() && cell.index >= puzzle_.options.base)
        throw InputError(fmt::format("{} is no digit in base {}", spellDigit(cell.index), puzzle_.options.base));
    }
    return isDecimal_ && puzzle_.blankCount > blanks ? knownAs(std::move(word), blanks) : word;
  }

  /// In a condition or a question, a word with blanks is the earlier one that it looks like, if there is one.
  Word knownAs(Word word, int earlierBlanks) {
    std::vector<Word> earlier = wordsOf(puzzle_);
    earlier.insert(earlier.end(), wordsOfClause_.begin(), wordsOfClause_.end());
    if (earlierBlanks == 1) earlier.push_back({{Cell::Kind::blank, 0}});
    const auto known = std::ranges::find_if(earlier, [&](const Word& each) { return lookAlike(each, word); });
    if (known == earlier.end()) return wordsOfClause_.emplace_back(std::move(word));
    puzzle_.blankCount = earlierBlanks;
    return *known;
  }

  void takeSum(Expression& out, int depth) {
    takeProduct(out, depth);
    for (bool adds = false; (adds = take("+")) || take("-");) {
      takeProduct(out, depth);
      out.push_back({adds ? Operation::add : Operation::subtract, {}});
    }
  }
  void takeProduct(Expression& out, int depth) {
    takePower(out, depth);
    for (bool multiplies = false; (multiplies = take("*")) || take("/");) {
      takePower(out, depth);
      out.push_back({multiplies ? Operation::multiply : Operation::divide, {}});
    }
  }
  void takePower(Expression& out, int depth) {
    // Spelling may put brackets around each floor of a tower of powers.
    if (depth > static_cast<int>(limits::words)) fail();
    const bool isNegative = take("-");
    if (take("(")) {
      takeSum(out, depth + 1);
      expect(")");
    } else if (take("|")) {
      takeSum(out, depth + 1);
      expect("|");
      out.push_back({Operation::absolute, {}});
    } else {
      out.push_back({Operation::word, takeWord()});
    }
    if (rest_.starts_with('!') && take("!")) out.push_back({Operation::factorial, {}});
    if (take("^")) {
      takePower(out, depth + 1);
      out.push_back({Operation::power, {}});
    }
    if (isNegative) out.push_back({Operation::negate, {}});
  }
  Expression takeExpression() {
    Expression expression;
    takeSum(expression, 0);
    if (hasOversizedPower(expression, puzzle_.options.base)) throw InputError(limits::tooLargePower);
    return expression;
  }
  /// A part of a condition or a question, where a plain number is decimal.
  Expression takeQuantity() {
    if (auto named = takeNamed()) return std::move(*named);
    isDecimal_ = true;
    Expression quantity = takeExpression();
    isDecimal_ = false;
    return quantity;
  }

  std::optional<Expression> takeNamed() {
    if (!take("the ")) return std::nullopt;
    for (const auto& [name, word] : namedWordsOf(puzzle_)) {
      if (take(name)) return Expression{{Operation::word, word}};
    }
    const bool isSum = take("sum of the blanks") || take("blank");
    if (puzzle_.blankCount == 0 || (!isSum && !take("product of the blanks"))) fail();
    return allBlanks(puzzle_, isSum ? Operation::add : Operation::multiply);
  }

  LongDivision takeDivision() {
    LongDivision figure;
    figure.dividend = takeWord();
    expect("/");
    figure.divisor = takeWord();
    expect("=");
    figure.quotient = takeWord();
    expect("[");
    const int firstOfRows = puzzle_.blankCount;
    if (!has(",")) figure.rows.push_back(takeWord());
    for (std::size_t place = has(",") ? figure.quotient.size() : 0; place-- > 0;) {
      if (!take("-")) {
        figure.places.push_back(place);
        figure.rows.push_back(takeWord());
        expect(",");
        figure.rows.push_back(takeWord());
      }
      if (place > 0) expect(",");
    }
    expect("]");
    if (figure.rows.empty()) fail();
    if (const auto misfit = misfitOf(figure, asWritten(puzzle_))) throw InputError(misfit->cause);
    shareBlanks(figure, puzzle_.blankCount = firstOfRows);
    return figure;
  }

  LongMultiplication takeMultiplication() {
    LongMultiplication figure;
    figure.multiplicand = takeWord();
    expect("*");
    figure.multiplier = takeWord();
    expect("=");
    while (figure.rows.size() < figure.multiplier.size()) {
      expect(figure.rows.empty() ? "[" : ",");
      figure.rows.push_back(takeWord());
    }
    expect("]");
    expect("=");
    figure.product = takeWord();
    return figure;
  }

  void takeFigure() {
    if (has("[")) return puzzle_.figures.push_back(has("/") ? Figure(takeDivision()) : takeMultiplication());
    Equation equation{{takeExpression()}};
    while (take("=")) equation.sides.push_back(takeExpression());
    if (equation.sides.size() < 2) fail();
    puzzle_.figures.emplace_back(std::move(equation));
  }

  /// With nothing but its like before it, `A = 5` is the equation itself.
  bool takeGiven() {
    const std::size_t equals = letterLength();
    const bool isGiven = equals > 0 && rest_.substr(equals).starts_with(" = ") &&
                         rest_.find_first_not_of("0123456789", equals + 3) == std::string_view::npos;
    hasMoreThanGivens_ = hasMoreThanGivens_ || !isGiven;
    if (!isGiven || !hasMoreThanGivens_) return false;
    const int letter = takeWord().front().index;
    expect("=");
    puzzle_.givens.push_back({letter, takeNumber(puzzle_.options.base - 1)});
    return true;
  }

  bool takeCondition() {
    if (clause_.find_first_of("<>%") == std::string_view::npos && !has("!=") && !has(" is ") && !has(" equals "))
      return false;
    Condition either{Condition::Kind::either};
    do {
      either.options.push_back(takeOption());
    } while (take("or "));
    puzzle_.conditions.push_back(either.options.size() == 1 ? either.options.front() : either);
    return true;
  }

  Condition takeOption() {
    using Kind = Condition::Kind;
    Condition condition{.subject = takeQuantity()};
    const auto is = [&](std::string_view words, Kind kind, bool isDenied) {
      condition.kind = kind;
      condition.isDenied = isDenied;
      return take(words);
    };
    if (is(">=", Kind::less, true) || is("<=", Kind::greater, true) || is("<", Kind::less, false) ||
        is(">", Kind::greater, false) || is("!=", Kind::equals, true) || is("equals", Kind::equals, false)) {
      condition.other = takeQuantity();
    } else if (is("%", Kind::remainder, false)) {
      condition.other = takeQuantity();
      condition.isDenied = take("!");
      expect("=");
      condition.rest = takeNumber(INT32_MAX);
    } else {
      expect("is");
      const bool isDenied = take("not");
      if (is("a multiple of", Kind::remainder, isDenied)) {
        condition.other = takeQuantity();
      } else if (const bool isOdd = take("odd"); isOdd || take("even")) {
        condition.other = {{Operation::word, wordOfNumber("2", puzzle_.options.base)}};
        condition.rest = isOdd ? 1 : 0;
      } else if (!is("prime", Kind::prime, isDenied) && !is("a square", Kind::square, isDenied) &&
                 !is("a cube", Kind::cube, isDenied)) {
        fail();
      }
    }
    return condition;
  }

  bool takeRule() {
    DigitRules& rules = puzzle_.digitRules;
    if (take("all unknowns differ")) rules.sharing = DigitRules::Sharing::allDiffer;
    if (take("letters may repeat")) rules.sharing = DigitRules::Sharing::mayRepeat;
    if (take("words may start with 0")) rules.zeroMayLead = true;
    if (take("only digits")) {
      DigitMask digits = 0;
      do {
        const int low = takeNumber(limits::highestBase - 1);
        const int high = take("to") ? takeNumber(limits::highestBase - 1) : low;
        for (int digit = low; digit <= high; ++digit) digits |= digitBit(digit);
      } while (take(","));
      const DigitMask all = digitBit(puzzle_.options.base) - 1;
      rules.allowed = (digits & all) == all ? DigitRules::anyDigit : digits & all;
    }
    return rest_ != clause_;
  }

  bool takeQuestion() {
    using Kind = Question::Kind;
    constexpr std::array<std::pair<std::string_view, Kind>, 10> openings{{
        {"find the largest", Kind::largest},
        {"find the smallest", Kind::smallest},
        {"find the sum of all values of", Kind::valueSum},
        {"find the product of all values of", Kind::valueProduct},
        {"find the unused digit", Kind::unusedDigit},
        {"find the keyword", Kind::keyword},
        {"find", Kind::value},
        {"count the values of", Kind::valueCount},
        {"count the solutions", Kind::solutionCount},
        {"decode", Kind::decode},
    }};
    const auto* opening = std::ranges::find_if(openings, [&](const auto& each) { return take(each.first); });
    if (opening == openings.end()) return false;
    Question question{opening->second};
    if (question.kind == Kind::decode || question.kind == Kind::keyword) {
      question.code = printable(trimmed(std::exchange(rest_, {})));
    } else if (question.kind != Kind::solutionCount && question.kind != Kind::unusedDigit) {
      const int blanks = puzzle_.blankCount;
      take("value of ");
      question.subject = takeQuantity();
      if (take("in base")) question.base = takeNumber(limits::highestBase);
      if (puzzle_.blankCount != blanks || question.base == 1) fail();
    }
    puzzle_.question = std::move(question);
    return true;
  }

  Puzzle puzzle_;
  std::string_view clause_;
  std::string_view rest_;
  std::vector<Word> wordsOfClause_;  ///< Those that brought blanks of their own.
  std::size_t wordCount_ = 0;
  bool isDecimal_ = false;
  bool hasMoreThanGivens_ = false;
};

}  // namespace

Puzzle readSpelling(std::string_view spelling, Options options) { return SpellingParser(options).parse(spelling); }

}  // namespace alphametic
