#include "alphametic/techniques/asked.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "alphametic/columns/extremes.hpp"
#include "alphametic/columns/symmetry.hpp"
#include "alphametic/puzzle/exact.hpp"
#include "alphametic/puzzle/interval.hpp"
#include "alphametic/puzzle/linear.hpp"
#include "alphametic/techniques/tuning.hpp"

namespace alphametic {
namespace {

constexpr std::size_t longestStretch = 9;

std::vector<std::int64_t> weightsOf(const Puzzle& puzzle, const Expression& subject) {
  const Expression zero{{Operation::word, {Cell{}}}};
  const auto words = subject.empty() ? std::nullopt : asLinear(subject, zero, puzzle.options.base);
  if (!words) return {};
  std::vector<std::int64_t> weights(static_cast<std::size_t>(puzzle.unknownCount()) + 1);
  for (auto [weight, word] : *words) {
    if (std::pow(puzzle.options.base, word->size()) > 1e9) return {};
    for (auto cell = word->rbegin(); cell != word->rend(); ++cell, weight *= puzzle.options.base)
      (cell->isDigit() ? weights.back() : weights[puzzle.unknownOf(*cell)]) +=
          weight * (cell->isDigit() ? cell->index : 1);
  }
  return weights;
}

/// The whole multiples of some rows that add up to the wanted one, if elimination finds any.
std::optional<std::vector<std::int64_t>> multiplesGiving(std::vector<std::vector<double>> rows,
                                                         std::vector<double> wanted) {
  constexpr double rounding = 1e-7;
  const std::size_t width = wanted.size();
  wanted.resize(width + rows.size());
  for (std::size_t row = 0; row < rows.size(); ++row) {
    rows[row].resize(wanted.size());
    rows[row][width + row] = 1;
  }
  const auto isZero = [](double value) { return std::abs(value) < rounding; };
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    const auto pivot = static_cast<std::size_t>(std::ranges::find_if_not(*row, isZero) - row->begin());
    const auto clear = [&](std::vector<double>& other) {
      const double times = other[pivot] / (*row)[pivot];
      for (std::size_t at = 0; at < other.size(); ++at) other[at] -= times * (*row)[at];
    };
    if (pivot >= width) continue;
    std::for_each(row + 1, rows.end(), clear);
    clear(wanted);
  }
  std::vector<std::int64_t> multiples;
  for (std::size_t at = 0; at < wanted.size(); ++at) {
    if (at >= width) multiples.push_back(-std::llround(wanted[at]));
    if (!isZero(wanted[at] + (at >= width ? static_cast<double>(multiples.back()) : 0))) return std::nullopt;
  }
  return multiples;
}

}  // namespace

Asked::Asked(const Structure& structure, Verdict verdict)
    : structure_(structure),
      verdict_(verdict),
      subject_(structure.puzzle.question.value_or(Question{}).subject),
      weights_(weightsOf(structure.puzzle, subject_)) {
  for (const int unknown : unknownsIn(structure.puzzle, {subject_, {}}))
    unknowns_.push_back(structure.unknowns[unknown]);
  for (const Number& number : structure.numbers) {
    if (subject_.size() == 1 && number.cells == subject_.front().word && number.scale == 1) number_ = &number;
  }
  for (std::size_t column = 0; column < structure.columns.size(); ++column)
    columns_.emplace_back(structure, std::vector<ColumnSum::Part>{{column, 1}});
}

std::vector<Variable> Asked::openUnknowns(const Board& board) const {
  std::vector<Variable> open = unknowns_;
  std::erase_if(open, [&](Variable unknown) { return board[unknown].solved(); });
  return open;
}

std::vector<std::vector<Variable>> Asked::swappable() const {
  std::vector<std::int64_t> marks = weights_;
  marks.resize(structure_.unknowns.size());
  for (const Variable unknown : weights_.empty() ? unknowns_ : std::vector<Variable>{})
    marks[indexOf(unknown)] = static_cast<std::int64_t>(indexOf(unknown)) + 1;
  return swappableIn(structure_, marks);
}

bool Asked::isSettledOn(const Board& board) const {
  if (verdict_.kind == Verdict::Kind::counts) return false;
  if (verdict_.kind != Verdict::Kind::equals) return !canBeBeaten(board);
  const auto found = valueOn(board);
  return found && found->value == verdict_.value;
}

Range Asked::beating() const {
  return verdict_.kind == Verdict::Kind::atMost ? Range{verdict_.value + 1} : Range{0, verdict_.value - 1};
}

OpenEquation Asked::openSubject(const Board& board) const {
  OpenEquation subject{{}, {}, weights_.back()};
  for (const Variable unknown : unknowns_) {
    const std::int64_t weight = weights_[indexOf(unknown)];
    subject.constant += board[unknown].solved() ? weight * board[unknown].min() : 0;
    if (!board[unknown].solved() && weight != 0)
      subject.unknowns.push_back({unknown,
                                  structure_.isDistinct(unknown) ? Unknown::Role::letter : Unknown::Role::blank, weight,
                                  board[unknown]});
  }
  return std::move(subject).without(structure_.takenDigits(board));
}

bool Asked::canBeBeaten(const Board& board) const {
  if (number_ != nullptr)
    return !NumberBoard(structure_, board, structure_.takenDigits(board).bits())
                .valuesOf(*number_, 0, beating())
                .empty();
  const bool isLargest = verdict_.kind == Verdict::Kind::atMost;
  if (weights_.empty()) {
    const Interval reach = IntervalEvaluator(structure_.puzzle).bound(subject_, [&](int unknown) {
      return board[structure_.unknowns[unknown]].bits();
    });
    return isLargest ? !(reach.high <= verdict_.value) : !(reach.low >= verdict_.value);
  }
  const OpenEquation subject = openSubject(board);
  const auto best = subject.hasEmptyUnknown() ? std::nullopt : extremeOf(subject, isLargest ? Push::up : Push::down);
  return best && (isLargest ? best->value > verdict_.value : best->value < verdict_.value);
}

std::vector<Values> Asked::hopelessOn(const Board& board) const {
  if ((verdict_.kind != Verdict::Kind::atMost && verdict_.kind != Verdict::Kind::atLeast) || !canBeBeaten(board))
    return {};
  if (number_ != nullptr) return removalsOutside(structure_, board, *number_, beating());
  std::vector<Values> hopeless;
  for (const Variable unknown : openUnknowns(board)) {
    Board tried = board;
    Candidates gone;
    for (const int digit : board[unknown]) {
      tried[unknown] = {digit};
      if (!canBeBeaten(tried)) gone.insert(digit);
    }
    if (!gone.empty() && gone != board[unknown]) hopeless.push_back({unknown, gone});
  }
  return hopeless;
}

Board Asked::doubtedOn(Board board) const {
  board.remove(hopelessOn(board));
  strikeTakenDigits(structure_, board);
  return board;
}

std::optional<Asked::Value> Asked::valueOn(const Board& board) const {
  auto found = valueOfEachChoice(board);
  return found || weights_.empty() ? found : valueFromColumns(board);
}

std::optional<Asked::Value> Asked::valueOfEachChoice(const Board& board) const {
  const std::vector<Variable> open = openUnknowns(board);
  const Candidates taken = structure_.takenDigits(board);
  double choices = 1;
  for (const Variable unknown : open)
    choices *= (structure_.isDistinct(unknown) ? board[unknown] - taken : board[unknown]).size();
  if (choices > 3 * tuning::mostHiddenTries || open.size() > 3) return std::nullopt;
  Number together;
  for (const Variable unknown : open) {
    const int index = static_cast<int>(indexOf(unknown));
    together.cells.push_back(structure_.isLetter(unknown)
                                 ? Cell{Cell::Kind::letter, index}
                                 : Cell{Cell::Kind::blank, index - structure_.puzzle.letterCount()});
  }
  NumberBoard numbers(structure_, board, taken.bits());
  Assignment digits = structure_.digitsOn(board);
  std::optional<std::int64_t> common;
  const bool agree = numbers.forEach(together, {}, [&](std::int64_t /*value*/) {
    for (const Variable unknown : open) digits[indexOf(unknown)] = numbers.digitOf(unknown);
    const auto value = smallValueOf(structure_.puzzle, subject_, digits);
    return value && std::exchange(common, value).value_or(*value) == *value;
  });
  return agree && common ? std::optional(Value{*common}) : std::nullopt;
}

std::vector<Asked::Stretch> Asked::stretchesOn(const Board& board) const {
  std::vector<Stretch> stretches;
  Stretch next;
  std::int64_t place = 1;
  bool isLinear = true;
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    const OpenEquation own = columns_[column].open(board);
    next.columns.push_back(column);
    isLinear = isLinear && !own.product && next.columns.size() <= longestStretch && place <= 1'000'000;
    for (Unknown unknown : isLinear ? own.unknowns : std::vector<Unknown>{}) {
      const std::size_t at = next.equation.placeOf(unknown.variable);
      const std::int64_t weight = place * std::exchange(unknown.weight, 0);
      if (at == next.equation.unknowns.size()) next.equation.unknowns.push_back(unknown);
      next.equation.unknowns[at].weight += weight;
    }
    next.equation.constant += isLinear ? place * own.constant : 0;
    place *= isLinear ? structure_.base() : 1;
    if (const auto out = structure_.columns[column].carryOut; out && !board[*out].solved()) continue;
    next.equation = next.equation.withoutIdle();
    if (isLinear && !next.equation.unknowns.empty()) stretches.push_back(std::move(next));
    next = {};
    place = 1;
    isLinear = true;
  }
  return stretches;
}

std::optional<Asked::Value> Asked::valueFromColumns(const Board& board) const {
  const auto rowOf = [&](const OpenEquation& equation) {
    std::vector<double> row(structure_.unknowns.size());
    for (const Unknown& unknown : equation.unknowns)
      row[indexOf(unknown.variable)] = static_cast<double>(unknown.weight);
    return row;
  };
  const OpenEquation subject = openSubject(board);
  std::vector<Stretch> stretches = stretchesOn(board);
  std::vector<std::vector<double>> rows;
  std::vector<std::int64_t> constants;
  for (const Stretch& stretch : stretches) {
    OpenEquation divided = stretch.equation;
    divided.divideOut();
    rows.push_back(rowOf(divided));
    constants.push_back(divided.constant);
  }
  const auto multiples = multiplesGiving(std::move(rows), rowOf(subject));
  if (!multiples) return std::nullopt;
  Value found{subject.constant};
  for (std::size_t at = 0; at < stretches.size(); ++at) {
    found.value -= (*multiples)[at] * constants[at];
    if ((*multiples)[at] != 0) found.stretches.push_back(std::move(stretches[at]));
  }
  return found.stretches.size() <= tuning::mostPremises ? std::optional(std::move(found)) : std::nullopt;
}

}  // namespace alphametic
