#include "alphametic/reading/lexer.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/wrapping.hpp"

namespace alphametic {
namespace {

using Kind = Token::Kind;

Kind kindOfSign(char sign) {
  const auto isIn = [sign](std::string_view signs) { return signs.find(sign) != std::string_view::npos; };
  if (sign == '=') return Kind::equals;
  if (isIn("+-*/^")) return Kind::sign;
  if (isIn("([{")) return Kind::open;
  if (isIn(")]}")) return Kind::close;
  return isIn(";,&|") ? Kind::separator : Kind::stray;
}

/// Spreadsheets and tables put a border between all cells, so no cell holds more than one token.
void dropCellBorders(Tokens& tokens) {
  const auto isBorder = [](const Token& token) { return token.is(Kind::separator) && token.symbol != '&'; };
  const auto crowded =
      std::ranges::adjacent_find(tokens, [&](const Token& a, const Token& b) { return !isBorder(a) && !isBorder(b); });
  if (crowded == tokens.end()) std::erase_if(tokens, isBorder);
  while (!tokens.empty() && tokens.back().is(Kind::separator)) tokens.pop_back();
  tokens.erase(tokens.begin(), std::ranges::find_if_not(tokens, isBorder));
}

}  // namespace

class Lexer::LineLexer {
 public:
  LineLexer(Lexer& lexer, std::span<const Glyph> glyphs, int line) : lexer_(lexer), glyphs_(glyphs), line_(line) {}

  Tokens read() && {
    tokens_.reserve(std::min<std::size_t>(glyphs_.size(), 8));
    while (at_ < glyphs_.size()) {
      if (glyphs_[at_].kind == Glyph::Kind::space || signAt(at_) == '"') {
        ++at_;
      } else if (isCell(at_)) {
        readWord();
      } else if (glyphs_[at_].kind == Glyph::Kind::superscript) {
        readExponent();
      } else if (signAt(at_) != '\\' || !readTexCommand()) {
        readSign();
      }
    }
    return std::move(tokens_);
  }

 private:
  Place place() const { return {line_, glyphs_[at_].column}; }
  char signAt(std::size_t at) const { return at < glyphs_.size() ? asciiSign(glyphs_[at]) : '\0'; }
  bool isLetter(std::size_t at) const { return at < glyphs_.size() && glyphs_[at].kind == Glyph::Kind::letter; }
  bool isCell(std::size_t at) const {
    return isLetter(at) || signAt(at) == '?' || (at < glyphs_.size() && glyphs_[at].kind == Glyph::Kind::digit);
  }

  void readWord() {
    Token& token = tokens_.emplace_back(Token::make(Kind::word, 0, place()));
    token.startsLowerCase = glyphs_[at_].wasLowerCase;
    token.cells.reserve(10);
    for (; isCell(at_); ++at_) {
      const Glyph& glyph = glyphs_[at_];
      if (glyph.kind == Glyph::Kind::letter) {
        token.cells.push_back({Cell::Kind::letter, lexer_.intern(unfolded(glyph))});
      } else if (glyph.kind == Glyph::Kind::digit) {
        token.cells.push_back({Cell::Kind::digit, glyph.text.front() - '0'});
      } else {
        token.cells.push_back({Cell::Kind::blank, 0});
      }
      token.endColumn = glyph.column;
      token.endsLowerCase = glyph.wasLowerCase;
      if (isLetter(at_) && signAt(at_ + 1) == '\'' && isLetter(at_ + 2)) ++at_;  // THAT'S is the word THATS.
    }
  }

  void readExponent() {
    tokens_.push_back(Token::make(Kind::sign, '^', place()));
    Token& token = tokens_.emplace_back(Token::make(Kind::word, '^', place()));
    for (; at_ < glyphs_.size() && glyphs_[at_].kind == Glyph::Kind::superscript; ++at_) {
      token.cells.push_back({Cell::Kind::digit, glyphs_[at_].text.front() - '0'});
    }
  }

  bool readTexCommand() {
    std::string name;
    std::size_t end = at_ + 1;
    while (isLetter(end)) name += glyphs_[end++].text;
    if (name != "TIMES" && name != "CDOT" && name != "DIV") return false;
    tokens_.push_back(Token::make(Kind::sign, name == "DIV" ? '/' : '*', place()));
    at_ = end;
    return true;
  }

  void readSign() {
    const char sign = signAt(at_);
    const bool doubled = sign != 0 && signAt(at_ + 1) == sign && (sign == '*' || sign == '=' || sign == '&');
    Token& token = tokens_.emplace_back(Token::make(kindOfSign(sign), doubled && sign == '*' ? '^' : sign, place()));
    if (token.is(Kind::stray)) token.cells.push_back({Cell::Kind::letter, lexer_.intern(glyphs_[at_].text)});
    at_ += doubled ? 2 : 1;
  }

  Lexer& lexer_;
  std::span<const Glyph> glyphs_;
  int line_;
  std::size_t at_ = 0;
  Tokens tokens_;
};

std::vector<TokenLine> Lexer::read(std::string_view text) {
  std::vector<TokenLine> lines;
  names_.reserve(16);
  for (int number = 1; !text.empty(); ++number) {
    std::string_view source = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), source.size() + 1));
    std::vector<Glyph> glyphs = glyphsOf(source);
    if (shapes_ == Shapes::ornaments) {
      for (Glyph& glyph : glyphs) glyph.kind = glyph.isShape ? Glyph::Kind::sign : glyph.kind;
    }
    const std::span<const Glyph> content = unwrapped(glyphs);
    if (content.empty()) {
      if (lines.size() == 1 && source.find("```") != std::string_view::npos) lines.back().isSetApart = true;
      continue;
    }
    const Place place{number, content.front().column};
    if (isRule(content)) {
      const bool endsTableHeader = lines.size() == 1 && source.find('|') != std::string_view::npos &&
                                   trimmed(text).find('\n') + 1 < trimmed(text).size();
      if (!endsTableHeader) lines.push_back({{}, place, source});
      continue;
    }
    Tokens tokens = LineLexer(*this, content, number).read();

    dropCellBorders(tokens);
    if (!tokens.empty())
      lines.push_back({std::move(tokens), place, source, source.ends_with("**") || source.ends_with('.')});
  }
  return lines;
}

int Lexer::intern(const std::string& name) {
  // Comparing first bytes first keeps this quick: nearly all names are one byte long.
  const auto known = std::ranges::find_if(names_, [&](const std::string& other) {
    return other.front() == name.front() && other.size() == name.size() && (name.size() == 1 || other == name);
  });
  if (known != names_.end()) return static_cast<int>(known - names_.begin());
  constexpr std::size_t mostNames = 1000;
  if (names_.size() == mostNames)
    throw InputError("the text has more than 1,000 different characters, so it is no puzzle");
  names_.push_back(name);
  return static_cast<int>(names_.size()) - 1;
}

std::string Lexer::describe(const Token& token) const {
  if (token.cells.empty()) return {token.symbol};
  constexpr std::size_t shown = 24;
  const Word start(token.cells.begin(),
                   token.cells.begin() + static_cast<std::ptrdiff_t>(std::min(shown, token.cells.size())));
  const std::string text = spell(start, [&](Cell cell) -> std::string {
    if (cell.kind == Cell::Kind::letter) return folded(names_[cell.index], Folding::caseOnly);
    return cell.isDigit() ? spellDigit(cell.index) : "?";
  });
  return printable(text) + (token.cells.size() > shown ? "…" : "");
}

}  // namespace alphametic
