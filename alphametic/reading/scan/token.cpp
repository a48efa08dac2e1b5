#include "alphametic/reading/scan/token.hpp"

#include <array>
#include <utility>

namespace alphametic::reading {
namespace {

bool isLabelName(const Token& token) {
  if (!token.isWord() || token.hasBlank() || token.has(Symbol::Kind::shape) || token.cells.size() > 5) return false;
  const std::size_t first = token.text.starts_with('q') ? 1 : 0;
  const std::size_t last = token.text.find_first_not_of("0123456789.", first);
  const bool isNumbered =
      token.hasDigit() && (last == std::string::npos || (last + 1 == token.text.size() && token.hasSmall()));
  return isNumbered || token.isSingle() || (token.hasSmall() && token.isAmong("ii iii iv vi vii viii ix"));
}

}  // namespace

bool Token::isAmong(std::string_view words) const {
  if (text.empty()) return false;
  for (std::size_t at = words.find(text); at != std::string_view::npos; at = words.find(text, at + 1)) {
    const std::size_t after = at + text.size();
    if ((at == 0 || words[at - 1] == ' ') && (after == words.size() || words[after] == ' ')) return true;
  }
  return false;
}

bool Token::hasCapital() const {
  return std::ranges::any_of(cells, [](auto& cell) { return cell.kind == Symbol::Kind::letter && !cell.isSmall; });
}

bool Token::isWordy() const {
  return cells.size() > 1 && std::ranges::any_of(cells, [](auto& cell) { return cell.isSmall && !cell.isX(); }) &&
         !hasDigit() && !hasBlank();
}

void Token::blankPoints() {
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (cells[at].kind != Symbol::Kind::point) continue;
    const int more = cells[at].text == "…" ? 2 : 0;
    cells[at] = {Symbol::Kind::blank, ".", cells[at].across};
    for (int dot = 0; dot < more; ++dot) cells.push_back({Symbol::Kind::blank, ".", cells.back().across + 1});
  }
}

void Token::append(const Token& next) {
  text += next.text;
  cells.insert(cells.end(), next.cells.begin(), next.cells.end());
  source = spanning(source, next.source);
}

const Token& tokenAt(Run tokens, std::size_t at) {
  static const Token none{Token::Kind::punctuation};
  return at < tokens.size() ? tokens[at] : none;
}

bool hasKind(Run tokens, Token::Kind kind) { return std::ranges::find(tokens, kind, &Token::kind) != tokens.end(); }

bool hasAmong(Run tokens, std::string_view words) {
  return std::ranges::any_of(tokens, [&](const Token& token) { return token.isAmong(words); });
}

std::string_view spanning(std::string_view first, std::string_view last) {
  return {first.data(), std::max(first.data() + first.size(), last.data() + last.size())};
}

Token implied(Token::Kind kind, std::string text, const Token& beside) {
  return {kind, std::move(text), {}, beside.source, beside.place, beside.across, beside.isAttached};
}

bool isHyphen(Run tokens, std::size_t at) {
  const auto isEnglish = [](const Token& token) { return token.isWordy() || token.isAmong("digit non base"); };
  return tokenAt(tokens, at).text == "-" && tokens[at].isAttached && tokenAt(tokens, at + 1).isAttached &&
         (isEnglish(tokenAt(tokens, at - 1)) || isEnglish(tokens[at + 1]));
}

std::optional<int> numberIn(const Token& token) {
  if (token.isNumber()) return token.text.size() < 10 ? std::optional(std::stoi(token.text)) : std::nullopt;
  constexpr std::array<std::string_view, 21> names{"zero zeros zeroes nought 0s",
                                                   "one",
                                                   "two",
                                                   "three",
                                                   "four",
                                                   "five",
                                                   "six",
                                                   "seven",
                                                   "eight",
                                                   "nine",
                                                   "ten",
                                                   "eleven",
                                                   "twelve",
                                                   "thirteen",
                                                   "fourteen",
                                                   "fifteen",
                                                   "sixteen",
                                                   "seventeen",
                                                   "eighteen",
                                                   "nineteen",
                                                   "twenty"};
  const auto* name = std::ranges::find_if(names, [&](std::string_view each) { return token.isAmong(each); });
  return name == names.end() ? std::nullopt : std::optional(static_cast<int>(name - names.begin()));
}

Tokens withBlanks(Run tokens, const std::function<bool(std::size_t)>& isBlank) {
  Tokens result;
  bool followsBlank = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    Token token = tokens[at];
    const bool becomesBlank = !token.isWord() && isBlank(at);
    if (becomesBlank) {
      token.kind = Token::Kind::word;
      for (const char mark : token.text)
        token.cells.push_back({Symbol::Kind::blank, {mark}, token.across + static_cast<int>(token.cells.size())});
    }
    const bool touches = token.isWord() && token.isAttached && !result.empty() && result.back().isWord();
    if (touches && (becomesBlank || followsBlank)) {
      result.back().append(token);
    } else {
      result.push_back(std::move(token));
    }
    followsBlank = becomesBlank;
  }
  return result;
}

Tokens withLettersJoined(Run tokens) {
  Tokens joined;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].isSingle() && tokenAt(tokens, at - 1).isSingle()) {
      joined.back().append(tokens[at]);
    } else {
      joined.push_back(tokens[at]);
    }
  }
  return joined;
}

std::size_t labelLength(Run tokens) {
  const auto at = [&](std::size_t place) -> const Token& { return tokenAt(tokens, place); };
  if (at(0).text >= "①" && at(0).text <= "⑳") return 1;
  const bool isNamed =
      (at(0).text != "no" || (at(1).text == "." && at(0).hasSmall())) &&
      at(0).isAmong("chapter example exercise ex level no page part problem puzzle question qn round task");
  const bool isOpened = at(0).isAmong("( [");
  std::size_t name = isNamed || isOpened ? 1 : 0;
  while (isNamed && name < 3 && at(name).isAmong("no number .")) ++name;
  if (!isLabelName(at(name))) return 0;
  const Token& closing = at(name + 1);
  const Token& next = at(name + 2);
  if (isNamed || (!isOpened && at(0).text.starts_with('q') && at(0).hasDigit())) {
    const bool isDash = isNamed && closing.text == "-" && !next.isAttached;
    if (closing.isAmong(". : )") || isDash) return name + 2;
    const bool isAlone =
        name + 1 == tokens.size() || (closing.isWord() && at(name).hasDigit() && !closing.isAmong("is"));
    return isAlone || closing.text == "(" ? name + 1 : 0;
  }
  const bool isClosed = isOpened ? closing.isAmong(") ]") : closing.isAmong(". )") || closing.source == "、";
  if (!isClosed || !closing.isAttached || (next.joins() && !next.isAmong("* **")) || next.isAmong(". ,")) return 0;
  // "12)1224" is a division, and ".4." has blanks.
  return next.isAttached && !isOpened && !next.isWordy() && !hasKind(tokens, Token::Kind::equals) ? 0 : name + 2;
}

}  // namespace alphametic::reading
