#include "alphametic/reading/parser.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/reading/division_list.hpp"

namespace alphametic {
namespace {

using Kind = Token::Kind;

/// `N = 8` or `8 = N`: the letter's token and the number's.
std::optional<std::pair<Token*, Token*>> asGiven(Statement& statement) {
  Tokens& tokens = statement.tokens;
  if (tokens.size() != 3 || !tokens[0].is(Kind::word) || !tokens[1].is(Kind::equals) || !tokens[2].is(Kind::word)) {
    return std::nullopt;
  }
  for (const auto& [letter, number] : {std::pair{&tokens.front(), &tokens.back()}, {&tokens.back(), &tokens.front()}}) {
    if (letter->cells.size() == 1 && letter->cells.front().kind == Cell::Kind::letter &&
        std::ranges::all_of(number->cells, &Cell::isDigit)) {
      return std::pair{letter, number};
    }
  }
  return std::nullopt;
}

/// Moves the list out of `A * B = [ROW, ROW] = C`, the one-line spelling of a long multiplication.
void takeRowList(Statement& statement) {
  Tokens& tokens = statement.tokens;
  constexpr std::size_t listStart = 5;
  if (tokens.size() < 11 || !tokens[0].is(Kind::word) || !tokens[1].isSign('*') || !tokens[2].is(Kind::word) ||
      !tokens[3].is(Kind::equals) || tokens[4].symbol != '[' || tokens[6].symbol != ',') {
    return;
  }
  const std::size_t listEnd = tokens.size() - 3;
  if (tokens[listEnd].symbol != ']' || !tokens[listEnd + 1].is(Kind::equals) || listEnd % 2 != 0) return;
  for (std::size_t at = listStart; at < listEnd; ++at) {
    if (at % 2 == 1 ? !tokens[at].is(Kind::word) : tokens[at].symbol != ',') return;
  }
  for (std::size_t at = listStart; at < listEnd; at += 2) statement.partialRows.push_back(std::move(tokens[at]));
  tokens.erase(tokens.begin() + 4, tokens.end() - 1);
}

bool hasTurkishLetter(const std::vector<Statement>& statements, const Lexer& lexer) {
  if (std::ranges::none_of(lexer.names(), isTurkish)) return false;
  const auto isTurkishWord = [&](const Token& token) {
    return std::ranges::any_of(token.cells, [&](Cell cell) {
      return cell.kind == Cell::Kind::letter && isTurkish(lexer.names()[cell.index]);
    });
  };
  return std::ranges::any_of(statements, [&](const Statement& statement) {
    return std::ranges::any_of(statement.tokens, isTurkishWord) ||
           std::ranges::any_of(statement.partialRows, isTurkishWord);
  });
}

class Parser {
 public:
  Parser(const Lexer& lexer, const Setting& setting)
      : lexer_(lexer), folding_(setting.folding), letterOfName_(lexer.names().size(), -1) {
    puzzle_.options = setting.options;
    puzzle_.digitRules = setting.digitRules;
    puzzle_.letters.reserve(lexer.names().size());
  }

  Puzzle parse(std::vector<Statement> statements) && {
    // Beside nothing but its like, `A = 5` is the equation itself.
    const bool hasEquation = std::ranges::any_of(statements, [](auto& s) { return !asGiven(s); });
    for (Statement& statement : statements) {
      if (!hasEquation || !asGiven(statement)) puzzle_.figures.push_back(readFigure(statement));
    }
    for (Statement& statement : statements) {
      if (const auto given = asGiven(statement); given && hasEquation) readGiven(*given->first, *given->second);
    }
    checkLetterCount(puzzle_, extraLetter_);
    return std::move(puzzle_);
  }

 private:
  bool atEnd() const { return at_ == tokens_->size(); }
  Token& current() const { return (*tokens_)[at_]; }
  bool atSign(char sign) const { return !atEnd() && current().isSign(sign); }

  Figure readFigure(Statement& statement) {
    if (auto division = readListedDivision(statement.tokens, puzzle_, [this](Token& word) { return takeWord(word); }))
      return std::move(*division);
    takeRowList(statement);
    tokens_ = &statement.tokens;
    at_ = 0;
    const auto stray = std::ranges::find(*tokens_, Kind::stray, &Token::kind);
    if (stray != tokens_->end()) failAtStray(*stray);

    Equation equation;
    equation.sides.reserve(2);
    readSide(equation);
    std::vector<Word> rows = readRows(statement.partialRows, equation.sides.front());
    if (atEnd())
      throw InputError("there is no “=”: write the result after it, as in SEND + MORE = MONEY", tokens_->back().place);
    while (!atEnd()) {
      if (!current().is(Kind::equals)) failAtUnexpected();
      ++at_;
      readSide(equation);
    }
    if (rows.empty()) return equation;
    auto& sides = equation.sides;
    if (sides.size() != 2 || sides[1].size() != 1)
      throw InputError("the result of a long multiplication is one word", tokens_->back().place);
    return LongMultiplication{sides[0][0].word, sides[0][1].word, std::move(rows), sides[1][0].word};
  }

  std::vector<Word> readRows(Tokens& written, const Expression& factors) {
    if (!written.empty() && written.size() != factors[1].word.size()) {
      throw InputError(fmt::format("the multiplier has {} digits, but there are {} rows of partial products",
                                   factors[1].word.size(), written.size()),
                       written.back().place);
    }
    std::vector<Word> rows;
    for (Token& row : written) rows.push_back(takeWord(row));
    return rows;
  }

  void readGiven(Token& letter, const Token& number) {
    int value = 0;  // In decimal: no other reading of two digits could be one digit of the base.
    for (const Cell cell : number.cells) value = std::min(value * 10 + cell.index, 1000);
    if (value >= puzzle_.options.base) {
      throw InputError(fmt::format("a letter is one digit, and {} is no digit in base {}", lexer_.describe(number),
                                   puzzle_.options.base),
                       number.place);
    }
    puzzle_.givens.push_back({takeWord(letter).front().index, value});
  }

  void readSide(Equation& equation) {
    output_ = &equation.sides.emplace_back();
    output_->reserve(std::min<std::size_t>(tokens_->size() - at_, 8));
    hasPower_ = false;
    readSum(0);
    if (hasPower_ && hasOversizedPower(*output_, puzzle_.options.base)) {
      throw InputError("a power here could have more than 10,000 digits, which is the limit", firstPower_);
    }
  }

  void emit(Operation operation) { output_->push_back({operation, {}}); }

  void readSum(int depth) {
    readProduct(depth);
    while (atSign('+') || atSign('-')) {
      const Operation operation = atSign('+') ? Operation::add : Operation::subtract;
      ++at_;
      readProduct(depth);
      emit(operation);
    }
  }

  void readProduct(int depth) {
    readSigned(depth);
    while (atSign('*') || atSign('/')) {
      const Operation operation = atSign('*') ? Operation::multiply : Operation::divide;
      ++at_;
      readSigned(depth);
      emit(operation);
    }
  }

  /// A tower of powers, each floor with an optional minus. -A^2 is -(A^2), and A^B^C is A^(B^C).
  void readSigned(int depth) {
    std::vector<Operation> waiting;
    while (true) {
      bool negated = false;
      for (; atSign('-'); ++at_) negated = !negated;
      if (negated) waiting.push_back(Operation::negate);
      readOperand(depth);
      if (!atSign('^')) break;
      if (!std::exchange(hasPower_, true)) firstPower_ = current().place;
      waiting.push_back(Operation::power);
      ++at_;
    }
    std::for_each(waiting.rbegin(), waiting.rend(), [&](Operation operation) { emit(operation); });
  }

  void readOperand(int depth) {
    if (atEnd() || !(current().is(Kind::word) || current().is(Kind::open))) failAtMissingOperand();
    Token& token = (*tokens_)[at_++];
    if (token.is(Kind::word)) {
      output_->push_back({Operation::word, takeWord(token)});
      return;
    }
    if (depth == limits::bracketDepth) throw InputError("brackets are nested too deep: the limit is 64", token.place);
    readSum(depth + 1);
    if (atEnd() || current().is(Kind::equals))
      throw InputError(fmt::format("“{}” is never closed", token.symbol), token.place);
    if (!current().is(Kind::close)) failAtUnexpected();
    if (current().symbol != (token.symbol == '(' ? ')' : token.symbol + 2)) {
      throw InputError(fmt::format("“{}” does not match the “{}” before it", current().symbol, token.symbol),
                       current().place);
    }
    ++at_;
  }

  Word takeWord(Token& token) {
    if (++wordCount_ > limits::words) throw InputError(limits::tooManyWords, token.place);
    if (token.cells.size() > limits::wordLength) {
      throw InputError(fmt::format("this word has {} characters: the limit is 200", token.cells.size()), token.place);
    }
    Word word = std::move(token.cells);
    for (Cell& cell : word) {
      if (cell.kind == Cell::Kind::blank) {
        cell.index = puzzle_.blankCount++;
      } else if (cell.kind == Cell::Kind::letter) {
        cell.index = letterNamed(cell.index, token.place);
      } else if (cell.index >= puzzle_.options.base) {
        throw InputError(fmt::format("{} is no digit in base {}", cell.index, puzzle_.options.base), token.place);
      }
    }
    return word;
  }

  int letterNamed(int name, Place place) {
    if (letterOfName_[name] < 0) {
      std::string letter = folded(lexer_.names()[name], folding_);
      letterOfName_[name] = static_cast<int>(std::ranges::find(puzzle_.letters, letter) - puzzle_.letters.begin());
      if (letterOfName_[name] < puzzle_.letterCount()) return letterOfName_[name];
      if (puzzle_.letterCount() == puzzle_.options.base) extraLetter_ = place;
      puzzle_.letters.push_back(std::move(letter));
    }
    return letterOfName_[name];
  }

  [[noreturn]] void failAtStray(const Token& token) const {
    const std::string shown = lexer_.describe(token);
    if (shown == " " || shown.empty())
      throw InputError("there is a control character here, which no puzzle has", token.place);
    const std::string_view advice =
        shown == ":" ? ". Write / or ÷ to divide" : (shown == "_" ? ". Write ? for a blank" : "");
    throw InputError(fmt::format("“{}” is no letter, digit or sign of a puzzle{}", shown, advice), token.place);
  }

  [[noreturn]] void failAtMissingOperand() const {
    const Token& blamed = (*tokens_)[at_ == 0 ? 0 : at_ - 1];
    throw InputError(fmt::format("“{}” has nothing {} it", blamed.symbol, at_ == 0 ? "before" : "after"), blamed.place);
  }

  [[noreturn]] void failAtUnexpected() const {
    const std::string shown = lexer_.describe(current());
    if (current().is(Kind::close)) throw InputError(fmt::format("“{}” closes no bracket", shown), current().place);
    if (current().is(Kind::separator))
      throw InputError(fmt::format("“{}” does not belong here", shown), current().place);
    const std::string_view advice = shown.starts_with('X') ? ". Beside other signs, write * or × for times" : "";
    throw InputError(fmt::format("a sign such as + is missing before “{}”{}", shown, advice), current().place);
  }

  const Lexer& lexer_;
  Folding folding_;
  Puzzle puzzle_;
  std::vector<int> letterOfName_;
  std::size_t wordCount_ = 0;
  Place extraLetter_;
  Tokens* tokens_ = nullptr;
  std::size_t at_ = 0;
  Expression* output_ = nullptr;
  bool hasPower_ = false;
  Place firstPower_;
};

}  // namespace

Puzzle parse(std::vector<Statement> statements, const Lexer& lexer, Setting setting) {
  if (setting.folding == Folding::usual && hasTurkishLetter(statements, lexer)) setting.folding = Folding::turkish;
  return Parser(lexer, setting).parse(std::move(statements));
}

}  // namespace alphametic
