#include "alphametic/maker/word_table.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <utility>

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
constexpr std::array<std::string_view, 5> meaningHeadings{"MEANING", "MEANINGS", "DEFINITION", "DEFINITIONS",
                                                          "TRANSLATION"};
constexpr std::array<std::string_view, 20> otherHeadings{
    "",         "NO",          "NUMBER", "ID",   "MEANING", "MEANINGS", "DEFINITION", "DEFINITIONS", "TRANSLATION",
    "EXAMPLE",  "SENTENCE",    "CLUE",   "HINT", "NOTE",    "NOTES",    "WEEK",       "LEVEL",       "TOPIC",
    "CATEGORY", "PARTOFSPEECH"};

bool isPhrase(std::string_view cell) { return trimmed(cell).find(' ') != std::string_view::npos; }

bool hasLetter(std::string_view cell) {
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

/// Whether a column stands out from one of plain words: it has a known heading, or phrases, or is left to be filled in.
bool isOtherColumn(SheetRows rows, std::size_t column) {
  const auto isFilled = [&](const SheetCells& row) { return column < row.size() && hasLetter(row[column]); };
  const auto hasCell = [&](const SheetCells& row) { return column < row.size(); };
  return std::ranges::count(otherHeadings, lettersAndDigitsOf(rows.front()[column])) > 0 ||
         holdsPhrases(rows.subspan(1), column) ||
         (std::ranges::none_of(rows.subspan(1), isFilled) && std::ranges::all_of(rows, hasCell));
}

/// The cell of a row that could head a column of words: "Word", or else one such as "Words to learn".
std::optional<std::size_t> wordHeadingIn(const SheetCells& row) {
  for (const std::string_view heading : wordHeadings) {
    if (const auto found = std::ranges::find(row, heading, lettersAndDigitsOf); found != row.end())
      return found - row.begin();
  }
  // A title fills only one cell of its row.
  for (std::size_t column = 0; column < row.size() && std::ranges::count_if(row, hasLetter) > 1; ++column) {
    for (const std::string_view part : split(row[column], " ")) {
      if (std::ranges::count(wordHeadings, lettersAndDigitsOf(part)) > 0) return column;
    }
  }
  // Whatever stands to the left of "Meaning", as in "French,Meaning" and "No,French,Meaning".
  const bool endsInMeaning =
      (row.size() == 2 || row.size() == 3) && std::ranges::count(meaningHeadings, lettersAndDigitsOf(row.back())) > 0;
  return endsInMeaning ? std::optional(row.size() - 2) : std::nullopt;
}

/// A list of words may well begin with WORD or TERM, so a row of several cells needs a second sign of being a heading.
std::optional<std::size_t> headedColumn(SheetRows rows) {
  constexpr std::size_t fewestRowsOfGrid = 4;
  const std::size_t width = rows.front().size();
  const auto column = wordHeadingIn(rows.front());
  const bool isGrid = std::ranges::all_of(rows, [&](const SheetCells& row) { return row.size() == width; });
  bool isHeading = isGrid && (width == 1 || (column == 0 && rows.size() >= fewestRowsOfGrid));
  for (std::size_t other = 0; other < width; ++other)
    isHeading = isHeading || (other != column && isOtherColumn(rows, other));
  return isHeading ? column : std::nullopt;
}

bool isNumberedLine(std::string_view line) {
  const std::size_t mark = line.find_first_not_of("0123456789");
  return mark > 0 && mark != std::string_view::npos && (line[mark] == '.' || line[mark] == ')');
}

/// Trimmed, and without comments and empty lines.
std::vector<std::string_view> listLinesOf(std::string_view text) {
  std::vector<std::string_view> lines = split(text, "\n");
  std::ranges::transform(lines, lines.begin(), trimmed);
  std::erase_if(lines, [](std::string_view line) { return line.empty() || line.starts_with('#'); });
  return lines;
}

/// A line's one word, with its number or bullet, and then its meaning. "Birds: owl, hen, crow" is a list instead.
std::optional<std::pair<std::string_view, std::string_view>> wordAndMeaningIn(std::string_view line) {
  constexpr std::array<std::string_view, 6> signs{":", " - ", " – ", "—", "=", " ("};
  const std::string_view sign = std::ranges::min(signs, {}, [&](std::string_view one) { return line.find(one); });
  const std::size_t at = line.find(sign);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view word = trimmed(line.substr(0, at));
  const std::string_view meaning = trimmed(line.substr(at + (sign == " (" ? 0 : sign.size())));
  const std::vector<std::string_view> parts = split(word, " ,;\t|");
  const std::vector<std::string_view> items = split(meaning, ",;");
  const bool isList = items.size() > 2 && std::ranges::none_of(items, isPhrase);
  const bool isOneWord = std::ranges::count_if(parts, hasLetter) == 1 && hasLetter(parts.back());
  return isOneWord && hasLetter(meaning) && !isList ? std::optional(std::pair(word, meaning)) : std::nullopt;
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

std::optional<WordColumn> wordsBeforeMeanings(std::string_view text) {
  const std::vector<std::string_view> lines = listLinesOf(text);
  WordColumn found;
  std::size_t glossed = 0;
  for (const std::string_view line : lines) {
    const auto parts = wordAndMeaningIn(line);
    found.words.append(parts ? parts->first : line).append("\n");
    if (parts && glossed++ == 0) found.otherColumns.emplace_back(parts->second);
  }
  return glossed > 1 && 2 * glossed > lines.size() ? std::optional(found) : std::nullopt;
}

std::optional<WordColumn> numberedWordsOf(std::string_view text) {
  const std::vector<std::string_view> lines = listLinesOf(text);
  const auto first = std::ranges::find_if(lines, isNumberedLine);
  const std::span above(lines.begin(), first);
  const auto isList = [](std::string_view line) { return line.find_first_of(",;\t|") != std::string_view::npos; };
  if (above.empty() || above.size() > mostTitleRows || std::ranges::any_of(above, isList) ||
      std::count_if(first, lines.end(), isNumberedLine) < 2)
    return std::nullopt;
  WordColumn found{.titles = {above.begin(), above.end()}};
  for (auto line = first; line != lines.end(); ++line) found.words.append(*line).append("\n");
  return found;
}

}  // namespace alphametic
