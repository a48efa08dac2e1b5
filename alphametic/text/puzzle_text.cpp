#include "alphametic/text/puzzle_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"

namespace alphametic {
namespace {

/// How a difference or a quotient is turned into the sum or product whose columns the steps speak of.
std::string rereadingText(const Structure& structure) {
  if (structure.blocks.size() > 1) return {};
  const Block& block = structure.blocks.front();
  const CellSpeller cell = asWritten(structure.puzzle);
  const auto isWrittenWith = [&](char sign) { return spell(structure.puzzle).find(sign) != std::string::npos; };
  if (block.kind == Block::Kind::difference && block.above.size() == 2 && !isWrittenWith('*')) {
    return fmt::format("Read upwards, this is {} + {} = {}, and each borrow is a carry. ",
                       spell(block.below[0].word, cell), spell(block.above[1].word, cell),
                       spell(block.above[0].word, cell));
  }
  if (block.kind == Block::Kind::product && isWrittenWith('/')) {
    return fmt::format("This is the same as {} = {}. ", typeset(spell(block.equality.left, cell)),
                       spell(block.equality.right, cell));
  }
  return {};
}

std::string carryPlacesText(const Structure& structure) {
  constexpr std::size_t mostNamed = 12;
  if (structure.carries.size() > mostNamed) {
    return fmt::format("The carries are {}, … from the right.", structure.hasGreekLetters() ? "c₁, c₂, c₃" : "α, β, γ");
  }
  std::vector<std::string> places;
  for (const Variable carry : structure.carries) {
    places.push_back(structure.nameOf(carry) + " into " + columnName(structure, structure.columnEnteredBy(carry)));
  }
  return fmt::format("Carries: {}.", fmt::join(places, ", "));
}

/// Why the carries start with the candidates that they do.
std::string carryLimitText(const Structure& structure) {
  std::int64_t most = 0;
  for (const Column& column : structure.columns) {
    if (structure.blocks[column.block].kind == Block::Kind::mixed) return {};
    most = std::max(most, column.most);
  }
  return fmt::format(" No column can come to more than {}, so a carry is at most {}.", most, most / structure.base());
}

}  // namespace

std::string carriesText(const Structure& structure) {
  if (structure.carries.empty()) return {};
  return rereadingText(structure) + carryPlacesText(structure) + carryLimitText(structure);
}

std::string solutionText(const Puzzle& puzzle, const Assignment& digits) {
  std::string text;
  for (int letter = 0; letter < puzzle.letterCount(); ++letter) {
    text += fmt::format("{}{} = {}", letter == 0 ? "" : ", ", puzzle.letters[letter], digits[letter]);
  }
  return text;
}

std::string optionsText(const Options& options) {
  std::vector<std::string> parts;
  if (options.base != 10) parts.push_back(fmt::format("base {}", options.base));
  if (options.zeros == ZeroRule::loneZero) parts.emplace_back("a one-letter word may be 0");
  if (options.zeros == ZeroRule::leading) parts.emplace_back("words may start with 0");
  return fmt::format("{}", fmt::join(parts, ", "));
}

std::string choicesText(const Structure& structure, const Board& board) {
  constexpr std::size_t mostNamed = 12;
  std::vector<std::string> choices;
  for (const Variable unknown : structure.unknowns) {
    if (board[unknown].solved()) continue;
    choices.push_back(
        choices.size() == mostNamed ? "and more" : structure.nameOf(unknown) + " can be " + valuesText(board[unknown]));
    if (choices.size() > mostNamed) break;
  }
  return fmt::format("{}", fmt::join(choices, "; "));
}

}  // namespace alphametic
