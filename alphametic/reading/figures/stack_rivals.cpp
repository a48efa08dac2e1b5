// What the rows of a stack say: one equation, a running sum, or a long multiplication.

#include <fmt/format.h>

#include "alphametic/reading/figures/rivals.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;
using Use = Standing::Use;

bool isSigned(const Tokens& row) { return hasKind(row, Kind::sign); }

/// The rows between one rule or equals sign and the next.
std::vector<Rows> groupsOf(Rows rows) {
  const Token& closing = tokenAt(rows.back(), rows.back().size() - 1);
  if (closing.is(Kind::equals)) throw InputError("“=” has nothing after it", closing.place);
  if (closing.isAmong(". , ;") && !closing.isWord() && rows.back().size() > 1) rows.back().pop_back();
  std::vector<Rows> groups(1);
  for (const Tokens& row : rows) {
    bool isStarted = false;
    if (row.empty() && !groups.back().empty()) groups.emplace_back();
    for (const Token& token : row) {
      if (token.is(Kind::equals)) {
        if (!groups.back().empty()) groups.emplace_back();
        isStarted = false;
        continue;
      }
      if (!std::exchange(isStarted, true)) groups.back().emplace_back();
      Tokens& kept = groups.back().back();
      // In a spaced row the decimal point stands apart too.
      const bool isPoint = token.text == "." && !token.isWord() && !kept.empty();
      kept.push_back(isPoint ? Token{Kind::word, ".", {{Symbol::Kind::point, "."}}, token.source, token.place} : token);
    }
  }
  if (groups.back().empty()) groups.pop_back();
  return groups;
}

/// Turns an x that opens the second row, or stands apart after a row, into a times sign.
void readTimes(Rows& rows) {
  if (rows.size() < 2 || isSigned(rows[0]) || isSigned(rows[1])) return;
  const auto makeTimes = [](Token& token) { token = implied(Kind::sign, "×", token); };
  Tokens& second = rows[1];
  Token& first = second.front();
  if (first.isX() &&
      (second.size() > 1 ? first.hasSmall() || rows.size() != 3 || !second[1].isSingle() : rows.size() > 2))
    return makeTimes(first);
  if (first.cells.size() > 1 && first.cells[0].isX() && first.cells[0].isSmall && !first.cells.back().isSmall) {
    first.cells.erase(first.cells.begin());
    second.insert(second.begin(), implied(Kind::sign, "×", first));
    return;
  }
  for (Tokens& row : std::span(rows).first(2)) {
    if (row.size() > 1 && row.back().isX() && (!row[0].isSingle() || (row.back().hasSmall() && !row[0].hasSmall())))
      return makeTimes(row.back());
  }
}

/// The sign to put between rows that have none: the one that is written once for all, or else `usual`.
std::string impliedSign(const Rows& rows, const std::string& usual) {
  std::string sign;
  for (const Tokens& row : rows) {
    for (const Token* edge : {&row.front(), &row.back()}) {
      if (!edge->isAmong("+ - * × /") || edge->isWord() || (edge == &rows.front().front() && edge->text == "-"))
        continue;
      if (!sign.empty() && sign != edge->text) return "+";
      sign = edge->text;
    }
  }
  return sign.empty() ? usual : sign;
}

Tokens joinedRows(Rows rows, const std::string& usual) {
  const std::string sign = impliedSign(rows, usual);
  const bool isWritten = std::ranges::any_of(rows, isSigned);
  // A sign after the last row belongs between it and the row above.
  Tokens& last = rows.back();
  if (rows.size() > 1 && last.size() > 1 && last.back().is(Kind::sign) && last.back().text != "!" &&
      !last.front().is(Kind::sign)) {
    std::rotate(last.begin(), last.end() - 1, last.end());
    if (rows.rbegin()[1].back().text == last.front().text) last.erase(last.begin());
  }
  Tokens joined;
  for (const Tokens& written : rows) {
    const Tokens row = withLettersJoined(written);
    const Token& before = tokenAt(joined, joined.size() - 1);
    const bool isAfterPlus = joined.empty() ? rows.size() > 1 : before.text == "+";
    if ((before.isWord() || before.is(Kind::close) || before.text == "!") &&
        (row.front().isWord() || row.front().is(Kind::open))) {
      if (isWritten && (sign == "-" || sign == "/"))
        throw InputError(fmt::format("this is ambiguous: the row has no sign, and another row has “{0}”. Put “+” "
                                     "before it to add it, or “{0}” to treat it like that row",
                                     sign),
                         row.front().place);
      joined.push_back(implied(Kind::sign, sign, row.front()));
    }
    // A plus that opens the first row, or repeats the one that closed the row above, adds nothing.
    joined.insert(joined.end(), row.begin() + (row.front().text == "+" && isAfterPlus ? 1 : 0), row.end());
  }
  return joined;
}

/// Each result is the first row of the next stage.
std::vector<Figure> runningStages(const std::vector<Rows>& groups, const std::string& usual, Alphabet& alphabet) {
  std::vector<Figure> figures;
  Tokens equation = joinedRows(groups[0], usual);
  const auto addSide = [&](const Tokens& side) {
    equation.push_back(implied(Kind::equals, "=", tokenAt(side, 0)));
    equation.insert(equation.end(), side.begin(), side.end());
  };
  bool isChained = false;
  for (std::size_t at = 1; at < groups.size(); ++at) {
    const Rows& rows = groups[at];
    if (rows.size() > 1 && !rows[0].back().is(Kind::sign) && !isSigned(rows[1]))
      throw InputError("this row comes after the result. Start it with “#” if it is a note", rows[1].front().place);
    Tokens stage = joinedRows(rows, "+");
    const bool runsOn = rows.size() > 1 && at + 1 < groups.size() && !stage.empty();
    if (!isChained) addSide(runsOn ? Tokens{stage.front()} : stage);
    if (!runsOn) continue;
    if (!stage.front().hasBlank()) {
      figures.emplace_back(alphabet.equationOf(std::exchange(equation, stage)));
      isChained = false;
      continue;
    }
    // A blank cannot be in two equations, so the next stage is read backwards from its result.
    stage.front() = withLettersJoined(groups[at + 1].front()).front();
    const bool isReversible = !isChained && !(at + 2 < groups.size() && stage.front().hasBlank()) &&
                              !hasAmong(stage, stage.size() == 3 ? "/ ^" : "* × / ^") && !hasKind(stage, Kind::open);
    if (!isReversible)
      throw InputError("write letters for the blanks of this row, as it is part of two sums", rows[0][0].place);
    for (Token& token : stage) {
      if (token.is(Kind::sign)) token.text = token.text == "+" ? "-" : (token.text == "-" ? "+" : "/");
    }
    addSide(stage);
    isChained = true;
  }
  figures.emplace_back(alphabet.equationOf(equation));
  return figures;
}

/// The words of a long multiplication, if each row is one.
Tokens wordsOfWorking(const Tokens& factors, const std::vector<Rows>& groups) {
  Tokens words{factors.front(), factors.back()};
  for (const Rows& group : std::span(groups).subspan(1)) {
    for (Tokens row : group) {
      std::erase_if(row, [](const Token& token) { return token.text == "+"; });
      row = withLettersJoined(row);
      if (row.size() > 1 || (row.size() == 1 && !row[0].isWord())) return {};
      words.insert(words.end(), row.begin(), row.end());
    }
  }
  return words;
}

}  // namespace

void addStack(const Rows& rows, const Standing& standing, Alphabet& alphabet, const std::string& unsignedOperation,
              Rivals& rivals) {
  std::vector<Rows> groups = groupsOf(rows);
  if (groups.empty()) throw InputError("the puzzle is empty: there is only a rule");
  readTimes(groups[0]);
  if (groups.size() == 1) {  // With no rule, the last row is the result, and a product may have its working above that.
    Rows& top = groups[0];
    if (top.size() < 2 || isSigned(top.back()))
      throw InputError("the result is missing: write it after “=” or below a rule", top.back().back().place);
    const bool isWorked = top.size() > 4 && top[1].front().isAmong("× *") && !isSigned(top[2]);
    Rows below(isWorked ? top.begin() + 2 : top.end() - 1, top.end());
    top.resize(top.size() - below.size());
    groups.push_back(std::move(below));
  }
  const bool hasWorking = groups.size() == 3 ? groups[2].size() == 1 : groups.size() == 2 && groups[1].size() > 2;
  const bool lacksTimes = hasWorking && groups[0].size() == 2 && groups[1].size() > 1 &&
                          !std::ranges::any_of(groups[0], isSigned) && !std::ranges::any_of(groups[1], isSigned);
  const Tokens top = joinedRows(groups[0], lacksTimes ? "×" : unsignedOperation);
  const bool isProduct = top.size() == 3 && top[1].isAmong("× *") && top[0].isWord() && top[2].cells.size() > 1;
  const Tokens words = isProduct && hasWorking ? wordsOfWorking(top, groups) : Tokens{};
  if (words.size() > 3) {
    rivals.attempt([&] {
      addMultiplication(words,
                        standing.beyond(0, Use::always, lacksTimes ? "the stack is read as a long multiplication" : ""),
                        alphabet, rivals);
    });
  }
  const Standing plain = words.size() > 3 ? standing.beyond(1, Use::ifSolvable) : standing;
  rivals.all.push_back({runningStages(groups, unsignedOperation, alphabet), {}, plain});
}

}  // namespace alphametic::reading
