#include "alphametic/reading/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/reading/glyph.hpp"
#include "alphametic/reading/long_multiplication.hpp"
#include "alphametic/reading/parser.hpp"
#include "alphametic/reading/wrapping.hpp"
#include "alphametic/search/search.hpp"

namespace alphametic {
namespace {

bool isPlainAscii(std::string_view text) {
  return std::all_of(text.begin(), text.end(), [](char byte) { return byte >= ' ' && byte <= '~'; });
}

/// Where a long multiplication can be read in several ways, the one that has a solution is meant.
Puzzle chooseReading(std::vector<Puzzle> readings, Place place) {
  if (readings.size() == 1) return std::move(readings.front());
  std::vector<Puzzle> possible;
  for (const Puzzle& reading : readings) {
    if (mayHaveSolution(reading, 20'000'000 / readings.size())) possible.push_back(reading);
  }
  if (possible.size() <= 1) return std::move(possible.empty() ? readings.front() : possible.front());
  std::vector<std::string> spellings(std::min<std::size_t>(possible.size(), 4));
  for (std::size_t at = 0; at < spellings.size(); ++at) spellings[at] = spell(possible[at]);
  throw InputError(fmt::format("this is ambiguous: the rows do not show which digit of the multiplier each belongs to. "
                               "Write a 0 for each row that is left out, as in {}",
                               fmt::join(spellings, " or ")),
                   place);
}

Puzzle readLayout(Layout layout, const Lexer& lexer, Options options, Folding folding) {
  for (Statement& statement : layout.statements) {
    if (statement.partialRows.empty()) continue;
    const std::vector<Tokens> ways = waysToReadRows(statement);
    const Place place = statement.partialRows.front().place;
    statement.partialRows = ways.front();
    if (ways.size() == 1) continue;
    std::vector<Puzzle> readings;
    for (const Tokens& rows : ways) {
      statement.partialRows = rows;
      readings.push_back(parse(layout.statements, lexer, options, folding));
    }
    return chooseReading(std::move(readings), place);
  }
  return parse(std::move(layout.statements), lexer, options, folding);
}

Puzzle readFolded(std::string_view text, Options options, Folding folding) {
  if (options.base < limits::lowestBase || options.base > limits::highestBase) {
    throw InputError(fmt::format("the base must be from 2 to 36, not {}", options.base));
  }
  std::string decoded;
  if (text.size() > limits::puzzleBytes || !isPlainAscii(text)) {
    decoded = decodeText(text, limits::puzzleBytes);
    text = decoded;
  }
  Lexer lexer;
  Layout layout = untangle(lexer.read(text), lexer);
  std::string title = std::move(layout.title);
  Puzzle puzzle = readLayout(std::move(layout), lexer, options, folding);
  puzzle.title = std::move(title);
  return puzzle;
}

}  // namespace

Puzzle readPuzzle(std::string_view text, Options options) { return readFolded(text, options, Folding::usual); }

Puzzle readSpelling(std::string_view stored, Options options) { return readFolded(stored, options, Folding::caseOnly); }

std::string readPuzzleFile(const std::filesystem::path& path) {
  return readText(LineReader::open(path), limits::puzzleBytes);
}

bool saysNothing(std::string_view line) {
  if (!line.empty() && line.front() >= 'A' && line.front() <= 'Z') return false;
  const std::vector<Glyph> glyphs = glyphsOf(line);
  const auto content = unwrapped(glyphs);
  return std::all_of(content.begin(), content.end(), [](const Glyph& glyph) {
    return glyph.kind == Glyph::Kind::space || asciiSign(glyph) == ',' || asciiSign(glyph) == ';';
  });
}

}  // namespace alphametic
