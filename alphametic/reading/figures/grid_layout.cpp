// Equations that cross: each row is one, and so is each column.

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/reading/figures/written.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

bool isGridSign(const Token& token) { return token.isAmong("+ - * × / :") || token.isX(); }

Token asSign(const Token& token) {
  return implied(Kind::sign, token.isX() ? "×" : (token.text == ":" ? "/" : token.text), token);
}

/// Words and signs in turn with one "=", or nothing.
Tokens equationOn(const Line& line) {
  Tokens tokens = hasKind(line.tokens, Kind::sign) ? withLettersJoined(line.tokens) : line.tokens;
  std::erase_if(tokens, [](const Token& token) { return token.text == "|"; });
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (at % 2 == 0 ? !tokens[at].isWord() : !isGridSign(tokens[at]) && !tokens[at].is(Kind::equals)) return {};
    if (at % 2 == 1 && !tokens[at].is(Kind::equals)) tokens[at] = asSign(tokens[at]);
  }
  const bool isEquation =
      tokens.size() % 2 == 1 && tokens.size() > 3 && std::ranges::count(tokens, Kind::equals, &Token::kind) == 1;
  return isEquation ? tokens : Tokens{};
}

bool isRowOfSigns(const Line& line) {
  return line.tokens.size() > 1 && std::ranges::all_of(line.tokens, isGridSign) &&
         !anyOf(line.tokens, &Token::isAttached);
}

Tokens wordsIn(Tokens tokens) {
  std::erase_if(tokens, [](const Token& token) { return !token.isWord(); });
  return tokens;
}

/// `rows` are words and signs in turn, and then the results.
std::vector<Tokens> columnsOf(const std::vector<Tokens>& rows) {
  const std::size_t count = rows[1].size();
  std::vector<Tokens> columns(count);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const bool isLast = row + 1 == rows.size();
    const std::size_t spare = row % 2 == 0 && rows.back().size() + 1 == rows[0].size() ? 1 : 0;
    if (rows[row].size() != count + spare) return {};
    for (std::size_t at = 0; at < count; ++at) {
      if (isLast) columns[at].push_back(implied(Kind::equals, "=", rows[row][at]));
      columns[at].push_back(row % 2 == 1 && !isLast ? asSign(rows[row][at]) : rows[row][at]);
    }
  }
  return columns;
}

}  // namespace

std::optional<Block> gridAt(Lines lines, std::size_t first) {
  constexpr std::size_t mostRows = 40;
  if (first + 3 >= lines.size() || (!lines[first + 1].isRule && !isRowOfSigns(lines[first + 1]))) return std::nullopt;
  WrittenGrid grid;
  std::vector<Tokens> rows;
  for (std::size_t at = first; at < lines.size() && at < first + mostRows; ++at) {
    const Line& line = lines[at];
    if (rows.size() % 2 == 1 && isRowOfSigns(line)) {
      rows.push_back(line.tokens);
      continue;
    }
    if (line.isRule && at > first) continue;
    const bool isLast = rows.size() % 2 == 1;
    const Tokens equation = equationOn(line);
    if (isLast ? rows.size() == 1 || (equation.empty() && !std::ranges::all_of(line.tokens, &Token::isWord))
               : equation.empty())
      break;
    rows.push_back(wordsIn(equation.empty() ? line.tokens : equation));
    if (!equation.empty()) grid.equations.push_back(equation);
    if (!isLast) continue;

    const std::vector<Tokens> columns = columnsOf(rows);
    const Place place = rows[0][0].place;
    if (lines[first + 1].isRule && isRowOfSigns(lines[first + 1]) && (columns.empty() || !lines[at - 1].isRule))
      break;  // "- - -"
    if (columns.empty()) throw InputError("this grid does not have a sign and a result for each of its columns", place);
    if (std::ranges::any_of(rows, [](const Tokens& row) { return anyOf(row, &Token::hasBlank); }))
      throw InputError("blanks in a grid are not supported, as each would be in two equations: write a letter for each",
                       place);
    grid.equations.insert(grid.equations.end(), columns.begin(), columns.end());
    return Block{std::move(grid), first, at + 1};
  }
  return std::nullopt;
}

}  // namespace alphametic::reading
