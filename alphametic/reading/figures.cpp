#include "alphametic/reading/figures.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/conventions/choice.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/layout.hpp"
#include "alphametic/reading/parser.hpp"
#include "alphametic/reading/shapes.hpp"
#include "alphametic/reading/tex.hpp"
#include "alphametic/reading/wrapping.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

/// For each written row, the place of the multiplier's digit that it belongs to; units are 0.
using Shifts = std::vector<std::size_t>;

constexpr Cell writtenZero{Cell::Kind::digit, 0};
constexpr std::size_t mostWays = 32;

/// Whether the digits without a row can all be 0: different letters cannot, and a letter cannot be both.
bool canBeLeftOut(const Word& multiplier, const Shifts& shifts) {
  std::optional<Cell> zeroLetter;
  for (std::size_t place = 0; place < multiplier.size(); ++place) {
    const Cell cell = multiplier[multiplier.size() - 1 - place];
    if (std::ranges::find(shifts, place) != shifts.end() || cell.kind == Cell::Kind::blank) continue;
    if (cell.isDigit() ? cell != writtenZero : zeroLetter.value_or(cell) != cell) return false;
    if (!cell.isDigit()) zeroLetter = cell;
  }
  return true;
}

std::vector<Shifts> possibleShifts(const Word& multiplier, std::size_t rowCount) {
  std::vector<Shifts> ways;
  std::vector<char> hasRow(multiplier.size() - 1, 0);  // The leading digit always has one.
  std::fill_n(hasRow.begin(), rowCount - 1, 1);
  int triesLeft = 5000;
  do {
    Shifts shifts;
    for (std::size_t place = 0; place < hasRow.size(); ++place) {
      if (hasRow[place] != 0) shifts.push_back(place);
    }
    shifts.push_back(hasRow.size());
    if (canBeLeftOut(multiplier, shifts)) ways.push_back(std::move(shifts));
  } while (ways.size() < mostWays && --triesLeft > 0 && std::prev_permutation(hasRow.begin(), hasRow.end()));
  return ways;
}

/// The shifts that the rows' right edges show, if the factors and the result are lined up as on paper.
std::optional<Shifts> indentedShifts(const Statement& statement) {
  const Token& result = statement.tokens.back();
  if (statement.tokens[0].endColumn != result.endColumn || statement.tokens[2].endColumn != result.endColumn)
    return std::nullopt;
  const int pitch = result.cells.size() < 2
                        ? 1
                        : (result.endColumn - result.place.column) / static_cast<int>(result.cells.size() - 1);
  Shifts shifts;
  for (const Token& row : statement.partialRows) {
    const int gap = result.endColumn - row.endColumn;
    if (pitch < 1 || gap < 0 || gap % pitch != 0) return std::nullopt;
    shifts.push_back(static_cast<std::size_t>(gap / pitch));
  }
  return shifts;
}

std::optional<Tokens> placeRows(const Tokens& written, const Shifts& shifts, bool padded) {
  Token leftOut = Token::make(Token::Kind::word, 0, written.front().place);
  leftOut.cells = {writtenZero};
  Tokens rows(shifts.back() + 1, leftOut);
  for (std::size_t at = 0; at < written.size(); ++at) {
    Word& cells = (rows[shifts[at]] = written[at]).cells;
    for (std::size_t padding = padded ? shifts[at] : 0; padding > 0; --padding) {
      if (cells.size() < 2 || cells.back() != writtenZero) return std::nullopt;
      cells.pop_back();
    }
  }
  return rows;
}

/// Every way to give each digit of a long multiplication's multiplier its row: rows that were left out become 0, and
/// zeros that only pad a shifted row go. Indentation settles it where it has survived. Never empty.
std::vector<Tokens> waysToReadRows(const Statement& statement) {
  const Word& multiplier = statement.tokens[2].cells;
  const Tokens& written = statement.partialRows;
  if (written.size() > multiplier.size() || multiplier.size() > limits::wordLength)
    return {written};  // The parser says so.
  const std::vector<Shifts> possible = possibleShifts(multiplier, written.size());
  const auto shown = indentedShifts(statement);
  const bool settled = shown && std::ranges::find(possible, *shown) != possible.end();
  std::vector<Tokens> ways;
  for (const Shifts& shifts : settled ? std::vector<Shifts>{*shown} : possible) {
    for (const bool padded : {false, true}) {
      if (auto rows = placeRows(written, shifts, padded); rows && !(settled && padded))
        ways.push_back(std::move(*rows));
    }
  }
  if (ways.empty()) ways.push_back(written);
  return ways;
}

/// Where a long multiplication can be read in several ways, the one that has a solution is meant.
Puzzle chooseReading(std::vector<Puzzle> readings, Place place) {
  if (readings.size() == 1) return std::move(readings.front());
  std::vector<Puzzle> possible = readings;
  std::erase_if(possible, [&](const Puzzle& each) { return !mayHaveSolution(each, 20'000'000 / readings.size()); });
  if (possible.size() <= 1) return std::move(possible.empty() ? readings.front() : possible.front());
  std::vector<std::string> spellings(std::min<std::size_t>(possible.size(), 4));
  for (std::size_t at = 0; at < spellings.size(); ++at) spellings[at] = spell(possible[at]);
  throw InputError(fmt::format("this is ambiguous: the rows do not show which digit of the multiplier each belongs to. "
                               "Write a 0 for each row that is left out, as in {}",
                               fmt::join(spellings, " or ")),
                   place);
}

Puzzle readLayout(Layout layout, const Lexer& lexer, const Setting& setting) {
  for (Statement& statement : layout.statements) {
    if (statement.partialRows.empty()) continue;
    const std::vector<Tokens> ways = waysToReadRows(statement);
    const Place place = statement.partialRows.front().place;
    statement.partialRows = ways.front();
    if (ways.size() == 1) continue;
    std::vector<Puzzle> readings;
    for (const Tokens& rows : ways) {
      statement.partialRows = rows;
      readings.push_back(parse(layout.statements, lexer, setting));
    }
    return chooseReading(std::move(readings), place);
  }
  return parse(std::move(layout.statements), lexer, setting);
}

Puzzle readWithShapesAs(Lexer::Shapes shapes, std::string_view text, const Setting& setting) {
  Lexer lexer(shapes);
  Layout layout = untangle(lexer.read(text), lexer);
  std::string title = std::move(layout.title);
  Puzzle puzzle = readLayout(std::move(layout), lexer, setting);
  puzzle.title = std::move(title);
  return puzzle;
}

}  // namespace

Puzzle readLiterally(std::string_view text, const Setting& setting) {
  if (!hasShape(text)) return readWithShapesAs(Lexer::Shapes::letters, text, setting);
  try {  // An emoji above a puzzle that has none is a title, not a row.
    return readWithShapesAs(Lexer::Shapes::ornaments, text, setting);
  } catch (const InputError&) {
    return readWithShapesAs(Lexer::Shapes::letters, text, setting);
  }
}

Figures readFigures(std::string_view text, const Setting& setting) {
  const bool mayBeTex = text.find('\\') != std::string_view::npos || text.find('$') != std::string_view::npos;
  return mayBeTex ? conventions::bestReading(withoutTex(text), setting) : conventions::bestReading(text, setting);
}

}  // namespace alphametic
