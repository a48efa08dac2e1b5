#include "alphametic/columns/block.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <variant>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/division.hpp"
#include "alphametic/puzzle/linear.hpp"

namespace alphametic {
namespace {

bool isNeverZero(const Puzzle& puzzle, const Word& word) {
  return word.front().isDigit() ? word.front().index != 0 : zeroRuleBinds(puzzle, word);
}

/// `WORD * d = WORD`, or a division that says the same.
bool layOutAsProduct(const Puzzle& puzzle, const Expression& work, const Expression& result, Block& block) {
  if (work.size() != 3 || result.size() != 1 || work[1].operation != Operation::word) return false;
  std::array<const Word*, 3> words{&work[0].word, &work[1].word, &result[0].word};
  if (work[2].operation == Operation::divide && isNeverZero(puzzle, work[1].word)) {
    std::swap(words[0], words[2]);
  } else if (work[2].operation != Operation::multiply) {
    return false;
  }
  if (words[1]->size() != 1) std::swap(words[0], words[1]);
  if (words[1]->size() != 1) return false;
  block.kind = Block::Kind::product;
  block.above = {{*words[0]}, {*words[1]}};
  block.below = {{*words[2]}};
  block.equality = {productOf(*words[0], *words[1]), {{Operation::word, *words[2]}}};
  return true;
}

void layOutAsSum(int base, const Expression& work, const Expression& result, Block& block) {
  const auto words = asLinear(work, result, base);
  if (!words) return;
  std::vector<Row> above;
  std::vector<Row> below;
  std::int64_t weight = 0;
  for (const WeightedWord& term : *words) {
    const bool isAbove = std::ranges::any_of(work, [&](const Node& node) { return &node.word == term.word; });
    Row row{*term.word, isAbove ? term.factor : -term.factor};
    for (; row.factor != 0 && row.factor % base == 0; row.factor /= base) ++row.shift;
    weight += std::abs(row.factor);
    (isAbove ? above : below).push_back(std::move(row));
  }
  if (weight > std::int64_t{limits::words}) return;  // A carry would have too many values to show.
  const auto negative = [](const Row& row) { return row.factor < 0; };
  const bool oneResult = below.size() == 1 && below.front().factor == 1;
  block.kind = Block::Kind::mixed;
  if (oneResult && std::ranges::none_of(above, negative)) {
    block.kind = Block::Kind::sum;
  } else if (oneResult && above.front().factor == 1 && std::all_of(above.begin() + 1, above.end(), negative)) {
    block.kind = Block::Kind::difference;
  }
  block.above = std::move(above);
  block.below = std::move(below);
}

Block blockOf(const Puzzle& puzzle, const Equality& equality) {
  const bool resultFirst = equality.left.size() == 1 && equality.right.size() > 1;
  const Expression& work = resultFirst ? equality.right : equality.left;
  const Expression& result = resultFirst ? equality.left : equality.right;
  Block block{Block::Kind::other, {}, equality, {}, {}};
  if (!layOutAsProduct(puzzle, work, result, block)) layOutAsSum(puzzle.options.base, work, result, block);
  return block;
}

/// Gives a figure's blocks their names, and any form that their equalities alone do not show.
struct FigureBlocks {
  std::span<Block> blocks;
  int& equationsNamed;

  void operator()(const Equation& /*equation*/) const {
    for (Block& block : blocks) block.name = "equation " + std::to_string(++equationsNamed);
  }

  void operator()(const LongMultiplication& figure) const {
    Block& total = blocks.back();
    total = {Block::Kind::sum, "the total", std::move(total.equality), {}, {{figure.product}}};
    for (std::size_t row = 0; row < figure.rows.size(); ++row) {
      blocks[row].name = "row " + std::to_string(row + 1);
      total.above.push_back({figure.rows[row], 1, static_cast<int>(row)});
    }
    for (Block& block : blocks) block.isPartOfProduct = true;
  }

  void operator()(const LongDivision& figure) const {
    using Kind = DivisionPart::Kind;
    auto block = blocks.begin();
    for (const DivisionPart& part : partsOf(figure)) {
      const std::string row = "row " + std::to_string(part.row + 1);
      switch (part.kind) {
        case Kind::noRow: block->name = "the quotient's 0"; break;
        case Kind::multiple: block->name = row; break;
        case Kind::subtraction:
          block->name =
              part.row == 1 ? "the first subtraction" : fmt::format("row {} − row {}", part.row - 1, part.row);
          break;
        case Kind::broughtDown: block->name = "the digit brought down to " + row; break;
        case Kind::whole: block->name = "equation " + std::to_string(++equationsNamed); break;
      }
      const Word& left = figure.rows[part.row];
      const bool leaves = part.kind == Kind::subtraction || part.kind == Kind::whole;
      if (leaves && &left == &figure.rows.back()) {
        block->leftOver = {left, figure.divisor};
      } else if (leaves && left.size() > 1) {
        block->leftOver = {{left.begin(), left.end() - 1}, figure.divisor, part.row};
      }
      ++block;
    }
  }
};

}  // namespace

std::vector<std::pair<const LongDivision*, std::size_t>> divisionsOf(const Puzzle& puzzle) {
  std::vector<std::pair<const LongDivision*, std::size_t>> divisions;
  std::size_t block = 0;
  for (const Figure& figure : puzzle.figures) {
    if (const auto* division = std::get_if<LongDivision>(&figure)) divisions.emplace_back(division, block);
    if (&figure != &puzzle.figures.back()) block += equalitiesOf(figure).size();
  }
  return divisions;
}

std::vector<Block> blocksOf(const Puzzle& puzzle) {
  std::vector<Block> blocks;
  int equationsNamed = 0;
  for (const Figure& figure : puzzle.figures) {
    const std::size_t first = blocks.size();
    for (const Equality& equality : equalitiesOf(figure)) blocks.push_back(blockOf(puzzle, equality));
    std::visit(FigureBlocks{std::span(blocks).subspan(first), equationsNamed}, figure);
  }
  if (blocks.size() == 1) blocks.front().name.clear();
  return blocks;
}

}  // namespace alphametic
