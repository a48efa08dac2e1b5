#include "alphametic/reading/batch_reader.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "alphametic/base/limits.hpp"
#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/reading/figures.hpp"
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
constexpr std::array<std::string_view, 2> baseHeadings{"BASE", "RADIX"};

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
    return mayHaveSolution(readLiterally(line, {}), 2'000'000);
  } catch (const InputError&) {
    return false;
  }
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
  if (ahead_.empty() && !mayMeetHeader_ && !columns_) return reader_.next();
  if (peek(0) == nullptr) return std::nullopt;
  LineReader::Line line = std::move(ahead_.front());
  ahead_.pop_front();
  if (columns_) {
    line.text = puzzleIn(line.text, *columns_);
  } else if (mayMeetHeader_) {
    const bool headsNumbers = line.text.size() > 1 && line.text[0] == '#' && line.text.find_first_of(",;\t") == 1;
    const bool namesSeparator =
        line.text.size() == 5 && line.text.starts_with("sep=") && line.text.find_first_of(",;\t|") == 4;
    if (namesSeparator) return LineReader::Line{};
    if (!headsNumbers && saysNothing(line.text)) return line;
    columns_ = columnsUnder(line.text);
    mayMeetHeader_ = headsNumbers && !columns_;
    if (columns_) line.text.clear();
  }
  return line;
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
    if (line == nullptr || line->tooLong) break;
    text += '\n' + line->text;
  }
  // A quote that is never closed must not swallow the rows below it.
  return {rowCellsOf(text.substr(0, firstSize), separator, false).value_or(SheetCells{}), 0};
}

std::optional<BatchReader::Columns> BatchReader::columnsUnder(const std::string& header) {
  if (header.find_first_of("=+") != std::string::npos) return std::nullopt;
  Columns columns;
  SheetCells headings;
  for (const char separator : {',', '\t', ';'}) {
    SheetCells cells = rowCellsOf(header, separator).value_or(SheetCells{});
    if (cells.size() <= headings.size()) continue;
    headings = std::move(cells);
    columns = {separator, headings.size(), 0, std::nullopt};
  }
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
  if (const auto bases = columnsHeaded(headings, baseHeadings); !bases.empty()) columns.base = bases.front();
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
  if (!columns.base || trimmed(puzzle).empty()) return puzzle;
  const std::size_t baseAt = *columns.base + (*columns.base > columns.puzzle ? surplus : 0);
  const std::string_view base = baseAt < cells.size() ? trimmed(cells[baseAt]) : "";
  if (base.empty()) return puzzle;
  // A word there could pass for a remark of no bearing, while base 0 is refused.
  const bool isNumber = base.size() < 3 && base.find_first_not_of("0123456789") == std::string_view::npos;
  return puzzle + "\nin base " + std::string(isNumber ? base : "0");
}

}  // namespace alphametic
