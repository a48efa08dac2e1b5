// Divisions that are written out as on paper.

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "alphametic/base/text.hpp"
#include "alphametic/reading/division_pieces.hpp"

namespace alphametic {
namespace {

/// Without the combining strokes that draw a rule over or under characters.
std::string withoutStrokes(std::string_view line) {
  std::string plain;
  while (!line.empty()) {
    const bool isStroke = line.starts_with("\u0305") || line.starts_with("\u0332");
    if (!isStroke) plain += line.front();
    line.remove_prefix(isStroke ? 2 : 1);
  }
  return plain;
}

bool holdsOnly(const WrittenNumber& number, std::string_view signs) {
  return number.text().find_first_not_of(signs) == std::string::npos;
}
bool holdsSign(const WrittenNumber& number, char sign) { return number.text().find(sign) != std::string::npos; }

/// Such as "Puzzle": small letters beside capitals.
bool isHeading(const WrittenNumber& number) {
  const auto isSmall = [](const WrittenCell& cell) { return cell.wasLowerCase && cell.text != "X"; };
  return number.size() > 2 && !number.cells.front().wasLowerCase && std::ranges::count_if(number.cells, isSmall) > 1 &&
         !holdsOnly({{number.cells.front()}}, "0123456789?*_.");
}

/// Reads a division from the line that holds its bracket.
class DivisionStack {
 public:
  DivisionStack(const std::vector<std::string_view>& lines, std::size_t head)
      : lines_(lines), head_(head), first_(head), last_(head) {}

  std::optional<WrittenDivision> read() && {
    if (!readHead()) return std::nullopt;
    usesUnderscores_ = holdsSign(division_.dividend, '_') || holdsSign(division_.divisor, '_');
    readAbove();
    readBelow();
    const bool hasQuotient = !division_.result.quotient.empty();
    if (!hasQuotient && division_.rows.size() == 1 && bracket_ != '/' && bracket_ != ':') {
      division_.result.quotient = std::move(division_.rows.front());
      division_.rows.clear();
    }
    if (division_.rows.empty() && (division_.result.quotient.empty() || isEquation_)) return std::nullopt;
    if (!hasQuotient && division_.rows.size() == 1) return std::nullopt;
    judgeClaim(hasQuotient);
    if (stray_ && division_.claim != WrittenDivision::Claim::certain) return std::nullopt;
    if (stray_) {
      throw InputError(fmt::format("row {} of the division is not one number", division_.rows.size() + 1), *stray_);
    }
    if (!readDots()) return std::nullopt;
    division_.isStacked = true;
    division_.source = {lines_[first_].data(), lines_[last_].data() + lines_[last_].size()};
    return std::move(division_);
  }

 private:
  DivisionPieces piecesAt(std::size_t line, int from = 0, int to = INT_MAX) const {
    return divisionPiecesOf(withoutStrokes(lines_[line]), static_cast<int>(line) + 1, {true, from, to});
  }

  bool readHead() {
    const DivisionPieces pieces = piecesAt(head_);
    const std::string shape = shapeOf(pieces);
    if (shape.size() < 3 || shape[0] != 'w' || shape[2] != 'w' ||
        std::string_view(")]|/:").find(shape[1]) == std::string_view::npos)
      return false;
    bracket_ = shape[1];
    division_.divisor = joinedNumber(pieces[0].runs);
    division_.dividend = joinedNumber(pieces[2].runs);
    std::size_t end = 4;
    if (shape.size() > 3) {
      const auto result = takeResult(pieces, end);
      if (shape[3] == '(' && end + 1 == shape.size() && shape.back() == ')') ++end;
      if (!result || end != shape.size() || std::string_view("(\\=").find(shape[3]) == std::string_view::npos)
        return false;
      setResult(*result, pieces[4]);
      isEquation_ = shape[3] == '=' && (bracket_ == '/' || bracket_ == ':');
    }
    const bool dividendIsFirst =
        shape.size() == 3 && bracket_ != ')' && bracket_ != ']' && division_.divisor.size() > division_.dividend.size();
    if (dividendIsFirst && bracket_ == '|') gallows_ = pieces[1].across;
    if (isEquation_ || dividendIsFirst) std::swap(division_.dividend, division_.divisor);
    mayBeLabel_ = shape == "w)w" && pieces[0].runs.size() == 1 && pieces[0].endColumn + 1 == pieces[1].place.column &&
                  pieces[1].endColumn + 1 < pieces[2].place.column;
    return !division_.divisor.empty() && !division_.dividend.empty() && !isHeading(division_.divisor) &&
           !isHeading(division_.dividend);
  }

  /// Among spaced capitals, an R is one of them.
  static WrittenResult meant(const WrittenResult& result, const DivisionPiece& piece) {
    const WrittenNumber whole = joinedNumber(piece.runs);
    const auto isSmall = [](const WrittenCell& cell) { return cell.wasLowerCase && cell.text != "X"; };
    return result.isDoubtful && std::ranges::count_if(whole.cells, isSmall) != 1 ? WrittenResult{whole} : result;
  }

  void setResult(const WrittenResult& result, const DivisionPiece& piece) { division_.result = meant(result, piece); }

  bool isRule(const DivisionPieces& pieces, bool mayBeBlanks) const {
    bool hasStroke = false;
    for (const DivisionPiece& piece : pieces) {
      if (std::string_view("w-=~+|,/)").find(piece.sign) == std::string_view::npos) return false;
      hasStroke = hasStroke || piece.sign == '-' || piece.sign == '=' || piece.sign == '~';
      for (const WrittenNumber& run : piece.runs) {
        const bool isCorner = &piece == &pieces.front() && run.text() == "." && piece.runs.size() == 1;
        const bool isLine =
            holdsOnly(run, "_") &&
            (!mayBeBlanks || run.size() > std::max(division_.dividend.size(), division_.divisor.size() + 1));
        if (!isCorner && !isLine) return false;
        hasStroke = hasStroke || isLine;
      }
    }
    return hasStroke;
  }

  std::optional<WrittenResult> resultOn(const DivisionPieces& pieces) const {
    std::size_t end = 0;
    const auto result = takeResult(pieces, end);
    if (!result || end != pieces.size()) return std::nullopt;
    return meant(*result, pieces.front());
  }

  void readAbove() {
    std::size_t line = head_;
    const auto stepUp = [&] {
      DivisionPieces pieces;
      while (pieces.empty() && line > 0) pieces = piecesAt(--line);
      return pieces;
    };
    DivisionPieces pieces = stepUp();
    const bool isTop = line == 0 || piecesAt(line - 1).empty();
    if (isRule(pieces, usesUnderscores_ && isTop)) {
      hasOverline_ = true;
      first_ = line;
      pieces = stepUp();
    }
    auto result = resultOn(pieces);
    if (!result || !division_.result.quotient.empty() || gallows_ || isHeading(result->quotient)) return;
    if (!usesUnderscores_ && !holdsOnly(result->quotient, "_0123456789"))
      std::erase_if(result->quotient.cells, [](const WrittenCell& cell) { return cell.text == "_"; });
    division_.result = std::move(*result);
    first_ = line;
  }

  /// In France and Russia the quotient stands below the divisor, to the right of the rows.
  void readBesideRows(std::size_t line, int bar) {
    DivisionPieces pieces = piecesAt(line, bar);
    if (!pieces.empty() && pieces.front().sign == '|') pieces.erase(pieces.begin());
    if (pieces.empty() || isRule(pieces, false)) return;
    const auto result = resultOn(pieces);
    if (result && division_.result.quotient.empty()) {
      division_.result = *result;
    } else {
      stray_ = pieces.front().place;
    }
  }

  void readBelow() {
    for (std::size_t line = head_ + 1; line < lines_.size() && !stray_; ++line) {
      if (trimmed(lines_[line]).starts_with("```")) return;
      DivisionPieces pieces = piecesAt(line, 0, gallows_.value_or(INT_MAX));
      const bool isDrawn = isRule(pieces, usesUnderscores_);
      if (!isDrawn && shapeOf(piecesAt(line)).find("w=") != std::string::npos) return;  // A given, or another figure.
      if (gallows_) readBesideRows(line, *gallows_);
      if (!pieces.empty() || gallows_) last_ = line;
      ruleCount_ += isDrawn ? 1 : 0;
      std::erase_if(pieces, [](const DivisionPiece& piece) {
        return std::string_view("-|()=").find(piece.sign) != std::string_view::npos;
      });
      if (!isDrawn && !pieces.empty()) addRow(pieces);
    }
  }

  void addRow(const DivisionPieces& pieces) {
    const auto row = pieces.size() == 1 ? resultOn(pieces) : std::nullopt;
    if (!row || !(division_.result.remainder.empty() || row->remainder.empty())) {
      stray_ = pieces.front().place;
      return;
    }
    if (!row->quotient.empty()) division_.rows.push_back(row->quotient);
    if (!row->remainder.empty()) division_.result.remainder = row->remainder;
  }

  /// A bar may be a table's border, a stroke a sign, and "7) " the number of an exercise.
  void judgeClaim(bool hadQuotient) {
    const std::size_t rows = division_.rows.size();
    const bool isBracket =
        bracket_ == ']' || (bracket_ == ')' && (!mayBeLabel_ || hadQuotient || (rows == 0 && !stray_)));
    const bool needsQuotient = mayBeLabel_ || bracket_ == ':';
    const bool isWorked = (hadQuotient && rows >= 2) || (!needsQuotient && (rows >= 3 || ruleCount_ >= 2));
    const bool isCertain = isBracket || isWorked || (hasOverline_ && hadQuotient && !stray_);
    division_.claim = isCertain ? WrittenDivision::Claim::certain : WrittenDivision::Claim::tentative;
    // Question 7, a subtraction, may well have a solution as a division by 7.
    if (mayBeLabel_ && !isCertain && rows == 2) stray_ = division_.rows.front().place;
  }

  /// Dots are blanks, unless they look like a closing full stop or like decimal points.
  bool readDots() {
    const auto dotsIn = [](const WrittenNumber& number) {
      return std::ranges::count(number.cells, ".", &WrittenCell::text);
    };
    const auto isDotted = [&](const WrittenNumber& row) { return dotsIn(row) > 0; };
    std::vector<WrittenNumber>& rows = division_.rows;
    const std::array heads{division_.dividend, division_.divisor, division_.result.quotient};
    const auto dottedRows = std::ranges::count_if(rows, isDotted);
    if (std::ranges::none_of(heads, isDotted)) {
      if (dottedRows == 1 && dotsIn(rows.back()) == 1 && rows.back().size() > 1 && rows.back().cells.back().text == ".")
        rows.back().cells.pop_back();
      return true;
    }
    const auto mayBeDecimal = [&](const WrittenNumber& number) {
      return dotsIn(number) == 0 || (dotsIn(number) == 1 && number.cells.back().text != ".");
    };
    if (dottedRows > 0 || !std::ranges::all_of(heads, mayBeDecimal)) return true;
    if (division_.claim != WrittenDivision::Claim::certain) return false;
    throw InputError("a division with decimals cannot be read. If “.” is a blank, write ? instead",
                     std::ranges::find_if(heads, isDotted)->place);
  }

  const std::vector<std::string_view>& lines_;
  std::size_t head_;
  std::size_t first_;
  std::size_t last_;
  WrittenDivision division_;
  char bracket_ = 0;
  std::optional<int> gallows_;  ///< Where the bar stands, if the divisor is to the right of it.
  std::optional<Place> stray_;  ///< Of a line among the rows that is none.
  int ruleCount_ = 0;
  bool isEquation_ = false;
  bool mayBeLabel_ = false;
  bool hasOverline_ = false;
  bool usesUnderscores_ = false;
};

}  // namespace

std::optional<WrittenDivision> findStackedDivision(std::string_view text) {
  const std::vector<std::string_view> lines = split(text, "\n");
  for (std::size_t head = 0; head < lines.size(); ++head) {
    if (auto division = DivisionStack(lines, head).read()) return division;
  }
  return std::nullopt;
}

}  // namespace alphametic
