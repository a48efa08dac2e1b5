#include "alphametic/reading/figures/division_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "alphametic/puzzle/division.hpp"

namespace alphametic {
namespace {

/// What is wrong with a row that is taken away, to follow its name.
std::string faultOfMultiple(const DivisionStage& stage, const Word& divisor, const CellSpeller& cell) {
  Word withDigit = stage.multiple;
  withDigit.push_back(stage.digit);
  const bool isTooShort =
      stage.multiple.size() < divisor.size() && !canAllBeZero(withDigit) && divisor.front() != Cell{};
  if (isTooShort || stage.multiple.size() > divisor.size() + 1)
    return fmt::format("is too {} to be the divisor, {}, times one digit", isTooShort ? "short" : "long",
                       spell(divisor, cell));
  if (stage.multiple.size() > stage.from.size())
    return fmt::format("is longer than {}, from which it is taken", spell(stage.from, cell));
  return {};
}

/// The same for the row that a stage leaves.
std::string faultOfRest(const DivisionStage& stage, const Word& row, const Word& dividend, const CellSpeller& cell) {
  if (stage.difference.size() > stage.from.size())
    return fmt::format("is too long for what is left of {}", spell(stage.from, cell));
  for (std::size_t place = 0; place < stage.broughtDown; ++place) {
    const Cell above = cellAt(dividend, stage.place - stage.broughtDown + place);
    const Cell copy = cellAt(row, place);
    if (above.kind != copy.kind || above.kind == Cell::Kind::blank || above == copy) continue;
    const auto end = dividend.end() - static_cast<std::ptrdiff_t>(stage.place - stage.broughtDown);
    return fmt::format("should end in the {} that is brought down from the dividend",
                       spell(Word(end - static_cast<std::ptrdiff_t>(stage.broughtDown), end), cell));
  }
  return {};
}

}  // namespace

void shareBlanks(LongDivision& figure, int& next) {
  const std::vector<DivisionStage> stages = stagesOf(figure);
  for (std::size_t row = 0; row < figure.rows.size(); ++row) {
    const std::size_t broughtDown = row % 2 == 1 ? stages[row / 2].broughtDown : 0;
    std::size_t place = figure.rows[row].size();
    for (Cell& cell : figure.rows[row]) {
      const Cell above =
          --place < broughtDown ? cellAt(figure.dividend, stages[row / 2].place - broughtDown + place) : Cell{};
      if (cell.kind == Cell::Kind::blank) cell.index = above.kind == Cell::Kind::blank ? above.index : next++;
    }
  }
}

std::optional<Misfit> misfitOf(const LongDivision& figure, const CellSpeller& cell) {
  if (figure.places.empty()) return std::nullopt;
  if (figure.quotient.size() > figure.dividend.size())
    return Misfit{std::nullopt,
                  fmt::format("the quotient, {}, is longer than the dividend", spell(figure.quotient, cell))};
  Word rowless;
  for (std::size_t place = 0; place < figure.quotient.size(); ++place) {
    if (std::ranges::find(figure.places, place) == figure.places.end())
      rowless.push_back(cellAt(figure.quotient, place));
  }
  if (!canAllBeZero(rowless)) {
    return Misfit{figure.rows.size() - 1,
                  fmt::format("the division ends at row {}, but the quotient, {}, needs more rows: only a 0 has none",
                              figure.rows.size(), spell(figure.quotient, cell))};
  }
  const std::vector<DivisionStage> stages = stagesOf(figure);
  for (std::size_t row = 0; row < figure.rows.size(); ++row) {
    const std::string fault = row % 2 == 0 ? faultOfMultiple(stages[row / 2], figure.divisor, cell)
                                           : faultOfRest(stages[row / 2], figure.rows[row], figure.dividend, cell);
    if (!fault.empty())
      return Misfit{row, fmt::format("row {} of the division, {}, {}", row + 1, spell(figure.rows[row], cell), fault)};
  }
  return std::nullopt;
}

}  // namespace alphametic
