// Divisions on one line: with a remainder, and in the forms of Codebusters and the American Cryptogram Association.

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/reading/division_pieces.hpp"

namespace alphametic {
namespace {

/// In bytes, from the start of a line.
std::size_t offsetOfColumn(std::string_view line, int column) {
  std::size_t offset = 0;
  for (; offset < line.size(); ++offset) {
    if ((line[offset] & 0xC0) != 0x80 && --column == 0) break;
  }
  return offset;
}

/// Whether there are stars, and each could be a times sign.
bool starsMayMultiply(const WrittenDivision& division) {
  std::vector<WrittenNumber> numbers = division.rows;
  numbers.insert(numbers.end(),
                 {division.dividend, division.divisor, division.result.quotient, division.result.remainder});
  bool hasStar = false;
  for (const WrittenNumber& number : numbers) {
    const std::string text = number.text();
    if (text.starts_with('*') || text.ends_with('*') || text.find("**") != std::string::npos) return false;
    hasStar = hasStar || text.find('*') != std::string::npos;
  }
  return hasStar;
}

class DivisionScanner {
 public:
  explicit DivisionScanner(std::string_view text) : lines_(split(text, "\n")) {
    for (std::size_t line = 0; line < lines_.size(); ++line) {
      std::ranges::move(divisionPiecesOf(lines_[line], static_cast<int>(line) + 1), std::back_inserter(pieces_));
      pieces_.push_back({'\n'});
    }
    shape_ = shapeOf(pieces_);
  }

  std::optional<WrittenDivision> find() const {
    for (std::size_t start = 0; start < shape_.size(); ++start) {
      const bool isInside = start > 0 && isAt(start - 1, "+-/^=(");
      if (isInside || !isAt(start, "w") || !isAt(start + 1, "/:") || shape_.compare(start + 2, 3, "w=w") != 0) continue;
      if (auto division = divisionAt(start)) return division;
    }
    return std::nullopt;
  }

 private:
  bool isAt(std::size_t at, std::string_view signs) const {
    return at < shape_.size() && signs.find(shape_[at]) != std::string_view::npos;
  }

  const char* addressOf(int line, int column) const {
    const std::string_view source = lines_[static_cast<std::size_t>(line) - 1];
    return source.data() + offsetOfColumn(source, column);
  }

  /// Takes each "- ROW = ROW", and returns whether any of them was set apart as a statement.
  bool takeRows(std::size_t& end, std::vector<WrittenNumber>& rows) const {
    bool isSetApart = false;
    while (rows.size() % 2 == 0) {
      const std::size_t minus = shape_.find_first_not_of(";,\n", end);
      if (!isAt(minus, "-") || !isAt(minus + 1, "w")) break;
      isSetApart = isSetApart || minus > end;
      rows.push_back(joinedNumber(pieces_[minus + 1].runs));
      end = minus + 2;
      if (!isAt(end, "=") || !isAt(end + 1, "w")) break;
      rows.push_back(joinedNumber(pieces_[end + 1].runs));
      end += 2;
    }
    return isSetApart;
  }

  std::optional<WrittenDivision> divisionAt(std::size_t start) const {
    using Claim = WrittenDivision::Claim;
    std::size_t end = start + 4;
    const auto result = takeResult(pieces_, end);
    if (!result || result->quotient.empty()) return std::nullopt;
    WrittenDivision division{Claim::certain, joinedNumber(pieces_[start].runs), joinedNumber(pieces_[start + 2].runs),
                             *result};
    const bool isSetApart = takeRows(end, division.rows);
    if (division.dividend.empty() || division.divisor.empty() ||
        std::ranges::any_of(division.rows, &WrittenNumber::empty) || isAt(end, "+-/^=([") ||
        (result->remainder.empty() && division.rows.size() < 2) || starsMayMultiply(division))
      return std::nullopt;
    if (result->remainder.empty())
      division.claim = isSetApart || division.rows.size() > 2 ? Claim::likely : Claim::tentative;
    if (result->isDoubtful) division.claim = Claim::tentative;
    const DivisionPiece& last = pieces_[end - 1];
    division.source = {addressOf(pieces_[start].place.line, pieces_[start].place.column),
                       addressOf(last.place.line, last.endColumn + 1)};
    return division;
  }

  std::vector<std::string_view> lines_;
  DivisionPieces pieces_;
  std::string shape_;
};

}  // namespace

std::optional<WrittenDivision> findDivisionOnOneLine(std::string_view text) { return DivisionScanner(text).find(); }

}  // namespace alphametic
