// Once the operands of a long multiplication or division are known, the rest is plain arithmetic.

#include <algorithm>
#include <any>
#include <cstdint>
#include <optional>
#include <set>
#include <utility>
#include <variant>
#include <vector>

#include "alphametic/puzzle/division.hpp"
#include "alphametic/techniques/number_rule.hpp"
#include "alphametic/techniques/row_sizes.hpp"

namespace alphametic {
namespace {

struct FillReason {
  std::int64_t first = 0;
  std::int64_t second = 0;
  bool divides = false;
  bool findsDividend = false;  ///< From the divisor, the quotient and the remainder.
};

/// Writes values into words, as long as they fit.
class Writing {
 public:
  Writing(const Structure& structure, const Board& board)
      : structure_(structure), board_(board), taken_(structure.takenDigits(board)) {}

  std::optional<std::int64_t> valueOf(const Word& word) const {
    std::int64_t value = 0;
    for (const Cell cell : word) {
      if (!cell.isDigit() && !board_[structure_.variableOf(cell)].solved()) return std::nullopt;
      value = value * structure_.base() + (cell.isDigit() ? cell.index : board_[structure_.variableOf(cell)].min());
    }
    return value;
  }

  void write(const Word& word, std::int64_t value) {
    wordsFilled += valueOf(word) ? 0 : 1;
    fits = fits && value >= 0;
    for (auto cell = word.rbegin(); cell != word.rend() && fits; ++cell, value /= structure_.base()) {
      const auto digit = static_cast<int>(value % structure_.base());
      fits = cell->isDigit() ? cell->index == digit : put(structure_.variableOf(*cell), digit);
    }
    fits = fits && value == 0;
  }

  bool fits = true;
  int wordsFilled = 0;
  std::vector<Values> removals;

 private:
  bool put(Variable unknown, int digit) {
    if (!board_[unknown].contains(digit) || board_[unknown].solved()) return board_[unknown].contains(digit);
    if (structure_.isDistinct(unknown) && taken_.contains(digit)) return false;
    if (structure_.isDistinct(unknown)) taken_.insert(digit);
    board_.remove(removals.emplace_back(Values{unknown, board_[unknown] - Candidates{digit}}));
    return true;
  }

  const Structure& structure_;
  Board board_;
  Candidates taken_;
};

std::optional<FillReason> workThrough(const LongMultiplication& figure, int /*base*/, Writing& paper) {
  const auto multiplicand = paper.valueOf(figure.multiplicand);
  const auto multiplier = paper.valueOf(figure.multiplier);
  if (!multiplicand || !multiplier) return std::nullopt;
  for (std::size_t row = 0; row < figure.rows.size(); ++row)
    paper.write(figure.rows[row], *multiplicand * paper.valueOf({cellAt(figure.multiplier, row)}).value_or(0));
  paper.write(figure.product, *multiplicand * *multiplier);
  return FillReason{*multiplicand, *multiplier};
}

std::optional<FillReason> workThrough(const LongDivision& figure, int base, Writing& paper) {
  const std::int64_t divisor = paper.valueOf(figure.divisor).value_or(0);
  const auto quotient = paper.valueOf(figure.quotient);
  const auto remainder = paper.valueOf(figure.rows.back());
  const auto known = paper.valueOf(figure.dividend);
  if (divisor == 0 || (!known && (!quotient || !remainder))) return std::nullopt;
  const std::int64_t dividend = known ? *known : divisor * *quotient + *remainder;
  paper.write(figure.dividend, dividend);
  paper.write(figure.quotient, dividend / divisor);
  paper.write(figure.rows.back(), dividend % divisor);
  auto row = figure.rows.begin();
  for (const DivisionStage& stage : stagesOf(figure)) {
    const std::int64_t multiple = divisor * paper.valueOf({stage.digit}).value_or(0);
    std::int64_t left = paper.valueOf(stage.from).value_or(0) - multiple;
    for (std::size_t down = 1; down <= stage.broughtDown; ++down)
      left = left * base + paper.valueOf({cellAt(figure.dividend, stage.place - down)}).value_or(0);
    paper.write(*row++, multiple);
    paper.write(*row++, left);
  }
  return FillReason{dividend, divisor, true, !known};
}

std::optional<FillReason> workThrough(const Equation& /*figure*/, int /*base*/, Writing& /*paper*/) {
  return std::nullopt;
}

class FigureFilling final : public framework::Constraint {
 public:
  FigureFilling(const Structure& structure, const Figure& figure, std::size_t last, std::vector<std::size_t> all)
      : Constraint(technique::fillIn, variablesOf(structure, all)),
        lastBlock(last),
        numbers(std::move(all)),
        structure_(structure),
        figure_(figure) {}

  std::optional<Deduction> examine(const Board& board, Inquiry& /*inquiry*/) const override {
    Writing paper(structure_, board);
    const auto why = std::visit([&](const auto& kind) { return workThrough(kind, structure_.base(), paper); }, figure_);
    // A row that does not fit, or is the only one left, has a step of its own that names it.
    if (!why || !paper.fits || paper.wordsFilled < 2) return std::nullopt;
    return conclude(board, std::move(paper.removals), *why);
  }

  std::size_t lastBlock;
  std::vector<std::size_t> numbers;

 private:
  const Structure& structure_;
  const Figure& figure_;
};

void addFillIns(const Structure& structure, Rulebook& rules) {
  std::size_t end = 0;
  for (const Figure& figure : structure.puzzle.figures) {
    const std::size_t first = std::exchange(end, end + equalitiesOf(figure).size());
    std::set<std::size_t> numbers;
    for (const NumberEquation& equation : structure.numberEquations) {
      if (equation.block >= first && equation.block < end)
        numbers.insert(equation.numbers.begin(), equation.numbers.end());
    }
    if (numbers.empty() || std::holds_alternative<Equation>(figure)) continue;
    if (const auto* division = std::get_if<LongDivision>(&figure)) {
      for (std::size_t at = 0; at < structure.numbers.size(); ++at) {
        const Word& cells = structure.numbers[at].cells;
        if (cells == division->dividend || cells == division->quotient || std::ranges::count(division->rows, cells) > 0)
          numbers.insert(at);
      }
    }
    rules.add<FigureFilling>(structure, figure, end - 1, std::vector(numbers.begin(), numbers.end()));
  }
  addRowSizes(technique::fillIn, structure, rules);
}

void tellFillIn(const Scene& scene, const Deduction& deduction, Step& step) {
  const auto* why = std::any_cast<FillReason>(&deduction.reason);
  if (why == nullptr) return tellRowSize(scene, deduction, step);
  const auto& rule = static_cast<const FigureFilling&>(*deduction.source);
  step.block = rule.lastBlock;
  step.numbers = rule.numbers;
  step.isOfFigure = true;
  const int base = scene.structure.base();
  const Text letters = solvedLettersText(scene, step);
  const std::int64_t rest = why->divides ? why->first % why->second : 0;
  const std::initializer_list<Argument> slots{
      {"first", figuresText(base, why->first)},
      {"second", figuresText(base, why->second)},
      {"result", figuresText(base, why->divides ? why->first / why->second : why->first * why->second)},
      {"rest", figuresText(base, rest)}};
  const char* pattern =
      why->divides ? "Work out ${first} ÷ {second}$ row by row" : "Work out ${first} × {second} = {result}$ row by row";
  if (why->findsDividend)
    pattern = rest == 0 ? "The dividend is ${second} × {result} = {first}$. Work out that division"
                        : "The dividend is ${second} × {result} + {rest} = {first}$. Work out that division";
  const Text brief = say("{work}, and *that fills in the rest*.", {{"work", say(pattern, slots)}});
  step.text = letters.empty() ? brief
                              : firstThatFits({say("{work}, and that fills in the rest: *{letters}*.",
                                                   {{"work", say(pattern, slots)}, {"letters", letters}}),
                                               brief});
}

}  // namespace

const TechniqueInfo technique::fillInEntry{
    .technique = fillIn,
    .id = "fill-in",
    .name = "Fill in the rows",
    .role = Role::idea,
    .grade = 1,
    .effort = 1.7,
    .summary = "Once the numbers that are multiplied or divided are known, doing the sum fills in every row.",
    .example = "12 * 34 = [??, ??] = ???",
    .addRules = addFillIns,
    .narrate = tellFillIn,
    .statesPremises = true};

}  // namespace alphametic
