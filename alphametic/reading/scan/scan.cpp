#include "alphametic/reading/scan/scan.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/scan/marks.hpp"
#include "alphametic/reading/scan/tex.hpp"

namespace alphametic::reading {
namespace {

using Kind = Token::Kind;

struct SignForm {
  std::string_view typed;  ///< With spaces between the ways to type it.
  std::string_view plain;
  Kind kind;
};

/// An empty `plain` keeps the sign as it is. Longer signs come first.
constexpr std::array<SignForm, 21> signForms{{
    {"<= ≤ ⩽ ≦", "<=", Kind::relation},
    {">= ≥ ⩾ ≧", ">=", Kind::relation},
    {"!= ≠ <> =/=", "!=", Kind::relation},
    {"== = ‖ ∥ ║", "=", Kind::equals},
    {"&& &", "&", Kind::punctuation},
    {"||", "or", Kind::punctuation},
    {"...", "", Kind::other},
    {"< > % ≡", "", Kind::relation},
    {"+ - * / ^", "", Kind::sign},
    {"•", "*", Kind::sign},
    {"┌ ┏ ╭ ╔ └ ┗ ╰ ├ ┼ ┬ ┴ ┐ ┘ ┤ ⌐", "+", Kind::sign},
    {"( 【 〔 〖 《 〈 『", "(", Kind::open},
    {") 】 〕 〗 》 〉 』", ")", Kind::close},
    {"[ {", "", Kind::open},
    {"] } ⟌", "", Kind::close},
    {"| │ ┃ ∣ ⎪ ⎟", "|", Kind::punctuation},
    {", 、", ",", Kind::punctuation},
    {". : ; ? !", "", Kind::punctuation},
    {"◦ ▪ ▸ ▹ ► ▻ ‣ ・ → ⇒ ➤ ➢ ✓ ✔", "◦", Kind::punctuation},
    {"_ ~", "", Kind::other},
    {"↓ ⇓ \" ' ` $", " ", Kind::other},
}};

/// Cuts one line into words and signs, without asking what they are for.
class Cutter {
 public:
  Cutter(std::string_view source, int number) : source_(source), number_(number), glyphs_(glyphsOf(source)) {
    int across = 0;
    for (std::size_t at = 0; at < source.size(); ++at) {
      if ((source[at] & 0xC0) == 0x80) continue;
      starts_.emplace_back(at, across);
      across = source[at] == '\t' ? (across / 8 + 1) * 8 : across + 1;
    }
  }

  Tokens cut() && {
    while (at_ < glyphs_.size() && !startsComment()) {
      if (isCell(at_)) {
        takeWord();
      } else if (glyphs_[at_].kind == Glyph::Kind::superscript) {
        takeExponent();
      } else if (glyphs_[at_].kind == Glyph::Kind::space || signAt(at_) == '#' ||
                 (tokens_.empty() && (signAt(at_) == '>' || glyphs_[at_].text == "•"))) {
        ++at_;
      } else {
        takeSign();
      }
    }
    return std::move(tokens_);
  }

 private:
  char signAt(std::size_t at) const { return at < glyphs_.size() ? asciiSign(glyphs_[at]) : '\0'; }
  bool isInk(std::size_t at) const { return at < glyphs_.size() && isLetterOrDigit(glyphs_[at]); }
  std::size_t startOf(std::size_t at) const {
    return at < glyphs_.size() ? starts_[glyphs_[at].column - 1].first : source_.size();
  }
  std::string_view typed(std::size_t first, std::size_t end) const {
    return source_.substr(startOf(first), startOf(end) - startOf(first));
  }
  bool isTypedAs(std::size_t at, std::string_view narrow, std::string_view wide) const {
    return typed(at, at + 1).starts_with(narrow) || typed(at, at + 1).starts_with(wide);
  }
  /// A box is a cell at once, unlike "?", which may end a sentence.
  bool isCell(std::size_t at) const { return isInk(at) || (signAt(at) == '?' && !isTypedAs(at, "?", "？")); }

  /// "Puzzle #3" has a number, not a comment.
  bool startsComment() const {
    return signAt(at_) == '#' && !(tokens_.size() == 1 && tokens_.back().isWordy() && isInk(at_ + 1) &&
                                   glyphs_[at_ + 1].kind == Glyph::Kind::digit);
  }

  Token started(Kind kind) const {
    return {kind,
            {},
            {},
            {},
            {number_, glyphs_[at_].column},
            starts_[glyphs_[at_].column - 1].second,
            !tokens_.empty() && lastEnd_ == at_,
            isInQuotes_};
  }

  void finish(Token token, std::size_t first) {
    token.source = typed(first, at_);
    tokens_.push_back(std::move(token));
    lastEnd_ = at_;
  }

  void addCell(Token& word) {
    const Glyph& glyph = glyphs_[at_];
    Symbol cell{Symbol::Kind::digit, unfolded(glyph), starts_[glyph.column - 1].second, glyph.wasLowerCase};
    if (glyph.kind == Glyph::Kind::letter) cell.kind = glyph.isShape ? Symbol::Kind::shape : Symbol::Kind::letter;
    if (glyph.kind == Glyph::Kind::sign)
      cell = {Symbol::Kind::blank, isTypedAs(at_, "■", "◼") ? "■" : "□", cell.across};
    const bool isLatin = cell.kind == Symbol::Kind::letter && glyph.text.size() == 1;
    word.text += isLatin ? std::string(1, static_cast<char>(glyph.text.front() - 'A' + 'a')) : cell.text;
    word.cells.push_back(std::move(cell));
    ++at_;
  }

  void takeWord() {
    const std::size_t first = at_;
    Token word = started(Kind::word);
    word.cells.reserve(
        static_cast<std::size_t>(std::ranges::find_if_not(glyphs_.begin() + static_cast<std::ptrdiff_t>(at_),
                                                          glyphs_.end(), isLetterOrDigit) -
                                 glyphs_.begin()) -
        at_);
    while (isCell(at_)) {
      addCell(word);
      if (signAt(at_) == '\'' && isInk(at_ + 1)) ++at_;  // THAT'S is the word THATS.
    }
    finish(std::move(word), first);
  }

  void takeExponent() {
    const std::size_t first = at_;
    Token number = started(Kind::word);
    Token power = started(Kind::sign);
    power.text = "^";
    finish(std::move(power), first);
    while (at_ < glyphs_.size() && glyphs_[at_].kind == Glyph::Kind::superscript) addCell(number);
    finish(std::move(number), first);
  }

  /// How many glyphs from here spell `sign`, or 0.
  std::size_t lengthOf(std::string_view sign) const {
    std::size_t length = 0;
    for (; !sign.empty(); ++length) {
      if (at_ + length == glyphs_.size() || !sign.starts_with(glyphs_[at_ + length].text)) return 0;
      sign.remove_prefix(glyphs_[at_ + length].text.size());
    }
    return length;
  }

  void takeSign() {
    static const auto forms = [] {
      std::vector<std::pair<std::string_view, const SignForm*>> all;
      for (const SignForm& form : signForms) {
        for (const std::string_view way : split(form.typed, " ")) all.emplace_back(way, &form);
      }
      return all;
    }();
    const std::size_t first = at_;
    Token token = started(Kind::other);
    token.text = glyphs_[at_].text;
    // "12!=479001600" has a factorial, and "|| S | E" has borders.
    const bool isAlone = (signAt(at_) == '!' && token.isAttached && tokens_.back().isNumber()) ||
                         (signAt(at_) == '|' && (tokens_.empty() || tokens_.front().text == "|"));
    const auto form = std::ranges::find_if(
        forms, [&](const auto& each) { return isAlone ? each.first == token.text : lengthOf(each.first) > 0; });
    if (form != forms.end()) {
      token.kind = form->second->kind;
      token.text = form->second->plain.empty() ? form->first : form->second->plain;
    }
    if (signAt(at_) == '*' && !isTypedAs(at_, "*", "＊") && !isTypedAs(at_, "∗", "∗")) token.text = "×";
    if (token.text == "*" && signAt(at_ + 1) == '*' && signAt(at_ - 1) != '*' && signAt(at_ + 2) != '*')
      token.text = "**";
    isInQuotes_ = isInQuotes_ != (signAt(at_) == '"');
    at_ += token.text == "**" ? 2 : (form == forms.end() ? 1 : lengthOf(form->first));
    if (token.text != " ") finish(std::move(token), first);
  }

  std::string_view source_;
  int number_;
  std::vector<Glyph> glyphs_;
  std::vector<std::pair<std::size_t, int>> starts_;  ///< For each code point: its byte, and how far across it is.
  std::size_t at_ = 0;
  std::size_t lastEnd_ = 0;
  bool isInQuotes_ = false;
  Tokens tokens_;
};

bool isDrawnRule(Run tokens) {
  std::size_t strokes = 0;
  for (const Token& token : tokens) {
    if (!token.isAmong("- _ = ~ | , ; : +")) return false;
    if (token.isAmong("- _ = ~")) strokes += token.text == "_" || token.source == "==" ? 2 : 1;
  }
  // A lone - or = is a sign on a line of its own, and a grid has rows of signs.
  return strokes >= 2 && (!hasAmong(tokens, "+") || anyOf(tokens, &Token::isAttached));
}

/// A line of underscores is a row of blanks where no rule can be, or where the rules are drawn otherwise.
void findRowsOfBlanks(std::vector<Line>& lines) {
  const auto isUnderscored = [](const Line& line) { return line.isRule && hasAmong(line.tokens, "_"); };
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (!isUnderscored(lines[at])) continue;
    const Run below = at + 1 < lines.size() ? lines[at + 1].tokens : Run{};
    const bool isOverDivision = hasAmong(below, ") | ⟌") && !hasAmong(below, "(");
    bool hasOtherRules = at > 0 && lines[at - 1].isRule;
    for (std::size_t next = at + 1; next < std::min(at + 6, lines.size()) && !lines[next].followsGap; ++next)
      hasOtherRules = hasOtherRules || (lines[next].isRule && !isUnderscored(lines[next]));
    lines[at].isRule = isOverDivision || (at > 0 && !hasOtherRules);
  }
}

/// The number in "₁₂", "_12" or "_{12}" after a word, and how many tokens it takes.
std::pair<int, std::size_t> subscriptAt(Run tokens, std::size_t at) {
  if (!tokens[at].isAttached || !(tokens[at - 1].isWord() || tokens[at - 1].is(Kind::close))) return {};
  std::pair<int, std::size_t> low{};
  for (; low.second < 3 && tokenAt(tokens, at + low.second).isAmong("₀ ₁ ₂ ₃ ₄ ₅ ₆ ₇ ₈ ₉"); ++low.second)
    low.first = low.first * 10 + (tokens[at + low.second].text.back() & 0xF);
  if (tokens[at].text != "_") return low;
  const bool isBracketed = tokenAt(tokens, at + 1).is(Kind::open) && tokenAt(tokens, at + 3).is(Kind::close);
  const Token& number = tokenAt(tokens, at + (isBracketed ? 2 : 1));
  const int base = number.isAttached && tokenAt(tokens, at + 2).text != "_" ? numberIn(number).value_or(0) : 0;
  if (base < limits::lowestBase || base > limits::highestBase) return {};
  return {base, isBracketed ? 4 : 2};
}

[[noreturn]] void failWithTwoBases(int one, int other, Place place) {
  throw InputError(
      fmt::format("the subscripts put these words in two bases, {} and {}, but a puzzle has one", one, other), place);
}

/// An underscore before digits may also be a blank, so it takes two of them, and a letter before one.
bool hasSubscripts(Lines lines) {
  int count = 0;
  bool followsLetter = false;
  for (const Line& line : lines) {
    for (std::size_t at = 1; at < line.tokens.size(); ++at) {
      const std::size_t length = subscriptAt(line.tokens, at).second;
      if (length > 0 && (length == 4 || line.tokens[at].text != "_" || !line.tokens[at + 1].isNumber())) return true;
      count += length > 0 ? 1 : 0;
      followsLetter = followsLetter || (length > 0 && line.tokens[at - 1].hasLetter());
    }
  }
  return count > 1 && followsLetter;
}

void takeSubscripts(Page& page) {
  for (Line& line : page.lines) {
    const Run tokens = line.tokens;
    Tokens kept;
    const Token* bare = nullptr;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
      if (const auto [base, length] = subscriptAt(tokens, at); length > 0) {
        if (page.base.value_or(base) != base) failWithTwoBases(page.base.value_or(0), base, tokens[at].place);
        page.base = base;
        at += length - 1;
        kept.back().source = spanning(kept.back().source, tokens[at].source);
        continue;
      }
      kept.push_back(tokens[at]);
      const bool isSide = tokenAt(tokens, at - 1).is(Kind::equals) || tokenAt(tokens, at + 1).is(Kind::equals);
      if (isSide && tokens[at].cells.size() > 1 && (at + 1 == tokens.size() || subscriptAt(tokens, at + 1).second == 0))
        bare = &tokens[at];
    }
    if (bare != nullptr && kept.size() < tokens.size() && page.base != 10)
      failWithTwoBases(page.base.value_or(0), 10, bare->place);
    line.tokens = std::move(kept);
  }
}

}  // namespace

std::string plainText(std::string_view text) {
  std::string plain = text.find_first_of("\\$") == std::string_view::npos ? std::string(text) : withoutTex(text);
  if (plain.find("\u0305") == std::string::npos && plain.find("\u0332") == std::string::npos) return plain;
  // Bars only decorate, except over the digits of a decimal, which then recur.
  const std::u32string points = codePointsOf(plain);
  std::u32string bare;
  bool isDecimal = false;
  for (std::size_t at = 0; at < points.size(); ++at) {
    if (points[at] == U'\u0305' || points[at] == U'\u0332') continue;
    isDecimal = points[at] == U'.' || (isDecimal && points[at] != U' ' && points[at] != U'\n');
    const bool recurs = isDecimal && points[at + 1] == U'\u0305';
    if (recurs && !bare.ends_with(U')')) bare += U"()";
    bare.insert(bare.end() - (recurs ? 1 : 0), points[at]);
  }
  return toUtf8(bare);
}

Page scan(std::string_view plain) {
  Page page;
  int number = 0;
  int gapAbove = -1;  // Of the last line that was kept.
  int lastNumber = 0;
  for (const std::string_view source : split(plain, "\n")) {
    const std::string_view content = trimmed(source);
    const bool isFence =
        (content.starts_with("```") || content.starts_with("~~~")) && content.find('=') == std::string_view::npos;
    Line line{Cutter(isFence ? "" : source, ++number).cut()};
    line.isRule = isDrawnRule(line.tokens);
    const bool isOfTable =
        line.isRule && std::ranges::count(line.tokens, "|", &Token::text) > 1 && hasAmong(line.tokens, "-");
    if (isOfTable) lastNumber = number;
    if (line.tokens.empty() || isOfTable) continue;
    const int gap = number - std::exchange(lastNumber, number) - 1;
    line.followsGap = !page.lines.empty() && gap > std::max(gapAbove, 0);
    gapAbove = page.lines.size() < 2 ? 0 : gap;
    page.lines.push_back(std::move(line));
  }
  findRowsOfBlanks(page.lines);
  if (hasSubscripts(page.lines)) takeSubscripts(page);
  const bool hasRule = std::ranges::any_of(page.lines, &Line::isRule);
  for (std::size_t at = 0; at < page.lines.size(); ++at) {
    const bool goesOn =
        at > 0 && tokenAt(page.lines[at - 1].tokens, page.lines[at - 1].tokens.size() - 1).isAmong("of is for be");
    if (!page.lines[at].isRule) settleMarks(page.lines[at], {hasRule, goesOn});
  }
  std::erase_if(page.lines, [](const Line& line) { return line.tokens.empty(); });
  return page;
}

}  // namespace alphametic::reading
