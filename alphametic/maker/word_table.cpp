#include "alphametic/maker/word_table.hpp"

#include <algorithm>
#include <array>

#include <span>
#include "alphametic/base/text.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/sheet_row.hpp"

namespace alphametic {
namespace {

using SheetRows = std::span<const SheetCells>;

constexpr std::size_t mostTitleRows = 3;

/// The likeliest first.
constexpr std::array<std::string_view, 10> wordHeadings{"WORD",     "WORDS",     "SPELLINGWORD", "SPELLINGWORDS",
                                                        "SPELLING", "SPELLINGS", "WORDLIST",     "VOCABULARY",
                                                        "VOCAB",    "TERM"};
constexpr std::array<std::string_view, 20> otherHeadings{
    "",         "NO",          "NUMBER", "ID",   "MEANING", "MEANINGS", "DEFINITION", "DEFINITIONS", "TRANSLATION",
    "EXAMPLE",  "SENTENCE",    "CLUE",   "HINT", "NOTE",    "NOTES",    "WEEK",       "LEVEL",       "TOPIC",
    "CATEGORY", "PARTOFSPEECH"};

bool isPhrase(const std::string& cell) { return trimmed(cell).find(' ') != std::string_view::npos; }

bool hasLetter(const std::string& cell) {
  return std::ranges::any_of(glyphsOf(cell), [](const Glyph& glyph) { return glyph.kind == Glyph::Kind::letter; });
}

/// Without comments and empty rows.
std::vector<SheetCells> rowsOf(std::string_view text) {
  constexpr std::size_t mostLinesInRow = 20;
  std::vector<std::string_view> lines = split(text, "\n");
  std::erase_if(lines, [](std::string_view line) {
    return line.find_first_not_of(" \t,;|") == std::string_view::npos || line.starts_with("# ") ||
           line.starts_with("sep=");
  });
  if (lines.empty()) return {};
  const std::string_view sample = lines[std::min(mostTitleRows, lines.size() - 1)];
  const auto cellCount = [&](char sign) {
    return rowCellsOf(lines.front(), sign).value_or(SheetCells{}).size() +
           rowCellsOf(sample, sign).value_or(SheetCells{}).size();
  };
  const char separator = std::ranges::max(std::string_view("\t;,|"), {}, cellCount);
  std::vector<SheetCells> rows;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    // A quoted cell may hold line breaks, but a quote that is never closed must not swallow the rows below it.
    std::string row(lines[at]);
    std::size_t last = at;
    auto cells = rowCellsOf(row, separator);
    while (!cells && last + 1 < std::min(lines.size(), at + mostLinesInRow))
      cells = rowCellsOf(row.append(" ").append(lines[++last]), separator);
    rows.push_back(cells ? *cells : rowCellsOf(lines[at], separator, false).value_or(SheetCells{}));
    if (cells) at = last;
  }
  return rows;
}

/// Whether most cells of a column, from some row on, are several words.
bool holdsPhrases(SheetRows rows, std::size_t column) {
  return 2 * std::ranges::count_if(
                 rows, [&](const SheetCells& row) { return column < row.size() && isPhrase(row[column]); }) >
         std::ssize(rows);
}

/// A list of words may well begin with WORD or TERM, so a row of several cells needs a second sign of being a heading.
std::optional<std::size_t> headedColumn(SheetRows rows) {
  const SheetCells& first = rows.front();
  for (const std::string_view heading : wordHeadings) {
    const auto found = std::ranges::find(first, heading, lettersAndDigitsOf);
    if (found == first.end()) continue;
    const auto column = static_cast<std::size_t>(found - first.begin());
    bool isHeading =
        first.size() == 1 && std::ranges::all_of(rows, [](const SheetCells& row) { return row.size() == 1; });
    for (std::size_t other = 0; other < first.size(); ++other) {
      const bool isKnown = std::ranges::count(otherHeadings, lettersAndDigitsOf(first[other])) > 0;
      isHeading = isHeading || (other != column && (isKnown || holdsPhrases(rows.subspan(1), other)));
    }
    if (isHeading) return column;
  }
  return std::nullopt;
}

/// The first column with letters in it, if it has single words and the next has phrases.
std::optional<std::size_t> glossedColumn(SheetRows rows) {
  const SheetCells& first = rows.front();
  const auto column = static_cast<std::size_t>(std::ranges::find_if(first, hasLetter) - first.begin());
  const bool isGlossed = !holdsPhrases(rows, column) && holdsPhrases(rows, column + 1);
  return isGlossed ? std::optional(column) : std::nullopt;
}

}  // namespace

std::optional<WordColumn> wordColumnOf(std::string_view text) {
  const std::vector<SheetCells> all = rowsOf(text);
  if (all.size() < 2) return std::nullopt;
  WordColumn found;
  SheetRows rows = all;
  auto headed = headedColumn(rows);
  // In a single column, a later WORD is just a word.
  for (std::size_t above = 1; !headed && above <= mostTitleRows && above + 1 < all.size(); ++above) {
    if (all[above].size() > 1) headed = headedColumn(SheetRows(all).subspan(above));
    if (headed) rows = rows.subspan(above);
  }
  for (const SheetCells& title : SheetRows(all).first(all.size() - rows.size()))
    std::ranges::copy_if(title, std::back_inserter(found.titles), hasLetter);
  const auto column = headed ? headed : glossedColumn(rows);
  if (!column) return std::nullopt;
  for (std::size_t at = 0; at < rows.front().size(); ++at) {
    const std::string cell(trimmed(rows.front()[at]));
    if (at == *column && headed) found.heading = cell;
    if (at != *column && hasLetter(cell)) found.otherColumns.push_back(cell);
  }
  for (const SheetCells& row : rows.subspan(headed ? 1 : 0)) {
    if (*column < row.size()) found.words += row[*column] + "\n";
  }
  return found;
}

}  // namespace alphametic
