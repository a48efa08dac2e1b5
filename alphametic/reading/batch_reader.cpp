#include "alphametic/reading/batch_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/reading/sheet_row.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

constexpr std::size_t mostLinesInRow = 100;
/// The likeliest first. The later ones are also words that a puzzle may be made of.
constexpr std::array<std::string_view, 14> puzzleHeadings{
    "PUZZLE",    "PUZZLES",    "ALPHAMETIC", "ALPHAMETICS", "CRYPTARITHM", "CRYPTARITHMS", "EQUATION",
    "EQUATIONS", "PUZZLETEXT", "PROBLEM",    "EXPRESSION",  "TEXT",        "SUM",          "QUESTION"};
constexpr std::size_t sureHeadings = 10;
constexpr std::array<std::string_view, 9> conditionHeadings{
    "CONDITION", "CONDITIONS", "CONSTRAINT", "CONSTRAINTS", "GIVEN", "GIVENS", "RESTRICTIONS", "RULE", "RULES"};
constexpr std::string_view separators = ",\t;";
constexpr std::string_view decimalFigures = "0123456789";

bool hasSign(std::string_view text) { return text.find_first_of("=+") != std::string_view::npos; }
bool isNumeral(std::string_view text) {
  return !text.empty() && text.find_first_not_of(decimalFigures) == std::string_view::npos;
}

/// With the separator that gives the most cells.
std::pair<SheetCells, char> widestRowOf(std::string_view line) {
  std::pair<SheetCells, char> widest{{}, separators.front()};
  for (const char separator : separators) {
    SheetCells cells = rowCellsOf(line, separator).value_or(SheetCells{});
    if (cells.size() > widest.first.size()) widest = {std::move(cells), separator};
  }
  return widest;
}

/// The column headed "Base", "Number base" or the like. Throws InputError if a heading leaves that in doubt.
std::optional<std::size_t> baseColumnIn(const SheetCells& header) {
  constexpr std::array<std::string_view, 11> mayGoWithIt{"",        "BASE",    "DEFAULT", "N",     "NUM",   "NUMBER",
                                                         "NUMERAL", "NUMERIC", "PUZZLE",  "RADIX", "SYSTEM"};
  std::optional<std::size_t> found;
  for (std::size_t at = 0; at < header.size(); ++at) {
    std::vector<std::string> words;
    for (const std::string_view word : split(header[at], " _-()")) words.push_back(lettersAndDigitsOf(word));
    const auto namesBase = [](const std::string& word) {
      return word == "BASE" || word == "RADIX" || word == "NUMBERBASE";
    };
    if (std::ranges::none_of(words, namesBase)) continue;
    const auto fits = [&](const std::string& word) {
      return namesBase(word) || isNumeral(word) || std::ranges::count(mayGoWithIt, word) > 0;
    };
    if (found || !std::ranges::all_of(words, fits)) {
      throw InputError(
          fmt::format("it is not clear whether the column “{}” holds the base: head only that column “base”",
                      printable(header[at])));
    }
    found = at;
  }
  return found;
}

/// Spreadsheets write 10 as 10.0, 10,00 or 1E+01 too. Throws InputError.
std::string baseIn(std::string_view cell) {
  std::string number(cell);
  std::ranges::replace(number, ',', '.');
  double base = 0;
  const bool isNumber =
      std::from_chars(number.data(), number.data() + number.size(), base).ptr == number.data() + number.size();
  if (!isNumber || base != std::floor(base) || base < limits::lowestBase || base > limits::highestBase)
    throw InputError(fmt::format("the base must be a number from 2 to 36, not “{}”", shortened(printable(cell), 40)));
  return std::to_string(static_cast<int>(base));
}

std::vector<std::size_t> columnsHeaded(const SheetCells& header, std::span<const std::string_view> headings) {
  std::vector<std::size_t> columns;
  for (const std::string_view heading : headings) {
    for (std::size_t at = 0; at < header.size(); ++at) {
      if (lettersAndDigitsOf(header[at]) == heading) columns.push_back(at);
    }
  }
  return columns;
}

bool holdsEquation(const std::string& cell) { return cell.find('=') != std::string::npos; }

/// A header such as "id,puzzle,by" also reads as words that add up.
bool isSolvableLine(std::string_view line) {
  try {
    return mayHaveSolution(readPuzzle(line), 2'000'000);
  } catch (const InputError&) {
    return false;
  }
}

/// A few words such as "Week 3 puzzles", none of which a puzzle would have.
bool looksLikeTitle(std::string_view line) {
  constexpr std::size_t mostWords = 8;
  std::vector<std::string_view> words = split(line, " ,;\t\":");
  std::erase(words, std::string_view{});
  const auto isPlain = [](std::string_view word) {
    const std::vector<Glyph> glyphs = glyphsOf(word);
    const auto count = [&](Glyph::Kind kind) { return std::ranges::count(glyphs, kind, &Glyph::kind); };
    return count(Glyph::Kind::letter) == 0
               ? word.find_first_not_of("0123456789-/.()") == std::string_view::npos
               : count(Glyph::Kind::digit) == 0 && std::ranges::any_of(glyphs, &Glyph::wasLowerCase);
  };
  return !words.empty() && words.size() <= mostWords && std::ranges::all_of(words, isPlain) &&
         (line.front() < 'a' || line.front() > 'z') && !isSolvableLine(line);
}

/// The first cell with an equation that has something to find, as a column of solutions has not.
std::optional<std::size_t> columnWithPuzzle(const SheetCells& row) {
  const auto found = std::ranges::find_if(row, [](const std::string& cell) {
    return holdsEquation(cell) && cell.find_first_not_of("0123456789+-*/= ") != std::string::npos;
  });
  return found == row.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - row.begin()));
}

}  // namespace

std::optional<LineReader::Line> BatchReader::next() {
  std::optional<LineReader::Line> line = ahead_.empty() ? reader_.next() : std::move(ahead_.front());
  if (!ahead_.empty()) ahead_.pop_front();
  if (!line || !line->fault.empty()) return line;
  try {
    if (isAtTop_ && takeTop(line->text)) return LineReader::Line{};
    if (columns_) return LineReader::Line{puzzleIn(line->text, *columns_)};
    if (line->text.find_first_of(separators) != std::string::npos) line->text = puzzleWithoutHeader(line->text);
    return line;
  } catch (const InputError& error) {
    return LineReader::Line{{}, error.cause()};
  }
}

bool BatchReader::takeTop(const std::string& line) {
  const bool headsNumbers = line.starts_with('#') && line.find_first_of(separators) == 1;
  if ((line.size() == 5 && line.starts_with("sep=")) || (!headsNumbers && saysNothing(line))) return true;
  if (!hasSign(line)) {
    if (isHeaderAhead()) return true;
    columns_ = columnsUnder(line);
    if (!columns_ && (headsNumbers || (hasBuffered() && looksLikeTitle(line)))) return true;
  }
  isAtTop_ = false;
  return columns_.has_value();
}

bool BatchReader::isHeaderAhead() {
  constexpr std::size_t mostRowsAboveHeader = 6;
  // Whoever writes a line may wait for its answer before writing the next.
  for (std::size_t count = 0; count < mostRowsAboveHeader && (count < ahead_.size() || reader_.hasBuffered());
       ++count) {
    const LineReader::Line* line = peek(count);
    if (line == nullptr || hasSign(line->text)) break;
    if (!columnsHeaded(widestRowOf(line->text).first, std::span(puzzleHeadings).first(sureHeadings)).empty())
      return true;
  }
  return false;
}

const LineReader::Line* BatchReader::peek(std::size_t count) {
  while (ahead_.size() <= count) {
    auto line = reader_.next();
    if (!line) return nullptr;
    ahead_.push_back(std::move(*line));
  }
  return &ahead_[count];
}

BatchReader::Row BatchReader::rowOf(std::string text, char separator, std::size_t following) {
  const std::size_t firstSize = text.size();
  for (std::size_t further = 0; further < mostLinesInRow && text.size() <= limits::puzzleBytes; ++further) {
    if (auto cells = rowCellsOf(text, separator)) return {std::move(*cells), further};
    const LineReader::Line* line = peek(following + further);
    if (line == nullptr || !line->fault.empty()) break;
    text += '\n' + line->text;
  }
  // A quote that is never closed must not swallow the rows below it.
  return {rowCellsOf(text.substr(0, firstSize), separator, false).value_or(SheetCells{}), 0};
}

std::optional<BatchReader::Columns> BatchReader::columnsUnder(const std::string& header) {
  const auto [headings, separator] = widestRowOf(header);
  Columns columns{separator, headings.size()};
  const std::vector<std::size_t> named = columnsHeaded(headings, puzzleHeadings);
  const bool isSure = !columnsHeaded(headings, std::span(puzzleHeadings).first(sureHeadings)).empty();
  // Whoever writes a line of bare words may wait for its answer before writing the next.
  if ((!isSure && (!hasBuffered() || (named.empty() && headings.size() < 2))) || isSolvableLine(header))
    return std::nullopt;

  SheetCells row;
  if (const LineReader::Line* below = peek(0)) row = rowOf(below->text, columns.separator, 1).cells;
  const bool fitsBelow = row.size() == headings.size() && (row.size() == 1 || !std::ranges::all_of(row, holdsEquation));
  const auto shown = std::ranges::find_if(named, [&](std::size_t at) { return fitsBelow && holdsEquation(row[at]); });
  const std::optional<std::size_t> found = fitsBelow ? columnWithPuzzle(row) : std::nullopt;
  if (shown != named.end()) {
    columns.puzzle = *shown;
  } else if (isSure) {
    columns.puzzle = named.front();
  } else if (found) {
    columns.puzzle = *found;
  } else {
    return std::nullopt;
  }
  try {
    columns.base = baseColumnIn(headings);
  } catch (const InputError& error) {
    columns.fault = error.cause();
  }
  columns.conditions = columnsHeaded(headings, conditionHeadings);
  return columns;
}

std::string BatchReader::puzzleIn(const std::string& line, const Columns& columns) {
  if (line.starts_with("# ")) return {};
  auto [cells, furtherLines] = rowOf(line, columns.separator, 0);
  std::fill_n(ahead_.begin(), furtherLines, LineReader::Line{});
  if (cells.size() <= columns.puzzle) return line;
  while (cells.size() > columns.count && trimmed(cells.back()).empty()) cells.pop_back();
  // Cells beyond the header's may be parts of a puzzle that was not quoted, and must not be lost.
  const std::size_t surplus = cells.size() - std::min(cells.size(), columns.count);
  std::string puzzle = std::move(cells[columns.puzzle]);
  for (std::size_t at = 1; at <= surplus; ++at) puzzle += columns.separator + cells[columns.puzzle + at];
  if (trimmed(puzzle).empty()) return puzzle;
  if (!columns.fault.empty()) throw InputError(columns.fault);
  const auto cellOf = [&, &row = cells](std::size_t column) {
    column += column > columns.puzzle ? surplus : 0;
    return column < row.size() ? trimmed(row[column]) : "";
  };
  for (const std::size_t column : columns.conditions) {
    if (!cellOf(column).empty()) puzzle.append("\n").append(cellOf(column));
  }
  if (columns.base && !cellOf(*columns.base).empty()) puzzle += "\nin base " + baseIn(cellOf(*columns.base));
  return puzzle;
}

/// A line is a spreadsheet's row if one cell is a whole equation, and the others are single words or numbers.
std::string BatchReader::puzzleWithoutHeader(const std::string& line) {
  const std::string_view content = std::string_view(line).substr(0, line.find('#'));
  const std::size_t first = content.find_first_of(separators);
  if (first == std::string_view::npos) return line;
  const char separator = content[first];
  SheetCells cells = rowCellsOf(content, separator).value_or(SheetCells{});
  std::erase_if(cells, [](const std::string& cell) { return trimmed(cell).empty(); });
  const auto isPuzzle = [](const std::string& cell) { return cell.find('=') != std::string::npos; };
  const auto puzzle = std::ranges::find_if(cells, isPuzzle);
  if (puzzle == cells.end() || puzzle->size() < 5) return line;
  const auto couldBeThousands = [&](std::string_view group) {
    group = group.substr(0, group.find_first_of(" +-*/="));
    return separator == ',' && group.size() == 3;
  };
  const bool isNumbered = puzzle == cells.begin() + 1 && isNumeral(trimmed(cells.front()));
  const bool hasOtherGroups = puzzle + 1 != cells.end() && couldBeThousands(puzzle[1]) && !isPuzzle(puzzle[1]);
  if (isNumbered && couldBeThousands(*puzzle) && content.find('"') == std::string_view::npos) {
    if (hasOtherGroups) return line;
    if (puzzle->find_first_of("0123456789?") < 3) {
      throw InputError(fmt::format("“{0},” may number the row or begin a number: add a header row, or write “{0}{1}”",
                                   trimmed(cells.front()), puzzle->substr(0, 3)));
    }
  }
  for (auto cell = cells.begin() + (isNumbered ? 1 : 0); cell != cells.end(); ++cell) {
    // A date or "3-1" in the first cell starts no number that goes on in letters.
    const bool isLabel = cell + 1 == puzzle && cell->find_first_not_of("0123456789-/.: ") == std::string::npos &&
                         puzzle->find_first_of("0123456789?") >= 3;
    if (cell != puzzle && !isLabel && cell->find_first_of(" =+-*/<>") != std::string::npos)
      return isNumbered ? std::string(content.substr(first + 1)) : line;
  }
  if (cells.size() > (isNumbered ? 2 : 1) && !hasOtherGroups)
    throw InputError("this row has more cells than its puzzle: add a header row that says what the columns are");
  hasRowNumbers_ = hasRowNumbers_ || isNumbered;
  return isNumbered ? std::string(content.substr(first + 1)) : line;
}

}  // namespace alphametic
