#include "alphametic/reading/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "alphametic/base/encoding.hpp"
#include "alphametic/base/limits.hpp"
#include "alphametic/reading/figures.hpp"
#include "alphametic/reading/wrapping.hpp"

namespace alphametic {
namespace {

Reading readFolded(std::string_view text, Options options, Folding folding) {
  if (options.base < limits::lowestBase || options.base > limits::highestBase) {
    throw InputError(fmt::format("the base must be from 2 to 36, not {}", options.base));
  }
  const std::string decoded = decodeText(text, limits::puzzleBytes);
  Figures figures = readFigures(decoded, {options, {}, folding});
  return {std::move(figures.puzzle), {}, std::move(figures.notes)};
}

}  // namespace

const Passage* Reading::firstGap() const {
  const auto gap = std::ranges::find(account, Passage::Verdict::notUnderstood, &Passage::verdict);
  return gap == account.end() ? nullptr : &*gap;
}

Reading readProblem(std::string_view text, Options options, const Demands& /*demands*/) {
  return readFolded(text, options, Folding::usual);
}

Puzzle readPuzzle(std::string_view text, Options options) { return readProblem(text, options).puzzle; }

Puzzle readSpelling(std::string_view stored, Options options) {
  return readFolded(stored, options, Folding::caseOnly).puzzle;
}

std::string readPuzzleFile(const std::filesystem::path& path) {
  return readText(LineReader::open(path), limits::puzzleBytes);
}

bool saysNothing(std::string_view line) {
  if (!line.empty() && line.front() >= 'A' && line.front() <= 'Z') return false;
  const std::vector<Glyph> glyphs = glyphsOf(line);
  const auto content = unwrapped(glyphs);
  return std::ranges::all_of(content, [](const Glyph& glyph) {
    return glyph.kind == Glyph::Kind::space || asciiSign(glyph) == ',' || asciiSign(glyph) == ';';
  });
}

}  // namespace alphametic
