#include "alphametic/reading/pieces.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "alphametic/reading/letters.hpp"

namespace alphametic {
namespace {

Piece::Kind kindOf(char sign) {
  constexpr std::array<std::pair<std::string_view, Piece::Kind>, 5> kinds{{
      {"+-*/^", Piece::Kind::sign},
      {"=", Piece::Kind::equals},
      {"([{", Piece::Kind::open},
      {")]}", Piece::Kind::close},
      {".,:;?\"'`", Piece::Kind::punctuation},
  }};
  for (const auto& [signs, kind] : kinds) {
    if (signs.find(sign) != std::string_view::npos) return kind;
  }
  return Piece::Kind::other;
}

/// Whether question marks have more of a word, or a sign, after them.
bool equationGoesOn(std::span<const Glyph> glyphs) {
  constexpr std::size_t farthest = 256;  // Keeps a long line of question marks quick.
  bool spaced = false;
  for (const Glyph& glyph : glyphs.first(std::min(glyphs.size(), farthest))) {
    if (glyph.kind == Glyph::Kind::space) {
      spaced = true;
    } else if (asciiSign(glyph) != '?') {
      const Piece::Kind kind = kindOf(asciiSign(glyph));
      return kind == Piece::Kind::sign || kind == Piece::Kind::equals || (!spaced && isLetterOrDigit(glyph));
    }
  }
  return false;
}

bool isTimesAt(const std::vector<Glyph>& glyphs, std::size_t at) {
  if (glyphs[at].text != "X" || !glyphs[at].wasLowerCase) return false;
  const auto isInk = [](const Glyph& glyph) { return glyph.kind != Glyph::Kind::space; };
  const auto isFactor = [](const Glyph& glyph) { return isLetterOrDigit(glyph) && !glyph.wasLowerCase; };
  const auto after = std::find_if(glyphs.begin() + static_cast<std::ptrdiff_t>(at) + 1, glyphs.end(), isInk);
  const auto before = std::find_if(glyphs.rend() - static_cast<std::ptrdiff_t>(at), glyphs.rend(), isInk);
  return after != glyphs.end() && isFactor(*after) && (before == glyphs.rend() || isFactor(*before));
}

bool isBetweenDigits(const std::vector<Glyph>& glyphs, std::size_t at) {
  return at > 0 && at + 1 < glyphs.size() && glyphs[at - 1].kind == Glyph::Kind::digit &&
         glyphs[at + 1].kind == Glyph::Kind::digit;
}

Piece signAt(const std::vector<Glyph>& glyphs, std::size_t at) {
  const Piece::Kind kind = kindOf(asciiSign(glyphs[at]));
  const bool isInNumber = kind == Piece::Kind::punctuation && isBetweenDigits(glyphs, at);
  return {isInNumber ? Piece::Kind::other : kind, glyphs[at].text};
}

}  // namespace

std::vector<Piece> piecesOf(std::string_view line) {
  const std::vector<Glyph> glyphs = glyphsOf(line);
  std::vector<Piece> pieces;
  bool inWord = false;
  bool hasBlanks = false;
  for (std::size_t at = 0; at < glyphs.size(); ++at) {
    const Glyph& glyph = glyphs[at];
    const bool isBlank = asciiSign(glyph) == '?' && (hasBlanks || equationGoesOn(std::span(glyphs).subspan(at)));
    hasBlanks = hasBlanks || isBlank;
    const std::size_t count = pieces.size();
    const bool isTimes = isTimesAt(glyphs, at);
    const bool isCell = isBlank || (isLetterOrDigit(glyph) && !isTimes);
    if (isCell) {
      Piece& word = inWord ? pieces.back() : pieces.emplace_back();
      word.text += unfolded(glyph);
      word.hasLowerCase = word.hasLowerCase || glyph.wasLowerCase;
      word.hasCapital = word.hasCapital || (glyph.kind == Glyph::Kind::letter && !glyph.wasLowerCase);
    } else if (glyph.kind == Glyph::Kind::superscript) {
      if (at == 0 || glyphs[at - 1].kind != glyph.kind) pieces.insert(pieces.end(), {{Piece::Kind::sign, "^"}, {}});
      pieces.back().text += glyph.text;
    } else if (glyph.kind != Glyph::Kind::space) {
      pieces.push_back(isTimes ? Piece{Piece::Kind::sign, "*"} : signAt(glyphs, at));
    }
    if (pieces.size() > count) pieces[count].isAttached = at > 0 && glyphs[at - 1].kind != Glyph::Kind::space;
    inWord = isCell || asciiSign(glyph) == '\\';
  }
  return pieces;
}

}  // namespace alphametic
