#include "alphametic/columns/number_equations.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/puzzle/division.hpp"

namespace alphametic {
namespace {

class NumberFinder {
 public:
  NumberFinder(Structure& structure, Rulebook& rules) : structure_(structure), rules_(rules) {}

  void add(const Equation& equation, std::size_t first) {
    for (std::size_t index = first; index + 1 < first + equation.sides.size(); ++index) {
      Equality sides = structure_.blocks[index].equality;
      if (sides.left.size() == 1) std::swap(sides.left, sides.right);
      const Expression& work = sides.left;
      if (work.size() != 3 || work[1].word.empty() || sides.right.size() != 1) continue;
      const bool isSquare = work[2].operation == Operation::power && work[1].word == Word{Cell{Cell::Kind::digit, 2}};
      const Word& second = work[isSquare ? 0 : 1].word;
      const Word& result = sides.right.front().word;
      if ((!isSquare && work[2].operation != Operation::multiply) || !fits(work[0].word.size() + second.size()) ||
          !fits(result.size()))
        continue;
      addProduct(index, {number(work[0].word, "the multiplicand"), number(second, "the multiplier"),
                         number(result, "the product")});
    }
  }

  void add(const LongMultiplication& figure, std::size_t first) {
    const auto isShort = [&](const Word& row) { return fits(row.size() + figure.rows.size()); };
    if (!isShort(figure.multiplicand) || !fits(figure.product.size()) || !std::ranges::all_of(figure.rows, isShort))
      return;
    const std::size_t multiplicand = number(figure.multiplicand, "the multiplicand");
    const std::size_t multiplier = number(figure.multiplier, "the multiplier");
    NumberEquation total{first + figure.rows.size(), {}};
    for (std::size_t row = 0; row < figure.rows.size(); ++row) {
      total.numbers.push_back(number(figure.rows[row], rowName(row)));
      total.weights.push_back(powerOf(row));
      addProduct(first + row, {multiplicand, number({cellAt(figure.multiplier, row)}, ""), total.numbers.back()});
    }
    total.numbers.push_back(number(figure.product, "the product"));
    total.weights.push_back(-1);
    addProduct(total.block, {multiplicand, multiplier, total.numbers.back()}, true);
    structure_.numberEquations.push_back(std::move(total));
  }

  void add(const LongDivision& figure, std::size_t first) {
    const auto isShort = [&](const Word& row) { return fits(row.size()); };
    if (!fits(figure.divisor.size() + figure.quotient.size()) || !isShort(figure.dividend) ||
        !std::ranges::all_of(figure.rows, isShort))
      return;
    const std::size_t divisor = number(figure.divisor, "the divisor");
    const std::size_t quotient = number(figure.quotient, "the quotient");
    const std::size_t dividend = number(figure.dividend, "the dividend");
    std::vector<std::size_t> rows;
    for (const Word& row : figure.rows)
      rows.push_back(number(row, figure.places.empty() ? "the remainder" : rowName(rows.size())));
    const std::vector<DivisionStage> stages = stagesOf(figure);
    std::size_t block = first;
    for (const DivisionPart& part : partsOf(figure)) {
      if (part.kind == DivisionPart::Kind::multiple)
        addProduct(block, {divisor, number({stages[part.row / 2].digit}, ""), rows[part.row]});
      if (part.kind == DivisionPart::Kind::subtraction) {
        const DivisionStage& stage = stages[part.row / 2];
        const std::size_t from = part.row == 1 ? startOf(dividend, stage.place) : rows[part.row - 2];
        structure_.numberEquations.push_back(
            {block, {from, rows[part.row - 1], startOf(rows[part.row], stage.broughtDown)}, {1, -1, -1}});
      }
      ++block;
    }
    if (std::ranges::all_of(figure.rows.back(), [](Cell cell) { return cell == Cell{}; }))
      addProduct(block - 1, {divisor, quotient, dividend}, true);
  }

  /// Its place among the structure's numbers.
  std::size_t number(const Word& cells, std::string role) {
    std::vector<Number>& numbers = structure_.numbers;
    const auto isIt = [&](const Number& known) { return known.cells == cells && known.scale == 1; };
    if (const auto known = std::ranges::find_if(numbers, isIt); known != numbers.end())
      return static_cast<std::size_t>(known - numbers.begin());
    Number& added = numbers.emplace_back(Number{cells, std::move(role)});
    if (cells.size() > 1 && !std::ranges::all_of(cells, &Cell::isDigit) && fits(cells.size(), 1e9))
      added.variable = rules_.addNote(Candidates::range(0, static_cast<int>(powerOf(cells.size())) - 1));
    return numbers.size() - 1;
  }

  bool fits(std::size_t places, double most = 1e17) const { return std::pow(structure_.base(), places) <= most; }

 private:
  static std::string rowName(std::size_t row) { return "row " + std::to_string(row + 1); }

  std::int64_t powerOf(std::size_t places) const { return places == 0 ? 1 : structure_.base() * powerOf(places - 1); }

  /// A number without its last places.
  std::size_t startOf(std::size_t whole, std::size_t places) {
    Number start = structure_.numbers[whole];
    if (places == 0) return whole;
    if (places >= start.cells.size()) return number({Cell{}}, "");
    start.cells.resize(start.cells.size() - places);
    start.role = "the start of " + start.role;
    start.scale = powerOf(places);
    structure_.numbers.push_back(std::move(start));
    return structure_.numbers.size() - 1;
  }

  void addProduct(std::size_t block, std::vector<std::size_t> numbers, bool isOfFigure = false) {
    structure_.numberEquations.push_back({block, std::move(numbers), {}, isOfFigure});
  }

  Structure& structure_;
  Rulebook& rules_;
};

}  // namespace

void addNumbers(Structure& structure, Rulebook& rules) {
  constexpr std::size_t mostBlocks = 60;
  const Puzzle& puzzle = structure.puzzle;
  if (structure.blocks.size() > mostBlocks) return;
  NumberFinder finder(structure, rules);
  std::size_t block = 0;
  for (const Figure& figure : puzzle.figures) {
    const std::size_t before = structure.numberEquations.size();
    std::visit([&](const auto& kind) { finder.add(kind, block); }, figure);
    const std::size_t count = equalitiesOf(figure).size();
    // A division's digits that are brought down have no such equations.
    const auto* division = std::get_if<LongDivision>(&figure);
    const std::size_t needed = division != nullptr ? std::max<std::size_t>(2, division->rows.size()) : count;
    structure.readsBlanksAsNumbers =
        (block == 0 ? puzzle.blankCount > 0 && !structure.isLargeSkeleton() : structure.readsBlanksAsNumbers) &&
        structure.numberEquations.size() >= before + needed;
    block += count;
  }
  const Question question = puzzle.question.value_or(Question{});
  const bool isExtreme = question.kind == Question::Kind::largest || question.kind == Question::Kind::smallest;
  if (isExtreme && question.subject.size() == 1 && finder.fits(question.subject.front().word.size()))
    finder.number(question.subject.front().word, "the number asked for");
}

}  // namespace alphametic
