#include "alphametic/game/column_trial.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace alphametic {
namespace {

/// Goes through the ways to fill columns, from the right.
class ColumnFiller {
 public:
  ColumnFiller(const PlayPosition& position, const std::vector<std::size_t>& columns, Trial::Digits digits,
               bool stopsAtFirst)
      : position_(position),
        structure_(*position.structure),
        columns_(columns),
        sharesDigits_(digits == Trial::Digits::any),
        stopsAtFirst_(stopsAtFirst),
        carries_(position.carries.size()),
        trial_{false, std::vector<Candidates>(position.digits.size()), std::vector<Candidates>(carries_.size())} {
    for (const auto digit : position.digits) digits_.push_back(digit.value_or(0));
    open_ = position.openIn(columns);
    for (const int unknown : open_) {
      const Candidates any = Candidates::range(structure_.isLeading(variableOfUnknown(unknown)) ? 1 : 0, 9);
      choices_.push_back(sharesDigits_ ? any : position.freeDigits(unknown));
    }
    for (auto end = columns.begin(); end != columns.end();)
      openUpTo_.push_back(position.openIn({columns.begin(), ++end}).size());
  }

  Trial run() && {
    fill(0, 0, {});
    return std::move(trial_);
  }

 private:
  void fill(std::size_t done, std::size_t filled, Candidates used) {
    if (stopsAtFirst_ && trial_.works) return;
    if (done == columns_.size()) return note();
    if (filled == openUpTo_[done]) return addUp(done, filled, used);
    const bool differs = !sharesDigits_ && structure_.isDistinct(variableOfUnknown(open_[filled]));
    for (const int digit : differs ? choices_[filled] - used : choices_[filled]) {
      digits_[open_[filled]] = digit;
      fill(done, filled + 1, differs ? used | Candidates{digit} : used);
    }
  }

  Candidates carriesInto(std::size_t column) const {
    if (const auto known = position_.carries[column]) return {*known};
    return structure_.start[structure_.carries[column - 1]];
  }

  void addUp(std::size_t done, std::size_t filled, Candidates used) {
    const std::size_t column = columns_[done];
    const bool follows = done > 0 && columns_[done - 1] + 1 == column;
    for (const int carry : follows ? Candidates{carries_[column]} : carriesInto(column)) {
      const auto out = structure_.carryOutOf(structure_.columns[column], digits_, carry);
      if (!out || *out < 0 || !carriesInto(column + 1).contains(*out)) continue;
      carries_[column] = carry;
      carries_[column + 1] = *out;
      fill(done + 1, filled, used);
    }
  }

  void note() {
    trial_.works = true;
    for (const int unknown : open_) trial_.digits[unknown].insert(digits_[unknown]);
    for (const std::size_t column : columns_) {
      for (const std::size_t side : {column, column + 1}) trial_.carries[side].insert(carries_[side]);
    }
  }

  const PlayPosition& position_;
  const Structure& structure_;
  const std::vector<std::size_t>& columns_;
  bool sharesDigits_;
  bool stopsAtFirst_;
  std::vector<int> open_;
  std::vector<Candidates> choices_;
  std::vector<std::size_t> openUpTo_;  ///< For each column, how many of `open_` are in it or before it.
  Assignment digits_;
  std::vector<int> carries_;
  Trial trial_;
};

}  // namespace

PlayPosition::PlayPosition(const Structure& sum, PlacedDigits placed)
    : structure(&sum), digits(std::move(placed)), carries(sum.columns.size() + 1) {
  const std::size_t last = columnCount() - 1;
  carries.front() = carries.back() = 0;
  if (const ColumnCells top(sum, last); last > 0 && top.added.empty()) {
    const auto alone = digitOf(top.result);
    if (alone && sum.start[sum.carries.back()].contains(*alone)) carries[last] = alone;
  }
  for (std::size_t column = 0; column < last; ++column) {
    const auto total = ColumnCells(sum, column).total(*this);
    if (!total) break;
    carries[column + 1] = (*total + carries[column].value_or(0)) / sum.base();
  }
}

std::optional<int> PlayPosition::totalIn(std::size_t column) const {
  const auto total = ColumnCells(*structure, column).total(*this);
  const auto carry = carries[column];
  return total && carry ? std::optional(*total + *carry) : std::nullopt;
}

std::vector<int> PlayPosition::unknownsIn(std::size_t column) const {
  const ColumnCells cells(*structure, column);
  std::vector<int> unknowns;
  const auto add = [&](Cell cell) {
    if (!cell.isDigit() && std::ranges::count(unknowns, structure->puzzle.unknownOf(cell)) == 0)
      unknowns.push_back(structure->puzzle.unknownOf(cell));
  };
  for (const ColumnCells::Added& one : cells.added) add(one.cell);
  add(cells.multiplier.value_or(Cell{}));
  add(cells.result);
  return unknowns;
}

std::vector<int> PlayPosition::openIn(const std::vector<std::size_t>& columns) const {
  std::vector<int> open;
  for (const std::size_t column : columns) {
    for (const int unknown : unknownsIn(column)) {
      if (!digits[unknown] && std::ranges::count(open, unknown) == 0) open.push_back(unknown);
    }
  }
  return open;
}

Candidates PlayPosition::freeDigits(int unknown) const {
  Candidates free = Candidates::range(structure->isLeading(variableOfUnknown(unknown)) ? 1 : 0, 9);
  for (const Variable letter : structure->distinct) {
    const auto taken = digits[indexOf(letter)];
    if (taken && structure->isDistinct(variableOfUnknown(unknown))) free = free - Candidates{*taken};
  }
  return free;
}

ColumnCells::ColumnCells(const Structure& structure, std::size_t column) {
  const Block& block = structure.blocks.front();
  const auto cellOf = [&](const Row& row) -> std::optional<Cell> {
    const auto place = static_cast<std::ptrdiff_t>(column) - row.shift;
    return place >= 0 && place < std::ssize(row.word) ? std::optional(row.word.rbegin()[place]) : std::nullopt;
  };
  std::vector<Row> rows = block.above;
  Row total = block.below.front();
  if (block.kind == Block::Kind::difference) std::swap(rows.front(), total);
  if (block.kind == Block::Kind::product) rows.pop_back();
  for (const Row& row : rows) {
    if (const auto cell = cellOf(row)) added.push_back({*cell, static_cast<int>(std::abs(row.factor))});
  }
  if (block.kind == Block::Kind::product && !added.empty()) multiplier = block.above.back().word.front();
  result = cellOf(total).value_or(Cell{});
}

std::optional<int> ColumnCells::total(const PlayPosition& position) const {
  const auto by = multiplier ? position.digitOf(*multiplier) : 1;
  int sum = 0;
  for (const Added& one : added) {
    const auto digit = position.digitOf(one.cell);
    if (!digit || !by) return std::nullopt;
    sum += *digit * one.times * *by;
  }
  return sum;
}

std::optional<Trial> tryColumns(const PlayPosition& position, const std::vector<std::size_t>& columns,
                                Trial::Digits digits) {
  constexpr std::size_t mostOpen = 4;
  if (position.openIn(columns).size() > mostOpen) return std::nullopt;
  return ColumnFiller(position, columns, digits, false).run();
}

bool canFill(const PlayPosition& position, const std::vector<std::size_t>& columns) {
  return ColumnFiller(position, columns, Trial::Digits::free, true).run().works;
}

}  // namespace alphametic
