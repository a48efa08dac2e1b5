#include "alphametic/reading/prose.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/tex.hpp"
#include "alphametic/reading/wrapping.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

/// A word or sign in a line of running text, where, unlike in a bare puzzle, case and punctuation tell much.
struct Piece {
  enum class Kind : std::uint8_t { word, sign, equals, open, close, punctuation, other };
  Kind kind = Kind::word;
  std::string text;  ///< With its letters unfolded.
  bool hasLowerCase = false;
  bool hasCapital = false;
  bool isAttached = false;  ///< No space comes before it.

  bool is(Kind other) const { return kind == other; }
};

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

/// A small x between capitals or digits is a times sign. A question mark is a blank only where it cannot end a
/// sentence. A decimal point, and a command of LaTeX's with its name, are of the kind `other`.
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

using PieceKind = Piece::Kind;
using Pieces = std::span<const Piece>;

struct ProseLine {
  std::string_view source;
  std::vector<Piece> pieces;
};

bool hasPiece(Pieces pieces, PieceKind kind) {
  return std::any_of(pieces.begin(), pieces.end(), [&](const Piece& piece) { return piece.is(kind); });
}

bool hasLowerCase(Pieces pieces) {
  return std::any_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.hasLowerCase; });
}

bool isSingle(const Piece& piece) { return piece.is(PieceKind::word) && countCodePoints(piece.text) == 1; }

bool isRuleLine(const ProseLine& line) { return isRule(unwrapped(glyphsOf(line.source))); }

/// One word, perhaps spaced out, with at most a sign at either end. A word with one capital is a heading.
bool isRow(const ProseLine& line) {
  Pieces word = line.pieces;
  if (word.front().is(PieceKind::sign) || word.front().is(PieceKind::equals)) word = word.subspan(1);
  if (!word.empty() && word.back().is(PieceKind::sign)) word = word.first(word.size() - 1);
  if (word.size() == 1)
    return word.front().is(PieceKind::word) && !(word.front().hasCapital && word.front().hasLowerCase);
  return !word.empty() && std::all_of(word.begin(), word.end(), isSingle);
}

/// The first run of three rows or more that has a sign or a rule.
std::span<const ProseLine> stackIn(std::span<const ProseLine> lines) {
  for (auto first = lines.begin(); first != lines.end();) {
    const auto end =
        std::find_if_not(first, lines.end(), [](const ProseLine& line) { return isRuleLine(line) || isRow(line); });
    const auto isSigned = [](const ProseLine& line) {
      return isRuleLine(line) || hasPiece(line.pieces, PieceKind::sign);
    };
    if (std::count_if(first, end, isRow) >= 3 && std::any_of(first, end, isSigned)) return {first, end};
    first = end == first ? end + 1 : end;
  }
  return {};
}

/// The length of the words joined by signs that `pieces` starts with, up to where its brackets last balance.
std::size_t formulaLength(Pieces pieces) {
  std::size_t length = 0;
  int depth = 0;
  bool wantsOperand = true;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Piece& piece = pieces[at];
    const bool continuesWord = !wantsOperand && isSingle(piece) && isSingle(pieces[at - 1]) &&
                               piece.hasLowerCase == pieces[at - 1].hasLowerCase;
    const bool fits = wantsOperand ? piece.is(PieceKind::word) || piece.is(PieceKind::open)
                                   : continuesWord || piece.is(PieceKind::sign) || piece.is(PieceKind::equals) ||
                                         (piece.is(PieceKind::close) && depth > 0);
    if (!fits) break;
    depth += (piece.is(PieceKind::open) ? 1 : 0) - (piece.is(PieceKind::close) ? 1 : 0);
    wantsOperand = !piece.is(PieceKind::word) && !piece.is(PieceKind::close);
    if (!wantsOperand && depth == 0) length = at + 1;
  }
  return length;
}

/// Whether what stands beside a formula is surely no part of it. Where they touch, a word or a bracket that faces away
/// may be a factor or a function, as in C(D + E).
bool setsApart(const Piece& neighbour, Pieces formula) {
  const bool isBefore = &neighbour < formula.data();
  const bool touches = isBefore ? formula.front().isAttached : neighbour.isAttached;
  if (neighbour.is(PieceKind::word)) return !touches && neighbour.hasLowerCase && !hasLowerCase(formula);
  if (neighbour.is(isBefore ? PieceKind::close : PieceKind::open)) return !touches;
  return neighbour.is(PieceKind::punctuation) || neighbour.is(isBefore ? PieceKind::open : PieceKind::close) ||
         neighbour.text == "!";
}

bool hasLetter(const Piece& piece) {
  return piece.hasCapital || piece.hasLowerCase || piece.text.find('?') != std::string::npos;
}

bool isGivenShaped(Pieces formula) { return formula.size() == 3 && isSingle(formula[0]) && !hasLetter(formula[2]); }

/// Sorts a text into equations, givens and words.
class Sieve {
 public:
  void takeStack(std::span<const ProseLine> stack) {
    for (const ProseLine& line : stack) {
      equations_.append(line.source).append("\n");
      isLowerCase_ = isLowerCase_ || hasLowerCase(line.pieces);
    }
  }

  /// False if the line looks like a broken part of the puzzle.
  bool takeLine(const ProseLine& line) {
    const Pieces pieces = line.pieces;
    std::size_t taken = 0;
    for (std::size_t at = 0; at < pieces.size();) {
      const Pieces formula = pieces.subspan(at, formulaLength(pieces.subspan(at)));
      const bool isBulleted = at == 1 && (pieces[0].text == "-" || pieces[0].text == "*" || pieces[0].text == "•");
      const bool standsApart =
          !formula.empty() && (at == 0 || isBulleted || setsApart(pieces[at - 1], formula)) &&
          (at + formula.size() == pieces.size() || setsApart(pieces[at + formula.size()], formula));
      const bool isPartOfSentence = !standsApart && isGivenShaped(formula) && hasLowerCase(formula);
      if (hasPiece(formula, PieceKind::equals) && !isBracketed(formula) && !isPartOfSentence) {
        if (!standsApart) return false;
        takeFormula(formula);
        taken += formula.size() + (isBulleted ? 1 : 0);
      }
      at += isBracketed(formula) ? 1 : std::max<std::size_t>(1, formula.size());
    }
    if (taken == pieces.size()) return true;
    words_.append(words_.empty() ? "" : " ").append(trimmed(line.source));
    if (isRow(line)) return false;
    if (hasLowerCase(pieces)) return true;
    const bool asks = pieces.back().text == "?";
    return !hasPiece(pieces, PieceKind::other) && (taken > 0 || asks || !hasPiece(pieces, PieceKind::sign));
  }

  std::optional<Puzzle> puzzle(Options options) const {
    try {
      Puzzle found = readPuzzle(equations_, options);
      std::string text = equations_;
      for (const auto& [letter, digit] : givens_) {
        // Beside a puzzle in capitals, "n = 3" is about something else.
        if (letter.hasLowerCase && !isLowerCase_) continue;
        if (const auto ours = findTyped(found.letters, letter.text))
          text.append(found.letters[*ours]).append(" = ").append(digit).append("\n");
      }
      found = readPuzzle(text, options);
      found.title = printable(words_);
      return found.unknownCount() > 0 ? std::optional(std::move(found)) : std::nullopt;
    } catch (const InputError&) {
      return std::nullopt;
    }
  }

 private:
  /// An aside such as "(D = 5)", whose inside is looked at next.
  static bool isBracketed(Pieces formula) {
    int depth = 0;
    for (const Piece& piece : formula) {
      depth += (piece.is(PieceKind::open) ? 1 : 0) - (piece.is(PieceKind::close) ? 1 : 0);
      if (piece.is(PieceKind::equals)) return depth > 0;
    }
    return false;
  }

  void takeFormula(Pieces formula) {
    if (isGivenShaped(formula)) {
      givens_.emplace_back(formula[0], formula[2].text);
    } else if (std::any_of(formula.begin(), formula.end(), hasLetter)) {  // Without letters, it is an example.
      for (const Piece& piece : formula) equations_ += piece.text;
      isLowerCase_ = isLowerCase_ || hasLowerCase(formula);
      equations_ += '\n';
    }
  }

  std::string equations_;
  bool isLowerCase_ = false;
  std::vector<std::pair<Piece, std::string>> givens_;
  std::string words_;
};

}  // namespace

std::optional<Puzzle> pickOutPuzzle(std::string_view text, Options options) {
  constexpr std::size_t longestProblem = 8000;
  if (text.size() > longestProblem) return std::nullopt;
  const std::string plain = withoutTex(decodeText(text, limits::puzzleBytes));
  std::vector<ProseLine> lines;
  for (const std::string_view line : split(plain, "\n")) {
    if (std::vector<Piece> pieces = piecesOf(line); !pieces.empty()) lines.push_back({line, std::move(pieces)});
  }
  Sieve sieve;
  const std::span<const ProseLine> stack = stackIn(lines);
  sieve.takeStack(stack);
  for (const ProseLine& line : lines) {
    const bool isInStack = !stack.empty() && &line >= &stack.front() && &line <= &stack.back();
    if (!isInStack && !sieve.takeLine(line)) return std::nullopt;
  }
  return sieve.puzzle(options);
}

Reading readAsMeant(std::string_view text, Options options) {
  std::optional<Puzzle> picked = pickOutPuzzle(text, options);
  Puzzle literal;
  try {
    literal = readPuzzle(text, options);
  } catch (const InputError&) {
    if (!picked) throw;
    return {std::move(*picked), true};
  }
  if (!picked || (picked->figures == literal.figures && picked->givens == literal.givens)) return {std::move(literal)};
  // "Solve" above rows of capitals reads as one more row, but is hardly meant as one.
  const std::vector<Piece> heading = piecesOf(picked->title);
  const bool isHeading = heading.size() == 1 && heading.front().hasCapital && heading.front().hasLowerCase;
  constexpr std::uint64_t glance = 1'000'000;
  if (!isHeading && (mayHaveSolution(literal, glance) || !mayHaveSolution(*picked, glance)))
    return {std::move(literal)};
  return {std::move(*picked), true, std::move(literal)};
}

}  // namespace alphametic
