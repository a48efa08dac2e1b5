#include "alphametic/reading/rows.hpp"

#include <fmt/format.h>

namespace alphametic {
namespace {

using Kind = Token::Kind;
using Rows = std::vector<Tokens>;

/// The rows between one rule or equals sign and the next.
struct Group {
  Rows rows;
  Place opening;  ///< Of the rule or equals sign above it.
};

std::vector<Group> groupsOf(std::vector<TokenLine>& lines) {
  std::vector<Group> groups(1);
  const auto startGroup = [&](Place place) {
    if (!groups.back().rows.empty()) groups.push_back({{}, place});
  };
  for (TokenLine& line : lines) {
    if (line.isRule()) startGroup(line.place);
    bool rowStarted = false;
    for (Token& token : line.tokens) {
      if (token.is(Kind::equals)) {
        startGroup(token.place);
        rowStarted = false;
        continue;
      }
      if (!std::exchange(rowStarted, true)) groups.back().rows.emplace_back();
      groups.back().rows.back().push_back(std::move(token));
    }
  }
  if (groups.back().rows.empty()) groups.pop_back();  // A closing rule.
  return groups;
}

/// Turns an x that opens the last row, or stands apart after a row, into a times sign.
void readTimes(Rows& rows, const Lexer& lexer) {
  if (rows.size() < 2 || std::ranges::any_of(rows, [](auto& row) { return hasToken(row, Kind::sign); })) return;
  const auto isX = [&](const Token& token) { return token.is(Kind::word) && lexer.isX(token.cells.front()); };
  const auto isLoneX = [&](const Token& token) { return isX(token) && token.cells.size() == 1; };
  const auto makeTimes = [](Token& token) { token = Token::make(Kind::sign, '*', token.place); };
  Tokens& last = rows.back();
  if (last.size() > 1 && isLoneX(last.front())) return makeTimes(last.front());
  if (isX(last.front()) && last.front().startsLowerCase && !last.front().endsLowerCase) {
    last.front().cells.erase(last.front().cells.begin());
    last.insert(last.begin(), Token::make(Kind::sign, '*', last.front().place));
    return;
  }
  for (Tokens& row : rows) {
    if (!isLoneX(row.back())) continue;
    const bool aloneBetweenRows = row.size() == 1 && rows.size() == 3 && &row == &rows[1];
    const bool apart = row.size() > 1 &&
                       (row.front().cells.size() > 1 || (row.back().startsLowerCase && !row.front().startsLowerCase));
    if (aloneBetweenRows || apart) return makeTimes(row.back());
  }
}

bool opensWithTimes(const Tokens& row, const Lexer& lexer) {
  const Token& first = row.front();
  return first.isSign('*') || (isSingleCell(first) && lexer.isX(first.cells.front()) && first.startsLowerCase &&
                               row.size() > 1 && !row[1].startsLowerCase);
}

/// The sign to put between rows that have none: the one that is written once for all, or plus.
char impliedSign(const Rows& rows) {
  char implied = 0;
  for (const Tokens& row : rows) {
    for (const Token* edge : {&row.front(), &row.back()}) {
      if (!edge->is(Kind::sign) || (edge == &rows.front().front() && edge->symbol == '-')) continue;
      if (implied != 0 && implied != edge->symbol) return '+';
      implied = edge->symbol;
    }
  }
  return implied == 0 ? '+' : implied;
}

Tokens joinRows(Rows rows) {
  const char implied = impliedSign(rows);
  // A sign after the last row belongs between it and the row above.
  Tokens& last = rows.back();
  if (rows.size() > 1 && last.size() > 1 && last.back().is(Kind::sign) && !last.front().is(Kind::sign)) {
    if (rows.rbegin()[1].back().isSign(last.back().symbol)) {
      last.pop_back();
    } else {
      std::rotate(last.begin(), last.end() - 1, last.end());
    }
  }
  Tokens joined;
  for (Tokens& row : rows) {
    joinSpacedLetters(row);
    const bool unsignedGap = !joined.empty() && !joined.back().is(Kind::sign) && !joined.back().is(Kind::open) &&
                             !row.front().is(Kind::sign) && !row.front().is(Kind::close);
    if (unsignedGap && implied != '+' && implied != '*') {
      throw InputError(fmt::format("this is ambiguous: the row has no sign, and another row has “{0}”. "
                                   "Put “+” before it to add it, or “{0}” to treat it like that row",
                                   implied),
                       row.front().place);
    }
    if (unsignedGap) joined.push_back(Token::make(Kind::sign, implied, row.front().place));
    // A plus that opens the first row, or repeats the one that closed the row above, adds nothing.
    const bool needlessPlus = row.front().isSign('+') && (joined.empty() ? rows.size() > 1 : joined.back().isSign('+'));
    std::move(row.begin() + (needlessPlus ? 1 : 0), row.end(), std::back_inserter(joined));
  }
  return joined;
}

Tokens partialRowsOf(Rows rows, const Lexer& lexer) {
  Tokens words;
  for (Tokens& row : rows) {
    std::erase_if(row, [](const Token& token) { return token.isSign('+'); });
    joinSpacedLetters(row);
    if (row.empty()) continue;
    if (row.size() > 1 || !row.front().is(Kind::word)) {
      const Token& extra = row.front().is(Kind::word) ? row[1] : row.front();
      throw InputError(
          fmt::format("a row of a long multiplication is one word, so “{}” does not belong", lexer.describe(extra)),
          extra.place);
    }
    // A small x after a row of capitals only holds the place that the row is shifted by.
    for (Word& cells = row.front().cells;
         row.front().endsLowerCase && !row.front().startsLowerCase && cells.size() > 1 && lexer.isX(cells.back());) {
      cells.pop_back();
      --row.front().endColumn;
    }
    words.push_back(std::move(row.front()));
  }
  return words;
}

}  // namespace

void joinSpacedLetters(Tokens& tokens) {
  std::size_t kept = 0;
  bool inRun = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Token& token = tokens[at];
    const bool single = token.is(Kind::word) && token.cells.size() == 1 && token.symbol != '^';
    if (single && inRun) {
      tokens[kept - 1].cells.push_back(token.cells.front());
      tokens[kept - 1].endColumn = token.endColumn;
    } else if (kept++ != at) {
      tokens[kept - 1] = std::move(token);
    }
    inRun = single;
  }
  tokens.resize(kept);
}

Statement readStack(std::vector<TokenLine> lines, const Lexer& lexer) {
  const bool endsWithEquals = !lines.back().isRule() && lines.back().tokens.back().is(Kind::equals);
  if (endsWithEquals) throw InputError("“=” has nothing after it", lines.back().tokens.back().place);
  std::vector<Group> groups = groupsOf(lines);
  if (groups.empty()) throw InputError("the puzzle is empty: there is only a rule", lines.front().place);
  if (Rows& rows = groups.front().rows;
      groups.size() == 1 && rows.size() > 4 && opensWithTimes(rows[1], lexer) && !opensWithTimes(rows[2], lexer)) {
    // A long multiplication with no rules, as from a spreadsheet.
    Group rest{{rows.begin() + 2, rows.end()}, rows[2].front().place};
    rows.resize(2);
    groups.push_back(std::move(rest));
  }
  if (groups.size() == 1) {  // Bare rows: the last is the result.
    Rows& rows = groups.front().rows;
    if (rows.size() == 1 || hasToken(rows.back(), Kind::sign) ||
        (rows.size() == 2 && !hasToken(rows.front(), Kind::sign))) {
      throw InputError("the result is missing: write it after “=” or below a rule, or start a note with “#”",
                       rows.back().back().place);
    }
    Group result{{std::move(rows.back())}, {}};
    result.opening = result.rows.front().front().place;
    rows.pop_back();
    groups.push_back(std::move(result));
  }
  readTimes(groups.front().rows, lexer);

  Statement statement{joinRows(std::move(groups.front().rows)), {}};
  const Tokens& top = statement.tokens;
  const bool isProduct = top.size() == 3 && top[0].is(Kind::word) && top[1].isSign('*') && top[2].is(Kind::word);
  if (isProduct && groups.size() == 2 && groups[1].rows.size() > 2 && !hasToken(groups[1].rows.back(), Kind::sign)) {
    // A long multiplication whose second rule was left out.
    groups.push_back({{std::move(groups[1].rows.back())}, groups[1].opening});
    groups[1].rows.pop_back();
  }
  if (isProduct && groups.size() == 3 && top[2].cells.size() > 1) {
    statement.partialRows = partialRowsOf(std::move(groups[1].rows), lexer);
    groups.erase(groups.begin() + 1);
  }
  for (auto group = groups.begin() + 1; group != groups.end(); ++group) {
    const Rows& rows = group->rows;
    if (rows.size() > 1 && !rows[0].back().is(Kind::sign) && !rows[1].front().is(Kind::sign)) {
      throw InputError("this row comes after the result. Start it with “#” if it is a note", rows[1].front().place);
    }
    statement.tokens.push_back(Token::make(Kind::equals, '=', group->opening));
    Tokens side = joinRows(std::move(group->rows));
    std::ranges::move(side, std::back_inserter(statement.tokens));
  }
  return statement;
}

}  // namespace alphametic
