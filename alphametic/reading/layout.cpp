#include "alphametic/reading/layout.hpp"

#include <fmt/format.h>

#include <span>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/reading/rows.hpp"

namespace alphametic {
namespace {

using Kind = Token::Kind;
using Lines = std::span<const TokenLine>;

bool couldBeRow(const TokenLine& line, const Lexer& lexer) {
  const Tokens& tokens = line.tokens;
  const auto isTimes = [&](const Token& token) { return isSingleCell(token) && lexer.isX(token.cells.front()); };
  if (tokens.size() == 2 && (isTimes(tokens[0]) || isTimes(tokens[1]))) return true;
  return tokens.size() == 1 ? tokens.front().is(Kind::word) : isAllSingleCells(tokens);
}

/// A word in capitals with a stray sign inside, as in FOR@TY.
bool isMistypedRow(const TokenLine& line) {
  const Tokens& tokens = line.tokens;
  const auto isInCapitals = [](const Token& token) {
    return token.is(Kind::word) && !token.endsLowerCase && token.cells.back().kind == Cell::Kind::letter;
  };
  return tokens.size() == 3 && isInCapitals(tokens[0]) && tokens[1].is(Kind::stray) && isInCapitals(tokens[2]) &&
         tokens[0].endColumn + 2 == tokens[2].place.column;
}

bool isCompletePuzzle(Lines lines) {
  if (lines.empty() || lines.front().isRule()) return false;
  if (isOperator(lines.front().tokens.front())) return isWholeEquation(lines.front());
  std::size_t words = 0;
  for (const TokenLine& line : lines) {
    if (line.isRule() || hasToken(line.tokens, Kind::equals)) return true;
    words += isAllSingleCells(line.tokens) ? 1 : line.tokens.size();
    if (words >= 3) return true;
  }
  return false;
}

/// Whether a lone word above a stacked puzzle shows, by its look or by its length, that it is none of the rows.
bool standsApartFromRows(Lines lines, const Lexer& lexer) {
  const Lines rest = lines.subspan(1);
  const auto rule = std::find_if(rest.begin(), rest.end(), [](const TokenLine& line) { return line.isRule(); });
  if (rule - rest.begin() < 2 || rule + 1 >= rest.end() || rule[1].isRule() || lines[0].tokens.size() != 1)
    return false;
  const Tokens& last = rule[-1].tokens;
  const bool subtracts = last.front().isSign('-') || last.back().isSign('-');
  const bool multiplies =
      last.front().isSign('*') || (last.size() == 2 && isSingleCell(last[0]) && lexer.isX(last[0].cells.front()));
  const std::size_t resultLength = std::max(rule[1].tokens.size(), rule[1].tokens.back().cells.size());
  const bool isTooLong = !subtracts && lines[0].tokens.front().cells.size() > resultLength;
  const bool isAboveGap = rest[0].place.line > lines[0].place.line + 1 && rest[1].place.line == rest[0].place.line + 1;
  const bool isUnspaced =
      lines[0].tokens.front().cells.size() > 1 && rest[0].tokens.size() > 2 && isAllSingleCells(rest[0].tokens);
  return lines[0].isSetApart || isAboveGap || isTooLong || isUnspaced || (multiplies && rule - rest.begin() == 2);
}

/// Whether a first line that has the shape of a row is a title all the same.
bool isRowShapedTitle(Lines lines, const Lexer& lexer) {
  const TokenLine& second = lines[1];
  if (isOperator(second.tokens.front())) return false;
  if (isWholeEquation(second))
    return second.tokens.size() > 3 && (hasToken(second.tokens, Kind::sign) || second.tokens.front().cells.size() > 1);
  if (couldBeRow(second, lexer)) return standsApartFromRows(lines, lexer);
  // Prose follows, or bare words on one line: either way, no rows yet.
  return !hasToken(second.tokens, Kind::sign) && !hasToken(second.tokens, Kind::equals);
}

/// How many lines at the top are a title: none, one, or two if the title is underlined.
std::size_t titleLines(Lines lines, const Lexer& lexer) {
  const TokenLine& first = lines.front();
  if (hasToken(first.tokens, Kind::equals) || isOperator(first.tokens.front()) || isOperator(first.tokens.back()))
    return 0;
  const bool hasSign = hasToken(first.tokens, Kind::sign);
  if (lines[1].isRule()) {
    const Lines rest = lines.subspan(2);
    const bool standsAlone =
        !rest.empty() && (isWholeEquation(rest.front()) ? hasToken(rest.front().tokens, Kind::sign) : rest.size() >= 3);
    return standsAlone && !hasSign && isCompletePuzzle(rest) ? 2 : 0;
  }
  if (!isCompletePuzzle(lines.subspan(1)) || (hasSign && lines[1].tokens.front().isSign('-'))) return 0;
  if (isMistypedRow(first) && couldBeRow(lines[1], lexer)) return 0;
  return !couldBeRow(first, lexer) || isRowShapedTitle(lines, lexer) ? 1 : 0;
}

void addToTitle(std::string& title, std::string_view source) {
  const std::string text = printable(source);
  const std::size_t start = text.find_first_not_of(" \"*");
  if (start == std::string::npos) return;
  const std::size_t end = text.find_last_not_of(" ,;\"*");
  if (end == std::string::npos || end < start) return;
  title += (title.empty() ? "" : " ") + text.substr(start, end + 1 - start);
}

/// Finds the title above a puzzle, and returns the place of the puzzle's first line.
std::size_t takeTitle(std::vector<TokenLine>& lines, const Lexer& lexer, std::string& title) {
  std::size_t first = 0;
  while (first + 1 < lines.size()) {
    const std::size_t taken = lines[first].isRule() ? 1 : titleLines(Lines(lines).subspan(first), lexer);
    if (taken == 0) break;
    if (!lines[first].isRule()) addToTitle(title, lines[first].source);
    first += taken;
  }

  return first;
}

std::vector<Tokens> splitAtSeparators(Tokens tokens) {
  std::vector<Tokens> parts;
  if (!hasToken(tokens, Kind::separator)) {
    parts.push_back(std::move(tokens));
    return parts;
  }
  parts.emplace_back();
  int depth = 0;
  for (Token& token : tokens) {
    depth += (token.is(Kind::open) ? 1 : 0) - (token.is(Kind::close) ? 1 : 0);
    if (token.is(Kind::separator) && (depth <= 0 || token.symbol != ',')) {
      parts.emplace_back();
    } else {
      parts.back().push_back(std::move(token));
    }
  }
  std::erase_if(parts, [](const Tokens& part) { return part.empty(); });
  return parts;
}

/// Turns each x between two words into a times sign. A lower-case x among capitals wins over an upper-case X.
void readTimes(Tokens& tokens, bool otherOperators, const Lexer& lexer) {
  const auto isX = [&](const Token& token) { return isSingleCell(token) && lexer.isX(token.cells.front()); };
  const bool caseTells = std::ranges::any_of(tokens, [&](auto& t) { return isX(t) && t.startsLowerCase; }) &&
                         std::ranges::none_of(tokens, [&](auto& t) { return !isX(t) && t.startsLowerCase; });
  if (otherOperators && !caseTells) return;
  for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
    const bool betweenWords = (tokens[at - 1].is(Kind::word) || tokens[at - 1].is(Kind::close)) &&
                              (tokens[at + 1].is(Kind::word) || tokens[at + 1].is(Kind::open));
    if (betweenWords && isX(tokens[at]) && (!caseTells || tokens[at].startsLowerCase)) {
      tokens[at] = Token::make(Kind::sign, '*', tokens[at].place);
    }
  }
}

[[noreturn]] void failAsAmbiguous(const Tokens& letters, const Lexer& lexer) {
  std::string sum;
  std::string words;
  const std::size_t count = std::min<std::size_t>(letters.size(), 30);
  const std::size_t third = count / 3;
  for (std::size_t at = 0; at < count; ++at) {
    const std::string letter = lexer.describe(letters[at]);
    sum += (at == 0 ? "" : (at + 1 == count ? " = " : " + ")) + letter;
    words += (at == third ? " + " : (at == 2 * third ? " = " : "")) + letter;
  }
  const std::string asWords = count > 3 ? "as in " + words : "with + and = between the words";
  throw InputError(fmt::format("this is ambiguous: single letters do not show where words end. Write {} if each "
                               "letter is a word, or join the letters of each word, {}",
                               sum, asWords),
                   letters.front().place);
}

/// Puts the signs into a statement that has none: its words add up to the last one.
void readBareWords(Tokens& tokens) {
  const bool hasEquals = hasToken(tokens, Kind::equals);
  if (hasToken(tokens, Kind::stray) || (!hasEquals && tokens.size() < 3)) return;
  Tokens withSigns;
  for (Token& token : tokens) {
    if (!withSigns.empty() && withSigns.back().is(Kind::word) && token.is(Kind::word)) {
      const bool isResult = !hasEquals && &token == &tokens.back();
      withSigns.push_back(Token::make(isResult ? Kind::equals : Kind::sign, isResult ? '=' : '+', token.place));
    }
    withSigns.push_back(std::move(token));
  }
  tokens = std::move(withSigns);
}

void readLine(Tokens line, bool otherOperators, const Lexer& lexer, std::vector<Statement>& statements) {
  for (Tokens& tokens : splitAtSeparators(std::move(line))) {
    if (tokens.size() >= 3 && isAllSingleCells(tokens)) failAsAmbiguous(tokens, lexer);
    if (!hasToken(tokens, Kind::sign)) readTimes(tokens, otherOperators, lexer);
    joinSpacedLetters(tokens);
    if (!hasToken(tokens, Kind::sign)) readBareWords(tokens);
    statements.push_back({std::move(tokens), {}});
  }
}

bool hasResult(const std::vector<TokenLine>& stack) {
  if (stack.back().isRule()) return std::ranges::count_if(stack, &TokenLine::isRule) > 1;
  if (isOperator(stack.back().tokens.back())) return false;
  return std::ranges::any_of(stack, [](auto& l) { return l.isRule() || hasToken(l.tokens, Kind::equals); }) ||
         (stack.size() >= 3 && !hasToken(stack.back().tokens, Kind::sign));
}

/// Whether a line that holds a whole equation is one, rather than the end or the start of one across lines.
bool standsAlone(const std::vector<TokenLine>& stack, const TokenLine& line, const TokenLine* next) {
  if (!isWholeEquation(line)) return false;
  if (next != nullptr && !next->isRule() && isOperator(next->tokens.front()) && !isWholeEquation(*next)) return false;
  const bool isGiven = line.tokens.size() == 3 && isSingleCell(line.tokens[0]) && line.tokens[2].is(Kind::word) &&
                       line.tokens[2].cells.front().isDigit();
  const bool stackIsOpen = !stack.empty() && !hasResult(stack);
  const bool bareRows = !stack.empty() && std::ranges::none_of(stack, [](auto& l) {
    return l.isRule() || hasToken(l.tokens, Kind::equals);
  });
  return !stackIsOpen && (!bareRows || isGiven || hasToken(line.tokens, Kind::separator));
}

}  // namespace

Layout untangle(std::vector<TokenLine> lines, const Lexer& lexer) {
  if (lines.empty()) throw InputError("the puzzle is empty", {1, 1});
  Layout layout;
  const std::size_t first = takeTitle(lines, lexer, layout.title);
  const auto body = std::span(lines).subspan(first);
  const bool hasOperators = std::ranges::any_of(body, [](auto& line) { return hasToken(line.tokens, Kind::sign); });

  std::vector<TokenLine> stack;
  const auto closeStack = [&] {
    if (!stack.empty()) layout.statements.push_back(readStack(std::exchange(stack, {}), lexer));
  };
  for (std::size_t at = 0; at < body.size(); ++at) {
    TokenLine& line = body[at];
    if (line.isRule() && stack.empty() && !layout.statements.empty()) continue;
    if ((body.size() == 1 && !line.isRule()) ||
        standsAlone(stack, line, at + 1 < body.size() ? &body[at + 1] : nullptr)) {
      closeStack();
      readLine(std::move(line.tokens), hasOperators, lexer, layout.statements);
    } else {
      stack.push_back(std::move(line));
    }
    if (stack.size() > 3 * limits::words) throw InputError(limits::tooManyWords, stack.back().place);
  }
  closeStack();
  return layout;
}

}  // namespace alphametic
