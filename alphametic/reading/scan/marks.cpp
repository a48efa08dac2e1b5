#include "alphametic/reading/scan/marks.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

/// Whether a line has words of a sentence side by side.
bool hasProse(Run tokens) {
  return std::ranges::adjacent_find(tokens, [](const Token& left, const Token& right) {
           return left.isWord() && right.isWord() &&
                  (left.isWordy() || right.isWordy() || left.isAmong("is does find"));
         }) != tokens.end();
}

void dropAll(Tokens& tokens, const std::vector<bool>& isDropped) {
  if (std::find(isDropped.begin(), isDropped.end(), true) == isDropped.end()) return;
  Tokens kept;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (isDropped[at]) continue;
    kept.push_back(std::move(tokens[at]));
    if (at > 0 && isDropped[at - 1] && kept.back().isWord()) kept.back().isAttached = false;
  }
  tokens = std::move(kept);
}

/// Stars and underscores around letters are Markdown's, but around digits they may be blanks.
void dropEmphasis(Line& line) {
  Tokens& tokens = line.tokens;
  const bool isLettered = std::ranges::any_of(tokens, [](auto& token) { return token.hasLetter() && !token.isX(); });
  const bool isEquation = hasKind(tokens, Kind::equals) && std::ranges::count_if(tokens, &Token::hasLetter) > 2;
  std::vector<bool> isDropped(tokens.size());
  std::optional<std::size_t> open;
  for (std::size_t at = 0; at < tokens.size() && isLettered; ++at) {
    if (!tokens[at].isAmong("** * _")) continue;
    const Token& next = tokenAt(tokens, at + 1);
    const bool closes =
        open && tokens[*open].text == tokens[at].text && tokens[at].isAttached && !(next.isAttached && next.isWord());
    const bool isWhole = open == 0 && at + 1 == tokens.size();
    if (open && closes &&
        (tokens[at].text == "**" || tokens[*open + 1].isWordy() ||
         (isWhole && isEquation && !anyOf(tokens, &Token::hasDigit)))) {
      isDropped[*open] = isDropped[at] = true;
      line.isBold = isWhole;
      open.reset();
    } else if (!tokens[at].isAttached && next.isAttached && !next.joins()) {
      open = at;
    }
  }
  dropAll(tokens, isDropped);
}

/// A stack that has lost its line breaks has its rules in the line.
void findRules(Tokens& tokens) {
  const bool isEquation = std::ranges::count(tokens, "=", &Token::text) == 1 && hasKind(tokens, Kind::equals);
  Tokens result;
  for (std::size_t at = 0, end = 0; at < tokens.size(); at = end) {
    for (end = at + 1; tokenAt(tokens, end).isAttached && tokens[end].text == tokens[at].text;) ++end;
    const bool isInside = at > 0 && end < tokens.size() && !isEquation;
    const bool isRule =
        isInside && end - at > 1 &&
        (tokens[at].isAmong("- =") || (tokens[at].text == "_" && end - at > 3 && !tokens[at].isAttached &&
                                       !tokens[end].isAttached && !anyOf(tokens, &Token::isWordy)));
    const Run run = Run(tokens).subspan(at, end - at);
    if (isRule) result.push_back({Kind::rule, "---", {}, sourceOf(run), run[0].place, run[0].across});
    if (!isRule) result.insert(result.end(), run.begin(), run.end());
  }
  tokens = std::move(result);
}

void findUnderscoreBlanks(Tokens& tokens) {
  tokens = withBlanks(tokens, [&](std::size_t at) {
    const Token& next = tokenAt(tokens, at + 1);
    const bool mayBeSubscript =
        tokens[at].isAttached && tokens[at - 1].hasLetter() && next.isAttached && (next.isNumber() || next.hasSmall());
    return tokens[at].text == "_" && !mayBeSubscript;
  });
}

/// A question mark is a blank only where it cannot end a question.
Tokens withQuestionBlanks(Run tokens, bool goesOn) {
  const bool isProse = hasProse(tokens) || goesOn;
  const bool isRow =
      !isProse && !hasKind(tokens, Kind::equals) && !hasKind(tokens, Kind::rule) && !anyOf(tokens, &Token::isWordy);
  std::vector<bool> isBlank(tokens.size());
  bool hasBlanks = false;
  bool hasLetters = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto near = [&](int offset) -> const Token& {
      return tokenAt(tokens, at + static_cast<std::size_t>(offset));
    };
    const bool isEnglish = tokens[at].isWordy() && isProse;
    if (isEnglish && !tokens[at].isAmong("remainder rem")) hasBlanks = hasLetters = false;
    hasLetters = hasLetters || (tokens[at].hasLetter() && !tokens[at].isX() && !isEnglish);
    const Token& before = near(-1);
    const Token& next = near(1);
    const bool endsWord = tokens[at].isAttached && before.isWord();
    if (tokens[at].text != "?" ||
        (endsWord && before.isWordy() && !next.joins() && !hasBlanks && (isProse || before.hasCapital())))
      continue;
    const bool isFollowed = (next.joins() && !(next.text == "-" && near(2).isWordy() && isProse)) ||
                            next.isAmong("; , ] ⟌") || (next.text == "[" && near(3).isAmong(", ] ?")) ||
                            (next.is(Kind::close) && !isProse) ||
                            (next.isAttached && next.isWord() && !next.isWordy()) ||
                            (next.isAttached && next.isAmong("? .") &&
                             (!isProse || !before.hasLetter() || near(2).isAttached || near(2).joins()));
    const bool isOperand = at == 0 || before.joins() || before.isAmong("remainder rem ( [") ||
                           (before.isSingle() && !endsWord && near(-2).isSingle() && !isProse);
    const bool endsNumber =
        before.hasDigit() && endsWord &&
        ((!hasLetters && (!isProse || near(-2).is(Kind::equals))) || (next.isWordy() && !next.hasCapital()));
    const bool endsList = endsWord && near(-2).is(Kind::equals) && near(-3).text == "]" && !isProse;
    isBlank[at] = hasBlanks || isFollowed || isOperand || endsNumber || endsList || isRow;
    hasBlanks = hasBlanks || isBlank[at];
  }
  return withBlanks(tokens, [&](std::size_t at) { return isBlank[at]; });
}

/// Each clause of a one-line spelling is judged by itself.
void findQuestionBlanks(Tokens& tokens, Surroundings around) {
  Tokens result;
  for (auto first = tokens.begin(), end = first; first != tokens.end(); first = end) {
    end = std::find_if(first, tokens.end(), [](const Token& token) { return token.text == ";"; });
    end += end == tokens.end() ? 0 : 1;
    std::ranges::move(withQuestionBlanks({first, end}, around.goesOn), std::back_inserter(result));
  }
  tokens = std::move(result);
}

/// "1,000" is one number, but "TO,GO,OUT" and "A+A=B,BCD+A=BCE" have lists.
void joinThousands(Tokens& tokens, Surroundings around) {
  const bool hasSigns = around.hasRule || hasKind(tokens, Kind::sign) || anyOf(tokens, &Token::isX);
  const auto firstEquals =
      static_cast<std::size_t>(std::ranges::find(tokens, Kind::equals, &Token::kind) - tokens.begin());
  const auto afterEquals = static_cast<std::size_t>(
      tokens.rend() - std::find_if(tokens.rbegin(), tokens.rend(), [](auto& token) { return token.is(Kind::equals); }));
  Tokens result;
  for (std::size_t at = 0, end = 0; at < tokens.size(); at = end) {
    Token number = tokens[at];
    bool isGrouped = number.isWord() && number.cells.size() <= 3 && !number.isWordy();
    for (end = at + 1; number.isWord() && tokenAt(tokens, end).source == "," && tokens[end].isAttached &&
                       tokenAt(tokens, end + 1).isAttached && tokens[end + 1].isWord();
         end += 2) {
      isGrouped = isGrouped && tokens[end + 1].cells.size() == 3;
      number.append(tokens[end + 1]);
    }
    const bool partsEquations = firstEquals < at && end < afterEquals && tokenAt(tokens, end).joins();
    if (isGrouped && !partsEquations && (number.hasDigit() || (hasSigns && !number.hasSmall()))) {
      result.push_back(std::move(number));
    } else {
      result.insert(result.end(), tokens.begin() + static_cast<std::ptrdiff_t>(at),
                    tokens.begin() + static_cast<std::ptrdiff_t>(end));
    }
  }
  tokens = std::move(result);
}

/// Spreadsheets and tables put a border between all cells, so no cell holds more than one token.
void dropBorders(Tokens& tokens) {
  const auto isBorder = [](const Token& token) { return token.isAmong(", ; |"); };
  const bool isDivision = tokens.size() == 3 && tokens[1].text == "|";
  const auto areCrowded = [&](const Token& left, const Token& right) { return !isBorder(left) && !isBorder(right); };
  std::vector<bool> isDropped(tokens.size());
  const bool isTable = !isDivision && std::ranges::adjacent_find(tokens, areCrowded) == tokens.end();
  const bool isFramed =
      tokens.size() > 2 && tokens.front().text == "|" && tokens.back().text == "|" && !tokens[1].isAttached;
  for (std::size_t at = 0; at < tokens.size(); ++at)
    isDropped[at] = isTable ? isBorder(tokens[at]) : isFramed && tokens[at].text == "|";
  dropAll(tokens, isDropped);
}

/// A point makes a decimal, except where the only one in a sum more likely lacks the space after a full stop.
void joinDecimals(Tokens& tokens) {
  const auto isPoint = [&](std::size_t at) {
    const Token& before = tokenAt(tokens, at - 1);
    const Token& next = tokenAt(tokens, at + 1);
    const bool opens = next.text == "(" && tokenAt(tokens, at + 3).text == ")" && before.hasDigit();
    return tokens[at].text == "." && next.isAttached && (next.isWord() || opens) && !before.isWordy() &&
           !(next.isWordy() && (next.hasCapital() || !before.isNumber())) &&
           (tokens[at].isAttached ? before.isWord() || before.joins() : at == 0 || before.joins());
  };
  std::size_t count = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) count += isPoint(at) ? 1 : 0;
  const bool areLikely =
      count > 1 || hasAmong(tokens, "/ × * x ^") || !(hasKind(tokens, Kind::equals) || hasKind(tokens, Kind::rule));
  Tokens result;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (!isPoint(at) || !(areLikely || (tokenAt(tokens, at - 1).isNumber() && (at > 1 || tokens[at + 1].isNumber())))) {
      result.push_back(tokens[at]);
      continue;
    }
    if (result.empty() || !result.back().isWord()) result.push_back(implied(Kind::word, "", tokens[at]));
    const auto addPoint = [&](std::string text) {
      result.back().append({Kind::word, text, {{Symbol::Kind::point, text, tokens[at].across}}, tokens[at].source});
    };
    addPoint(".");
    if (tokens[at + 1].isWord()) result.back().append(tokens[++at]);
    if (tokenAt(tokens, at + 1).isAttached && tokens[at + 1].text == "(" && tokenAt(tokens, at + 3).text == ")" &&
        tokens[at + 2].isWord()) {
      addPoint("(");
      result.back().append(tokens[at + 2]);
      result.back().source = spanning(result.back().source, tokens[at += 3].source);
    } else if (tokenAt(tokens, at + 1).text == "...") {
      ++at;
      addPoint("…");
    }
  }
  tokens = std::move(result);
}

bool isSpacedTimes(Run tokens, std::size_t at) {
  const Token& before = tokenAt(tokens, at - 1);
  const Token& after = tokenAt(tokens, at + 1);
  if (!tokens[at].isX() || !(before.isWord() || before.is(Kind::close)) || !(after.isWord() || after.is(Kind::open)) ||
      after.isAmong("is and or") || before.isX() || after.isX())
    return false;
  if (!before.hasSmall() && !after.hasSmall()) return tokens[at].hasSmall() || !before.isSingle() || !after.isSingle();
  return tokens[at].hasSmall() &&
         (tokenAt(tokens, at + 2).is(Kind::equals) ||
          (tokenAt(tokens, at + 2).joins() && !before.isSingle() && !isHyphen(tokens, at + 2)));
}

/// The x of "AB x 4" and of "ABx4", but not of "2x4 + x5x".
void findTimes(Tokens& tokens) {
  const bool hasSign = hasKind(tokens, Kind::sign);
  Tokens result;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    const auto small = std::ranges::find_if(token.cells, &Symbol::isSmall);
    const bool isInside = std::ranges::count_if(token.cells, &Symbol::isSmall) == 1 && small->isX() &&
                          small != token.cells.begin() && small + 1 != token.cells.end();
    if (isSpacedTimes(tokens, at)) {
      result.push_back(implied(Kind::sign, "×", token));
    } else if (isInside && ((token.hasCapital() &&
                             (small[-1].kind != Symbol::Kind::digit || small[1].kind != Symbol::Kind::digit)) ||
                            (!hasSign && tokenAt(tokens, at + 1).is(Kind::equals)))) {
      Token left = token;
      Token right = token;
      left.cells.assign(token.cells.begin(), small);
      right.cells.assign(small + 1, token.cells.end());
      left.text.erase(std::min(left.text.size(), left.cells.size()));
      right.text.erase(0, left.cells.size() + 1);
      result.insert(result.end(), {left, implied(Kind::sign, "×", token), right});
    } else {
      result.push_back(token);
    }
  }
  tokens = std::move(result);
}

/// Signs that are known by their neighbours: "!" of a factorial, ":" of a division, "mod", and the bars of "|A - B|".
void findOtherSigns(Tokens& tokens) {
  bool hasFactorial = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Token& token = tokens[at];
    const auto near = [&](int offset) -> const Token& {
      return tokenAt(tokens, at + static_cast<std::size_t>(offset));
    };
    const bool followsOperand = (near(-1).isWord() && !near(-1).isWordy()) || near(-1).is(Kind::close);
    if (token.text == "!" && followsOperand &&
        (hasFactorial || near(1).joins() || near(1).text == ")" ||
         (near(1).isAmong("is has") && !near(1).hasCapital()))) {
      token.kind = Kind::sign;
      hasFactorial = true;
    } else if (token.text == ";") {
      hasFactorial = false;
    } else if (token.text == ":" && followsOperand && token.isAttached == near(1).isAttached &&
               near(2).is(Kind::equals) && labelLength(Run(tokens).subspan(at > 1 ? at - 2 : 0)) == 0 &&
               !near(-2).isAmong("base")) {
      token = implied(Kind::sign, "/", token);
    } else if (token.isAmong("mod modulo") && near(1).isWord() && (near(-1).text == "(" || !near(-1).joins())) {
      token = implied(Kind::relation, "%", token);
    } else if (token.text == "|" && token.is(Kind::punctuation) && near(2).text == "-" && near(4).text == "|") {
      token.kind = Kind::open;
      tokens[at + 4].kind = Kind::close;
    }
  }
}

/// Brackets around words or around a statement make an aside, and a dash beside words is no minus.
void findPunctuation(Tokens& tokens) {
  constexpr std::size_t longestAside = 200;
  std::vector<std::size_t> opened;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const auto isEnglish = [&](std::size_t word, std::size_t beyond) {
      return tokenAt(tokens, word).isWordy() && !tokenAt(tokens, beyond).joins();
    };
    const bool isDash =
        (isEnglish(at - 1, at - 2) && (tokenAt(tokens, at + 1).isInCapitals() || isEnglish(at + 1, at + 2))) ||
        (isEnglish(at + 1, at + 2) && tokenAt(tokens, at - 1).isInCapitals());
    if (tokens[at].isAmong("- ---") && at > 0 && isDash && !isHyphen(tokens, at))
      tokens[at] = implied(Kind::punctuation, "—", tokens[at]);
    if (tokens[at].is(Kind::open)) opened.push_back(at);
    if (!tokens[at].is(Kind::close) || opened.empty()) continue;
    const std::size_t open = opened.back();
    opened.pop_back();
    const Run inside = Run(tokens).subspan(open + 1, std::min(at - open - 1, longestAside));
    const bool isAside = hasKind(inside, Kind::equals) || hasKind(inside, Kind::relation) || hasProse(inside) ||
                         (inside.size() == 1 && inside[0].isWordy()) || hasAmong(inside, "base");
    if (isAside && !(tokenAt(tokens, open - 1).joins() && open > 1))
      tokens[open].kind = tokens[at].kind = Kind::punctuation;
  }
}

}  // namespace

void settleMarks(Line& line, Surroundings around) {
  dropEmphasis(line);
  Tokens& tokens = line.tokens;
  if (hasAmong(tokens, "- = _")) findRules(tokens);
  if (hasAmong(tokens, "_")) findUnderscoreBlanks(tokens);
  if (hasAmong(tokens, "?")) findQuestionBlanks(tokens, around);
  if (hasAmong(tokens, ",")) joinThousands(tokens, around);
  if (hasAmong(tokens, ", ; |")) dropBorders(tokens);
  if (hasAmong(tokens, ".")) joinDecimals(tokens);
  if (anyOf(tokens,
            [](const Token& token) { return !token.isWordy() && std::ranges::any_of(token.cells, &Symbol::isX); }))
    findTimes(tokens);
  findOtherSigns(tokens);
  findPunctuation(tokens);
}

}  // namespace alphametic::reading
