#include "alphametic/reading/figures/formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/exact.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;
using Symbols = std::vector<Symbol>;

struct Decimal {
  Symbols whole;
  Symbols places;
  Symbols period;
};

/// "0.ABAB…" shows its period by writing it twice.
Decimal decimalOf(const Token& word) {
  Decimal decimal;
  Symbols* part = &decimal.whole;
  for (const Symbol& cell : word.cells) {
    if (cell.kind != Symbol::Kind::point) {
      part->push_back(cell);
    } else if (cell.text == "." && part != &decimal.whole) {
      throw InputError(fmt::format("“{}” has two decimal points", shortened(printable(word.source), 24)), word.place);
    } else {
      part = cell.text == "." ? &decimal.places : &decimal.period;
    }
  }
  if (decimal.whole.empty()) decimal.whole.push_back({Symbol::Kind::digit, "0"});
  if (word.cells.back().text != "…") return decimal;
  const std::span<const Symbol> shown = decimal.places;
  for (std::size_t start = 0; start < shown.size() && shown.size() <= limits::wordLength && !word.hasBlank(); ++start) {
    for (std::size_t length = 1; start + 2 * length <= shown.size(); ++length) {
      const auto rest = shown.subspan(start);
      if (!std::ranges::equal(rest.subspan(length), rest.first(rest.size() - length), {}, &Symbol::text, &Symbol::text))
        continue;
      return {decimal.whole,
              {shown.begin(), rest.begin()},
              {rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(length)}};
    }
  }
  throw InputError("it is not clear which digits recur: put them in brackets, as in 0.A(BC)", word.place);
}

/// The digits of a decimal as a whole number, with so many places. A written 0 in front frees a letter to be 0.
Token withoutPoint(Token word, const Symbols& whole, const Symbols& places, std::size_t count) {
  word.cells = whole;
  word.cells.insert(word.cells.end(), places.begin(), places.end());
  word.text.clear();
  for (std::size_t at = places.size(); at < count; ++at) appendDigit(word, 0);
  while (word.cells.size() > 1 && word.cells[0].text == "0" && word.cells[1].kind == Symbol::Kind::digit)
    word.cells.erase(word.cells.begin());
  return word;
}

/// A sum of decimals is worked in columns, as the same sum of whole numbers is.
Tokens inWholeNumbers(Run tokens) {
  Tokens scaled(tokens.begin(), tokens.end());
  std::size_t most = 0;
  for (const Token& token : tokens) {
    if (token.is(Kind::sign) && !token.isAmong("+ -")) return scaled;
    if (!token.has(Symbol::Kind::point)) continue;
    const Decimal decimal = decimalOf(token);
    if (!decimal.period.empty()) return scaled;
    most = std::max(most, decimal.places.size());
  }
  for (Token& token : scaled) {
    if (most == 0 || !token.isWord()) continue;
    const Decimal decimal = decimalOf(token);
    token = withoutPoint(token, decimal.whole, decimal.places, std::min(most, limits::wordLength));
  }
  return scaled;
}

class FormulaParser {
 public:
  FormulaParser(Run tokens, const WordReader& readWord, int base) : tokens_(tokens), readWord_(readWord), base_(base) {
    for (const Token& token : tokens) {
      if (token.is(Kind::other) || token.is(Kind::punctuation) || token.is(Kind::relation)) failAtStray(token);
    }
  }

  std::vector<Expression> sides() && {
    std::vector<Expression> sides;
    do {
      const Place place = current().place;
      readSum(0);
      if (hasOversizedPower(output_, base_)) throw InputError(limits::tooLargePower, place);
      sides.push_back(std::exchange(output_, {}));
    } while (take("="));
    if (at_ < tokens_.size()) failAtUnexpected();
    return sides;
  }

 private:
  const Token& current() const { return tokenAt(tokens_, at_); }
  bool take(std::string_view signs) {
    const bool isThere = !current().isWord() && current().isAmong(signs);
    at_ += isThere ? 1 : 0;
    return isThere;
  }
  void emit(Operation operation) { output_.push_back({operation, {}}); }

  void readSum(int depth) {
    readProduct(depth);
    for (bool adds = false; (adds = take("+")) || take("-"); emit(adds ? Operation::add : Operation::subtract))
      readProduct(depth);
  }

  void readProduct(int depth) {
    readSigned(depth);
    for (bool divides = false; (divides = take("/")) || take("* ×");
         emit(divides ? Operation::divide : Operation::multiply))
      readSigned(depth);
  }

  /// A tower of powers, each floor with an optional minus. -A^2 is -(A^2), and A^B^C is A^(B^C).
  void readSigned(int depth) {
    std::vector<Operation> waiting;
    while (true) {
      bool isNegated = false;
      while (take("-")) isNegated = !isNegated;
      if (isNegated) waiting.push_back(Operation::negate);
      readOperand(depth);
      if (take("!")) emit(Operation::factorial);
      if (!take("^ **")) break;
      waiting.push_back(Operation::power);
    }
    std::for_each(waiting.rbegin(), waiting.rend(), [&](Operation operation) { emit(operation); });
  }

  void readOperand(int depth) {
    const Token& token = current();
    if (!token.isWord() && !token.is(Kind::open)) {
      const Token& blamed = tokenAt(tokens_, at_ == 0 ? 0 : at_ - 1);
      throw InputError(fmt::format("“{}” has nothing {} it", blamed.text, at_ == 0 ? "before" : "after"), blamed.place);
    }
    ++at_;
    if (token.isWord()) return token.has(Symbol::Kind::point) ? emitDecimal(token) : emitWord(token);
    if (depth == limits::bracketDepth) throw InputError("brackets are nested too deep: the limit is 64", token.place);
    readSum(depth + 1);
    if (at_ == tokens_.size() || current().is(Kind::equals))
      throw InputError(fmt::format("“{}” is never closed", token.text), token.place);
    if (!current().is(Kind::close)) failAtUnexpected();
    if (std::string_view("() [] {} ||").find(token.text + current().text) == std::string_view::npos)
      throw InputError(fmt::format("“{}” does not match the “{}” before it", current().text, token.text),
                       current().place);
    if (token.text == "|") emit(Operation::absolute);
    ++at_;
  }

  void emitWord(const Token& word) {
    if (++wordCount_ > limits::words) throw InputError(limits::tooManyWords, word.place);
    std::ranges::move(readWord_(word), std::back_inserter(output_));
  }

  /// A.B(CD) is AB / 10 + 0CD / 990.
  void emitDecimal(const Token& word) {
    const auto [whole, places, period] = decimalOf(word);
    const auto divideBy = [&, zeros = places.size()](Word divisor) {
      divisor.resize(divisor.size() + zeros);
      output_.push_back({Operation::word, std::move(divisor)});
      emit(Operation::divide);
    };
    const Token fixed = withoutPoint(word, whole, places, 0);
    const bool hasFixed = period.empty() || !fixed.isSingle() || fixed.cells.front().text != "0";
    if (hasFixed) emitWord(fixed);
    if (hasFixed && !places.empty()) divideBy({{Cell::Kind::digit, 1}});
    if (period.empty()) return;
    emitWord(withoutPoint(word, {{Symbol::Kind::digit, "0"}}, period, 0));
    divideBy(Word(period.size(), {Cell::Kind::digit, base_ - 1}));
    if (hasFixed) emit(Operation::add);
  }

  [[noreturn]] static void failAtStray(const Token& token) {
    const std::string shown = printable(token.text);
    if (trimmed(shown).empty()) throw InputError("there is a control character here, which no puzzle has", token.place);
    const std::string_view advice =
        shown == ":" ? ". Write / or ÷ to divide" : (shown == "_" ? ". Write ? for a blank" : "");
    throw InputError(fmt::format("“{}” is no letter, digit or sign of a puzzle{}", shown, advice), token.place);
  }

  [[noreturn]] void failAtUnexpected() const {
    const std::string shown = shortened(printable(current().source), 24);
    if (current().is(Kind::close)) throw InputError(fmt::format("“{}” closes no bracket", shown), current().place);
    const std::string_view advice = current().isX() ? ". Beside other signs, write * or × for times" : "";
    throw InputError(fmt::format("a sign such as + is missing before “{}”{}", shown, advice), current().place);
  }

  Run tokens_;
  const WordReader& readWord_;
  int base_;
  std::size_t at_ = 0;
  std::size_t wordCount_ = 0;
  Expression output_;
};

}  // namespace

Expression expressionIn(Run tokens, const WordReader& readWord, int base) {
  return FormulaParser(tokens, readWord, base).sides().front();
}

Equation equationIn(Run tokens, const WordReader& readWord, int base) {
  Equation equation{FormulaParser(inWholeNumbers(tokens), readWord, base).sides()};
  if (equation.sides.size() < 2)
    throw InputError("there is no “=”: write the result after it, as in SEND + MORE = MONEY", tokens.back().place);
  return equation;
}

void appendDigit(Token& word, int digit) { word.cells.push_back({Symbol::Kind::digit, std::to_string(digit)}); }

}  // namespace alphametic::reading
