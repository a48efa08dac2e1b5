#include "alphametic/columns/block.hpp"

#include <algorithm>
#include <array>

#include "alphametic/base/limits.hpp"
#include "alphametic/puzzle/linear.hpp"

namespace alphametic {
namespace {

bool isNeverZero(const Puzzle& puzzle, const Word& word) {
  return word.front().isDigit() ? word.front().index != 0 : zeroRuleBinds(puzzle, word);
}

/// `WORD * d = WORD`, or a division that says the same.
bool layOutAsProduct(const Puzzle& puzzle, Block& block) {
  const bool resultFirst = block.equality.left.size() == 1;
  const Expression& work = resultFirst ? block.equality.right : block.equality.left;
  const Expression& result = resultFirst ? block.equality.left : block.equality.right;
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
  block.equality = {productOf(*words[0], *words[1]), {{Operation::word, block.below.front().word}}};
  return true;
}

bool layOutAsSum(const Puzzle& puzzle, Block& block) {
  const int base = puzzle.options.base;
  const bool resultFirst = block.equality.left.size() == 1 && block.equality.right.size() > 1;
  const Expression& work = resultFirst ? block.equality.right : block.equality.left;
  const auto words = asLinear(work, resultFirst ? block.equality.left : block.equality.right, base, INT32_MAX);
  if (!words) return false;
  std::vector<Row> above;
  std::vector<Row> below;
  std::int64_t weight = 0;
  for (const WeightedWord& term : *words) {
    const bool isAbove =
        std::any_of(work.begin(), work.end(), [&](const Node& node) { return &node.word == term.word; });
    Row row{*term.word, isAbove ? term.factor : -term.factor};
    for (; row.factor != 0 && row.factor % base == 0; row.factor /= base) ++row.shift;
    weight += std::abs(row.factor);
    (isAbove ? above : below).push_back(std::move(row));
  }
  if (weight > std::int64_t{limits::words}) return false;  // A carry would have too many values to show.
  const auto negative = [](const Row& row) { return row.factor < 0; };
  const bool oneResult = below.size() == 1 && below.front().factor == 1;
  block.kind = Block::Kind::mixed;
  if (oneResult && std::none_of(above.begin(), above.end(), negative)) {
    block.kind = Block::Kind::sum;
  } else if (oneResult && above.front().factor == 1 && std::all_of(above.begin() + 1, above.end(), negative)) {
    block.kind = Block::Kind::difference;
  }
  block.above = std::move(above);
  block.below = std::move(below);
  return true;
}

}  // namespace

std::vector<Block> blocksOf(const Puzzle& puzzle) {
  std::vector<Block> blocks;
  std::vector<Equality> equalities = equalitiesOf(puzzle);
  auto equality = equalities.begin();
  int number = 0;
  for (std::size_t index = 0; index < puzzle.equations.size(); ++index) {
    const Equation& equation = puzzle.equations[index];
    const std::size_t rowCount = equation.partialProducts.size();
    for (std::size_t part = 0; part < rowCount + equation.sides.size() - 1; ++part) {
      Block& block = blocks.emplace_back();
      block.equality = std::move(*equality++);
      if (rowCount > 0) block.longMultiplication = index;
      if (rowCount > 0 && part == rowCount) {
        block.kind = Block::Kind::sum;
        block.name = "the total";
        for (const Word& row : equation.partialProducts)
          block.above.push_back({row, 1, static_cast<int>(block.above.size())});
        block.below = {{equation.sides.back().front().word}};
        continue;
      }
      if (equalities.size() > 1)
        block.name = rowCount > 0 ? "row " + std::to_string(part + 1) : "equation " + std::to_string(++number);
      if (!layOutAsProduct(puzzle, block)) layOutAsSum(puzzle, block);
    }
  }
  return blocks;
}

}  // namespace alphametic
