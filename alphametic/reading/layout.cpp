#include "alphametic/reading/layout.hpp"

#include <fmt/format.h>

#include <span>

#include "alphametic/base/limits.hpp"
#include "alphametic/reading/rows.hpp"
#include "alphametic/reading/title.hpp"

namespace alphametic {
namespace {

using Kind = Token::Kind;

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
  const bool caseTells =
      std::any_of(tokens.begin(), tokens.end(), [&](auto& t) { return isX(t) && t.startsLowerCase; }) &&
      std::none_of(tokens.begin(), tokens.end(), [&](auto& t) { return !isX(t) && t.startsLowerCase; });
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
  if (stack.back().isRule()) return std::count_if(stack.begin(), stack.end(), [](auto& l) { return l.isRule(); }) > 1;
  if (isOperator(stack.back().tokens.back())) return false;
  return std::any_of(stack.begin(), stack.end(),
                     [](auto& l) { return l.isRule() || hasToken(l.tokens, Kind::equals); }) ||
         (stack.size() >= 3 && !hasToken(stack.back().tokens, Kind::sign));
}

/// Whether a line that holds a whole equation is one, rather than the end or the start of one across lines.
bool standsAlone(const std::vector<TokenLine>& stack, const TokenLine& line, const TokenLine* next) {
  if (!isWholeEquation(line)) return false;
  if (next != nullptr && !next->isRule() && isOperator(next->tokens.front()) && !isWholeEquation(*next)) return false;
  const bool isGiven = line.tokens.size() == 3 && isSingleCell(line.tokens[0]) && line.tokens[2].is(Kind::word) &&
                       line.tokens[2].cells.front().isDigit();
  const bool stackIsOpen = !stack.empty() && !hasResult(stack);
  const bool bareRows = !stack.empty() && std::none_of(stack.begin(), stack.end(), [](auto& l) {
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
  const bool hasOperators =
      std::any_of(body.begin(), body.end(), [](auto& line) { return hasToken(line.tokens, Kind::sign); });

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
