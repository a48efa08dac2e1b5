#include "alphametic/puzzle/division.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <variant>

namespace alphametic {
namespace {

Expression alone(Word word) { return {{Operation::word, std::move(word)}}; }

Expression followedBy(Expression expression, Operation operation, Word word) {
  expression.push_back({Operation::word, std::move(word)});
  expression.push_back({operation, {}});
  return expression;
}

Word withoutLast(const Word& word, std::size_t count) {
  return count < word.size() ? Word(word.begin(), word.end() - static_cast<std::ptrdiff_t>(count)) : Word{Cell{}};
}

/// Whether a multiple is written out although its digit is 0, as in 00.
bool takesNothing(const DivisionStage& stage, const Word& divisor) {
  return stage.multiple.size() < divisor.size() ||
         std::ranges::all_of(stage.multiple, [&](Cell cell) { return cell == stage.digit || cell == Cell{}; });
}

}  // namespace

std::vector<DivisionStage> stagesOf(const LongDivision& figure) {
  std::vector<DivisionStage> stages;
  stages.reserve(figure.places.size());
  for (std::size_t at = 0; at < figure.places.size(); ++at) {
    const std::size_t place = figure.places[at];
    const std::size_t broughtDown = place - (at + 1 < figure.places.size() ? figure.places[at + 1] : 0);
    stages.push_back({place, cellAt(figure.quotient, place),
                      at == 0 ? withoutLast(figure.dividend, place) : figure.rows[2 * at - 1], figure.rows[2 * at],
                      withoutLast(figure.rows[2 * at + 1], broughtDown), broughtDown});
  }
  return stages;
}

std::vector<DivisionPart> partsOf(const LongDivision& figure) {
  using Kind = DivisionPart::Kind;
  std::vector<DivisionPart> parts;
  if (figure.places.empty()) {
    const Expression work = followedBy(productOf(figure.quotient, figure.divisor), Operation::add, figure.rows.back());
    return {{Kind::whole, 0, 0, {work, alone(figure.dividend)}}};
  }
  for (std::size_t place = figure.quotient.size(); place-- > 0;) {
    const Cell digit = cellAt(figure.quotient, place);
    if (digit != Cell{} && std::ranges::find(figure.places, place) == figure.places.end())
      parts.push_back({Kind::noRow, 0, place, {alone({digit}), alone({Cell{}})}});
  }
  std::size_t row = 0;
  for (const DivisionStage& stage : stagesOf(figure)) {
    parts.push_back(
        {Kind::multiple, row++, stage.place, {productOf(figure.divisor, {stage.digit}), alone(stage.multiple)}});
    parts.push_back({Kind::subtraction,
                     row,
                     stage.place,
                     {followedBy(alone(stage.from), Operation::subtract, stage.multiple), alone(stage.difference)}});
    for (std::size_t left = stage.broughtDown; left-- > 0;) {
      const std::size_t place = stage.place - stage.broughtDown + left;
      const Cell above = cellAt(figure.dividend, place);
      const Cell copy = cellAt(figure.rows[row], left);
      if (above != copy) parts.push_back({Kind::broughtDown, row, place, {alone({above}), alone({copy})}});
    }
    ++row;
  }
  return parts;
}

bool canAllBeZero(std::span<const Cell> cells) {
  std::optional<Cell> letter;
  for (const Cell cell : cells) {
    if (cell.isDigit() && cell.index != 0) return false;
    if (cell.kind != Cell::Kind::letter) continue;
    if (letter.value_or(cell) != cell) return false;
    letter = cell;
  }
  return true;
}

std::vector<const Word*> wordsUnderZeroRule(const LongDivision& figure) {
  std::vector<const Word*> words{&figure.dividend, &figure.divisor, &figure.quotient};
  const auto bind = [&](const Word& row) {
    if (&row != &figure.rows.back() || row.size() > 1) words.push_back(&row);
  };
  if (figure.places.empty()) bind(figure.rows.back());
  auto row = figure.rows.begin();
  bool mayStartWithZero = false;
  for (const DivisionStage& stage : stagesOf(figure)) {
    const bool isNothing = takesNothing(stage, figure.divisor);
    if (!isNothing) bind(*row);
    const Word& left = *++row;
    // Blanks show no such thing, and a skeleton's rows are understood to have no idle zeros.
    mayStartWithZero =
        left.front().kind != Cell::Kind::blank &&
        (stage.from == stage.multiple || left.size() <= stage.broughtDown || (isNothing && mayStartWithZero));
    if (!mayStartWithZero) bind(left);
    ++row;
  }
  return words;
}

std::vector<Condition> remainderConditions(const Puzzle& puzzle) {
  std::vector<Condition> conditions;
  for (const Figure& figure : puzzle.figures) {
    if (const auto* division = std::get_if<LongDivision>(&figure))
      conditions.push_back({Condition::Kind::less, false, alone(division->rows.back()), alone(division->divisor)});
  }
  return conditions;
}

}  // namespace alphametic
