#include "alphametic/reading/english/sieve.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/base/unicode.hpp"
#include "alphametic/reading/division_reader.hpp"
#include "alphametic/reading/english/formulas.hpp"
#include "alphametic/reading/english/options.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/wrapping.hpp"

namespace alphametic {
namespace {

/// In a line of capitals, these tell a sentence from bare words that add up.
constexpr std::string_view plainEnglish =
    "and are base be can decode digit digits each find given hint how if is let letter letters must no of solve the "
    "use what when where which with";
/// No sentence ends in one of these, so the next line goes on with it.
constexpr std::string_view danglingWords =
    "and are be by each for from if no not of or than that the to what where with";

struct TextLine {
  std::string source;
  int number = 0;
  std::vector<Piece> pieces{};
  bool isProse = false;
  bool isOption = false;
  std::size_t figurePieces = 0;  ///< In a row that ends in an aside: how many pieces come before that.

  void cut() {
    pieces = piecesOf(source);
    markAsides(pieces);
  }
};

bool isEnglishWord(const Piece& piece) {
  return piece.hasLowerCase && !piece.isSingle() && !piece.hasDigit() &&
         piece.english.find_first_not_of('x') != std::string::npos;
}
bool isCapitalWord(const Piece& piece) { return piece.hasCapital && !piece.hasLowerCase && !piece.isSingle(); }

bool statesBase(Pieces pieces) {
  return pieces.size() >= 3 && pieces[0].english == "base" && pieces[1].is(Piece::Kind::equals) &&
         pieces[2].isNumber() && pieces[2].cells.size() < 3;
}

bool endsSentence(Pieces pieces, std::size_t at) {
  const Piece& mark = pieces[at];
  if (!mark.is(Piece::Kind::punctuation) || !mark.isAmong(". ? !") || at == 0) return false;
  if (at + 1 < pieces.size() && pieces[at + 1].is(Piece::Kind::punctuation) && pieces[at + 1].isAttached) return false;
  const bool isAbbreviated = pieces[at - 1].isAmong("mr mrs ms dr st no vs") && pieces[at - 1].hasLowerCase;
  const bool isInside = at + 1 < pieces.size() && pieces[at + 1].isAttached && pieces[at + 1].isSingle();
  return mark.english != "." ||
         !(isAbbreviated || isInside || (at > 1 && pieces[at - 2].english == "." && pieces[at - 1].isAttached));
}

bool showsProse(Pieces pieces, std::size_t at) {
  const Piece& piece = pieces[at];
  const bool isLast = at + 1 == pieces.size();
  if (piece.is(Piece::Kind::relation) || (piece.is(Piece::Kind::punctuation) && piece.isAmong("( [ { -"))) return true;
  if (piece.english == "remainder" || piece.first == piece.end) return true;  // Or a comma that was left out.
  if (piece.english == ":" && piece.isAttached)
    return isLast || !pieces[at + 1].isAttached || isEnglishWord(pieces[at - 1]);
  if (isLast) return false;
  if (statesBase(pieces.subspan(at)) && (at == 0 || !pieces[at - 1].joins())) return true;
  const Piece& next = pieces[at + 1];
  if (endsSentence(pieces, at)) return piece.isAttached && next.hasLetter();
  if (isHyphen(pieces, at))
    return !hasPiece(pieces, Piece::Kind::equals) && at > 0 && !pieces.front().joins() && !pieces.back().joins();
  if (!piece.is(Piece::Kind::word) || !next.is(Piece::Kind::word)) return false;
  return isEnglishWord(piece) || isEnglishWord(next) || piece.isAmong(plainEnglish) || next.isAmong(plainEnglish);
}

bool isProse(Pieces pieces) {
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (showsProse(pieces, at)) return true;
  }
  if (!hasPiece(pieces, Piece::Kind::equals)) return false;
  const bool hasRemarks = hasPiece(pieces, Piece::Kind::sign) && !hasWordAmong(pieces, "|");
  return std::ranges::any_of(stretchesOf(pieces), [&](Stretch each) {
    const Pieces stretch = each.in(pieces);
    if (stretch.size() == 1) return hasRemarks && isEnglishWord(stretch.front());
    return asksForResult(stretch) && stretch.back().hasBlank() && !stretch.front().joins();
  });
}

/// For a row with a remark in brackets after it, as in "MONEY (base 12)": the length of the row.
std::size_t rowBeforeAside(Pieces pieces) {
  const auto open = std::find_if(pieces.begin(), pieces.end(), [](const Piece& piece) {
    return piece.is(Piece::Kind::punctuation) && piece.english == "(";
  });
  const Pieces row(pieces.begin(), open);
  const bool isRow = open != pieces.end() && pieces.back().english == ")" && !isProse(row) &&
                     !hasPiece(row, Piece::Kind::equals) && std::none_of(row.begin(), row.end(), isEnglishWord);
  return isRow ? row.size() : 0;
}

bool isRuleLine(const TextLine& line) { return isRule(unwrapped(glyphsOf(line.source))); }

/// Beside sentences, a heading of one word, a given and a line of digits to decode are sentences too.
void markShortSentences(std::vector<TextLine>& lines) {
  const auto anyLine = [&](auto test) { return std::ranges::any_of(lines, test); };
  const bool hasCapitals =
      anyLine([](const TextLine& line) { return !line.isProse && std::ranges::any_of(line.pieces, isCapitalWord); });
  const bool hasProse = anyLine([](const TextLine& line) { return line.isProse; });
  const bool decodes = anyLine([](const TextLine& line) { return line.isProse && speaksOfDecoding(line.pieces); });
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const Pieces pieces = lines[at].pieces;
    if (lines[at].isProse || pieces.empty()) continue;
    const auto isApart = [&](std::size_t other) {
      return other >= lines.size() || lines[other].isProse || lines[other].pieces.empty() ||
             (isEquation(lines[other].pieces) && !isRuleLine(lines[other]));
    };
    const bool isHeading = hasCapitals && pieces.front().hasCapital && isEnglishWord(pieces.front()) &&
                           !pieces.front().english.starts_with('x') &&
                           std::none_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.joins(); });
    const bool isCode = decodes && isApart(at - 1) && isApart(at + 1) &&
                        std::all_of(pieces.begin(), pieces.end(), [](const Piece& piece) { return piece.hasDigit(); });
    const bool isAskedAlone = hasProse && isApart(at - 1) && !pieces.front().joins() && pieces.back().english == "?" &&
                              pieces.back().is(Piece::Kind::punctuation) && !isEquation(pieces);
    lines[at].isProse = isHeading || isCode || isAskedAlone || (hasProse && givenLetterIn(pieces) != nullptr);
  }
}

void markOptions(std::vector<TextLine>& lines) {
  const TextLine* before = nullptr;
  for (TextLine& line : lines) {
    if (line.pieces.empty()) continue;
    const bool mayBeOption = before != nullptr && before->isProse && (before->isOption || endsQuestion(before->pieces));
    if (mayBeOption && isRowOfOptions(line.pieces)) {
      line.pieces = {{Piece::Kind::other, {}, {}, line.pieces.front().first, line.pieces.back().end}};
      line.isProse = true;
    } else if (mayBeOption && hasOptionLabel(line.source) && line.figurePieces == 0) {
      line.isOption = line.isProse = true;
    }
    before = &line;
  }
}

bool goesOn(const TextLine& line, const TextLine& next) {
  if (!line.isProse || next.isOption || line.figurePieces > 0 || next.pieces.empty() || next.figurePieces > 0)
    return false;
  const std::string_view text = trimmed(line.source);
  if (text.ends_with('.') || text.ends_with('#') || line.source.find('#') != std::string::npos ||
      line.pieces.back().isAmong("? ! :"))
    return false;
  const Piece& last = line.pieces.back();
  const bool dangles = (last.hasLowerCase && last.isAmong(danglingWords)) || last.is(Piece::Kind::relation);
  if (!next.isProse)
    return dangles && (trimmed(next.source).ends_with('.') || next.pieces.back().english == "?" ||
                       (!isEquation(next.pieces) && last.english == "of"));
  // A line in lower case goes on with a sentence, but not with a list of short statements.
  const bool startsSmall = isEnglishWord(next.pieces.front()) && !next.pieces.front().hasCapital;
  constexpr std::size_t shortestWrapped = 40;
  const bool isFollowedUp = next.pieces.front().isAmong("and then what where");
  return dangles || last.english == "," || last.english == "is" ||
         (startsSmall && (text.size() >= shortestWrapped || isFollowedUp) && !next.pieces.front().isAmong("find"));
}

/// "Puzzle #3" has a number, not a comment.
std::string withoutNumberSign(std::string_view line) {
  std::string text(line);
  const std::size_t sign = text.find('#');
  if (sign != std::string::npos && sign > 1 && text.find('=') > sign && text.find('=') != std::string::npos &&
      text[sign + 1] >= '0' && text[sign + 1] <= '9')
    text[sign] = ' ';
  return text;
}

std::vector<TextLine> textLinesOf(std::string_view text) {
  std::vector<TextLine> lines;
  for (const std::string_view source : split(text, "\n")) {
    TextLine& line = lines.emplace_back(TextLine{withoutNumberSign(source), static_cast<int>(lines.size()) + 1});
    line.cut();
    line.isProse = isProse(line.pieces) && !isDivisionLine(line.source);
    if (line.isProse) line.figurePieces = rowBeforeAside(line.pieces);
  }
  markShortSentences(lines);
  markOptions(lines);
  constexpr std::size_t longestParagraph = 4000;
  std::vector<TextLine> joined;
  for (TextLine& line : lines) {
    const bool underlines = !joined.empty() && joined.back().isProse && joined.back().figurePieces == 0 &&
                            joined.back().number + 1 == line.number && joined.size() == 1 && isRuleLine(line) &&
                            line.source.find('_') == std::string::npos;
    if (!joined.empty() && joined.back().source.size() < longestParagraph && goesOn(joined.back(), line)) {
      joined.back().source.append(" ").append(trimmed(line.source));
      joined.back().cut();
    } else if (!underlines) {
      joined.push_back(std::move(line));
    }
  }
  return joined;
}

/// Whether a formula in a sentence is surely a figure, rather than a remark about one.
bool isMainFigure(Pieces formula) {
  const auto hasUnknowns = [](const Piece& piece) {
    return piece.hasBlank() || (piece.hasLetter() && !piece.isSingle() && !piece.mayBeMultiple());
  };
  const bool isSpaced = std::adjacent_find(formula.begin(), formula.end(), [](auto& left, auto& right) {
                          return left.isSingle() && right.isSingle();
                        }) != formula.end();
  return isEquation(formula) && !asksForResult(formula) &&
         (hasPiece(formula, Piece::Kind::sign) || hasPiece(formula, Piece::Kind::other)) &&
         (isSpaced || std::any_of(formula.begin(), formula.end(), hasUnknowns));
}

class Sieve {
 public:
  Sieve(std::string_view text, bool mayHoldFigures) : lines_(textLinesOf(text)), mayHoldFigures_(mayHoldFigures) {
    for (TextLine& line : lines_) {
      line.isProse = line.isProse || (!mayHoldFigures && !line.pieces.empty());
      if (!mayHoldFigures) line.figurePieces = 0;
      const Pieces pieces = line.pieces;
      if (!line.isProse || line.figurePieces > 0) noteFigure(line.isProse ? pieces.first(line.figurePieces) : pieces);
      if (!line.isProse) continue;
      for (const Stretch stretch : stretchesOf(pieces)) {
        if (isMainFigure(stretch.in(pieces))) noteFigure(stretch.in(pieces));
      }
    }
  }

  Sifted sift() && {
    int number = 1;
    for (const TextLine& line : lines_) {
      sifted_.figures.append(static_cast<std::size_t>(line.number - std::exchange(number, line.number)), '\n');
      points_ = codePointsOf(line.source);
      if (!line.isProse) {
        takeFigureLine(line, line.source);
        continue;
      }
      if (line.figurePieces > 0) takeFigureLine(line, slice(0, line.pieces[line.figurePieces].first));
      takeSentences(line, withFiguresTaken(line));
    }
    sifted_.isLowerCase = !hasCapitals_;
    return std::move(sifted_);
  }

 private:
  std::string slice(int first, int end) const {
    return toUtf8(
        std::u32string_view(points_).substr(static_cast<std::size_t>(first), static_cast<std::size_t>(end - first)));
  }

  void noteFigure(Pieces figure) {
    for (const Piece& piece : figure) {
      for (const std::string& cell : piece.cells) cells_.insert(folded(cell, Folding::usual));
      hasCapitals_ = hasCapitals_ || (piece.hasCapital && !piece.hasLowerCase);
    }
    hasMainFigure_ = hasMainFigure_ || isEquation(figure) || hasPiece(figure, Piece::Kind::sign);
  }

  bool bringsLetters(Pieces formula) const {
    const auto isNew = [&](const std::string& cell) {
      return (cell.front() < '0' || cell.front() > '9') && !cells_.contains(folded(cell, Folding::usual));
    };
    return std::any_of(formula.begin(), formula.end(), [&](const Piece& piece) {
      return piece.hasLetter() && piece.hasCapital == hasCapitals_ && std::ranges::any_of(piece.cells, isNew);
    });
  }

  /// An equation of single letters is a condition, unless it is needed as a figure or is listed with the figures.
  bool isFigure(Pieces line, Stretch stretch, bool isList) const {
    const Pieces formula = stretch.in(line);
    if (!mayHoldFigures_ || isMainFigure(formula)) return mayHoldFigures_;
    if (!isEquation(formula) || givenLetterIn(formula) != nullptr || statesBase(formula)) return false;
    const bool hasSign = hasPiece(formula, Piece::Kind::sign);
    if (!hasSign && std::any_of(formula.begin(), formula.end(), isEnglishWord)) return false;
    const bool isListed = (stretch.first == 0 || line[stretch.first - 1].english == ";") &&
                          (stretch.end == line.size() || line[stretch.end].english == ";");
    // "A + B = ?" is a question where it ends a line, and an equation with a blank where a list goes on after it.
    if (asksForResult(formula))
      return formula.back().hasBlank() && (!hasMainFigure_ || (isListed && stretch.end < line.size()));
    return isList || isListed || !hasMainFigure_ || (hasSign && bringsLetters(formula));
  }

  void takeFigureLine(const TextLine& line, const std::string& source) {
    sifted_.figures += source;
    if (line.pieces.empty()) return;
    sifted_.hasFigures = true;
    std::vector<Excerpt>& excerpts = sifted_.excerpts;
    if (excerpts.empty() || excerpts.back().isSentence()) {
      excerpts.push_back({source, {line.number, 1}});
    } else {
      excerpts.back().text.append("\n").append(source);
    }
  }

  std::vector<Piece> withFiguresTaken(const TextLine& line) {
    Pieces pieces = Pieces(line.pieces).subspan(line.figurePieces);
    if (pieces.size() > 1 && pieces[0].isAmong("- * +") && !pieces[1].isAttached)
      pieces = pieces.subspan(1);  // A bullet.
    const std::vector<Stretch> stretches = stretchesOf(pieces);
    const bool isList = std::ranges::all_of(stretches, [&](Stretch stretch) {
      return isEquation(stretch.in(pieces)) || (stretch.first > 0 && pieces[stretch.first].english == "and");
    });
    std::vector<Piece> left;
    std::size_t next = 0;
    int column = 0;
    for (const Stretch stretch : stretches) {
      if (line.figurePieces > 0 || !isFigure(pieces, stretch, isList && !hasWordAmong(pieces, ". : ?"))) continue;
      const Pieces formula = stretch.in(pieces);
      const auto remainder = std::find_if(formula.begin(), formula.end(), [](const Piece& piece) {
        return piece.english == "remainder" && piece.joins();
      });
      const int first = formula.front().first;
      const int end = formula.back().end;
      const std::string text = remainder == formula.end()
                                   ? slice(first, end)
                                   : slice(first, remainder[-1].end) + " remainder " + slice(remainder[1].first, end);
      if (column > 0) sifted_.figures += ';';
      sifted_.figures.append(static_cast<std::size_t>(std::max(first - column, 0)), ' ').append(text);
      sifted_.hasFigures = true;
      column = end + 1;
      left.insert(left.end(), pieces.begin() + static_cast<std::ptrdiff_t>(next), formula.begin());
      left.push_back({Piece::Kind::figure, "", {std::string(trimmed(text))}, first, end});
      next = stretch.end;
    }
    left.insert(left.end(), pieces.begin() + static_cast<std::ptrdiff_t>(next), pieces.end());
    return left;
  }

  /// The H. of "H. E. Dudeney" is no letter of the puzzle, and ends no sentence.
  static void joinInitials(std::vector<Piece>& pieces) {
    for (std::size_t at = pieces.size(); at-- > 2;) {
      Piece& initial = pieces[at - 2];
      const bool followsName = at == 2 || pieces[at - 3].isAmong("by from . (") ||
                               (pieces[at - 3].hasCapital && pieces[at - 3].hasLowerCase && at > 3);
      if (!initial.isSingle() || !initial.hasCapital || pieces[at - 1].english != "." || !followsName ||
          !pieces[at].hasCapital || !pieces[at].hasLowerCase)
        continue;
      initial.hasLowerCase = true;
      initial.cells.emplace_back(".");
      pieces.erase(pieces.begin() + static_cast<std::ptrdiff_t>(at - 1));
    }
  }

  void takeSentences(const TextLine& line, std::vector<Piece> pieces) {
    joinInitials(pieces);
    int column = line.figurePieces > 0 ? pieces.front().first : 0;
    auto start = pieces.begin();
    for (std::size_t at = 0; at < pieces.size(); ++at) {
      const bool isLast = at + 1 == pieces.size();
      const bool endsHeading = !isLast && pieces[at].english == ":" && pieces[at + 1].is(Piece::Kind::figure);
      const bool isListItem = pieces[at].english == ";" && pieces[at].is(Piece::Kind::punctuation);
      if (!isLast && !endsHeading && !isListItem && !endsSentence(pieces, at)) continue;
      const int end = isLast ? static_cast<int>(points_.size()) : pieces[at].end;
      const auto after = pieces.begin() + static_cast<std::ptrdiff_t>(at + 1);
      const std::string text = slice(column, isListItem || endsHeading ? pieces[at].first : end);
      sifted_.excerpts.push_back(
          {std::string(trimmed(text)), {line.number, start->first + 1}, {start, after}, line.isOption});
      start = after;
      column = end;
    }
  }

  std::vector<TextLine> lines_;
  bool mayHoldFigures_;

  std::set<std::string> cells_;  ///< Of the figures that are sure.
  bool hasMainFigure_ = false;
  bool hasCapitals_ = false;
  std::u32string points_;  ///< Of the present line.
  Sifted sifted_;
};

}  // namespace

Sifted sift(std::string_view text) { return Sieve(text, true).sift(); }

std::vector<Excerpt> sentencesOf(std::string_view text) { return Sieve(text, false).sift().excerpts; }

}  // namespace alphametic
