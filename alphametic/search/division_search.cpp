#include "alphametic/search/division_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <utility>
#include <variant>

#include "alphametic/puzzle/exact.hpp"
#include "alphametic/search/tally.hpp"

namespace alphametic {

bool DivisionSearch::appliesTo(const Puzzle& puzzle) {
  const auto* figure = puzzle.figures.size() == 1 ? std::get_if<LongDivision>(&puzzle.figures.front()) : nullptr;
  if (figure == nullptr || figure->places.empty()) return false;
  constexpr std::size_t mostCells = 1000;  // The search is recursive.
  std::size_t cells = 0;
  for (const Word& row : figure->rows) cells += row.size();
  const std::size_t longest = std::max(figure->divisor.size() + 1, figure->rows.back().size());
  return cells <= mostCells && static_cast<double>(longest) * std::log2(puzzle.options.base) < 62;
}

DivisionSearch::DivisionSearch(const Puzzle& puzzle)
    : puzzle_(puzzle), figure_(std::get<LongDivision>(puzzle.figures.front())), stages_(stagesOf(figure_)) {
  const std::vector<DivisionPart> parts = partsOf(figure_);
  for (const DivisionPart& part : parts) {
    if (part.kind == DivisionPart::Kind::noRow) planCopy({}, cellAt(figure_.quotient, part.place));
  }
  for (std::size_t place = 0; place < figure_.divisor.size(); ++place) {
    moves_.push_back({Move::Kind::choose, cellAt(figure_.divisor, place)});
    moves_.push_back({.kind = Move::Kind::sift, .index = place});
  }
  for (std::size_t stage = stages_.size(); stage-- > 0;) planStage(stage, parts);
  for (int letter = 0; letter < puzzle.letterCount(); ++letter)  // Some may be only in conditions.
    moves_.push_back({Move::Kind::choose, {Cell::Kind::letter, letter}});
}

void DivisionSearch::planCopy(Cell from, Cell to) {
  copies_.emplace_back(from, to);
  moves_.push_back({Move::Kind::choose, from});
  moves_.push_back({Move::Kind::add, to, from});
}

void DivisionSearch::planStage(std::size_t index, std::span<const DivisionPart> parts) {
  const DivisionStage& stage = stages_[index];
  const auto planCopies = [&] {
    for (const DivisionPart& part : parts) {
      if (part.kind == DivisionPart::Kind::broughtDown && part.row == 2 * index + 1)
        planCopy(part.equality.right.front().word.front(), part.equality.left.front().word.front());
    }
  };
  planCopies();
  moves_.push_back({.kind = Move::Kind::multiply, .index = index});
  // One column more, so that nothing is carried out.
  const std::size_t columns = std::max({stage.from.size(), stage.multiple.size(), stage.difference.size()}) + 1;
  const bool isLast = index + 1 == stages_.size();
  for (std::size_t place = 0; place < columns; ++place) {
    const Cell left = cellAt(stage.difference, place);
    if (isLast) moves_.push_back({Move::Kind::choose, left});
    moves_.push_back({Move::Kind::add, cellAt(stage.from, place), cellAt(stage.multiple, place), left});
  }
  if (!isLast) return;
  for (const Cell cell : figure_.rows.back()) moves_.push_back({Move::Kind::choose, cell});
  moves_.push_back({Move::Kind::compare});
}

class DivisionSearch::Run {
 public:
  Run(const DivisionSearch& plan, std::span<const DigitMask> allowed, Tally& tally)
      : plan_(plan),
        puzzle_(plan.puzzle_),
        allowed_(allowed.begin(), allowed.end()),
        tally_(tally),
        digits_(allowed.size(), open),
        fitting_(plan.figure_.divisor.size() + 1, std::vector<DigitMask>(plan.stages_.size())) {
    for (const auto& [from, to] : plan.copies_) {
      const DigitMask common = choicesOf(from) & choicesOf(to);
      for (const Cell cell : {from, to}) {
        if (!cell.isDigit()) allowed_[puzzle_.unknownOf(cell)] = common;
      }
    }
    for (std::size_t stage = 0; stage < plan.stages_.size(); ++stage)
      fitting_.front()[stage] = choicesOf(plan.stages_[stage].digit);
  }

  void go(std::size_t next, int carry = 0) {
    if (!tally_.spend(1)) return;
    if (next == plan_.moves_.size()) {
      const auto isTrue = [&](const Condition& condition) { return holds(puzzle_, condition, digits_); };
      if (std::ranges::all_of(puzzle_.conditions, isTrue)) tally_.add(digits_);
      return;
    }
    const Move& move = plan_.moves_[next++];
    const std::size_t before = trail_.size();
    if (move.kind == Move::Kind::choose || move.kind == Move::Kind::multiply) {
      const bool multiplies = move.kind == Move::Kind::multiply;
      const Cell cell = multiplies ? plan_.stages_[move.index].digit : move.cell;
      DigitMask untried = choicesOf(cell) & (multiplies ? fitting_.back()[move.index] : ~DigitMask{0});
      for (; untried != 0; untried &= untried - 1, undoTo(before)) {
        const int digit = std::countr_zero(untried);
        if (put(cell, digit) && (!multiplies || put(plan_.stages_[move.index].multiple, divisor_ * digit)))
          go(next, carry);
      }
    } else if (move.kind == Move::Kind::add) {
      const int total = puzzle_.digitOf(move.first, digits_) + puzzle_.digitOf(move.second, digits_) + carry;
      if (put(move.cell, total % base_)) go(next, total / base_);
      undoTo(before);
    } else if (move.kind == Move::Kind::sift ? sift(move.index) : numberIn(plan_.figure_.rows.back()) < divisor_) {
      go(next);
    }
  }

 private:
  static constexpr int open = -1;

  DigitMask choicesOf(Cell cell) const {
    if (cell.isDigit()) return digitBit(cell.index);
    const int unknown = puzzle_.unknownOf(cell);
    if (digits_[unknown] != open) return digitBit(digits_[unknown]);
    return allowed_[unknown] & ~(unknown < distinctCount_ ? used_ : 0);
  }

  bool put(Cell cell, int digit) {
    if ((choicesOf(cell) & digitBit(digit)) == 0) return false;
    if (puzzle_.digitOf(cell, digits_) != open) return true;
    const int unknown = trail_.emplace_back(puzzle_.unknownOf(cell));
    digits_[unknown] = digit;
    used_ |= unknown < distinctCount_ ? digitBit(digit) : 0;
    return true;
  }

  bool put(const Word& word, std::int64_t value) {
    for (auto cell = word.rbegin(); cell != word.rend(); ++cell, value /= base_) {
      if (!put(*cell, static_cast<int>(value % base_))) return false;
    }
    return value == 0;
  }

  void undoTo(std::size_t length) {
    for (; trail_.size() > length; trail_.pop_back()) {
      const int digit = std::exchange(digits_[trail_.back()], open);
      if (trail_.back() < distinctCount_) used_ &= ~digitBit(digit);
    }
  }

  std::int64_t numberIn(std::span<const Cell> cells) const {
    std::int64_t value = 0;
    for (const Cell cell : cells) value = value * base_ + puzzle_.digitOf(cell, digits_);
    return value;
  }

  /// Whether every stage still has a digit.
  bool sift(std::size_t place) {
    const Word& divisor = plan_.figure_.divisor;
    divisor_ = numberIn(std::span(divisor).last(place + 1));
    std::int64_t unit = 1;
    for (std::size_t lower = 0; lower < place; ++lower) unit *= base_;
    for (std::size_t stage = 0; stage < plan_.stages_.size(); ++stage) {
      const Word& multiple = plan_.stages_[stage].multiple;
      const DigitMask here = choicesOf(cellAt(multiple, place));
      const DigitMask above = place + 1 == divisor.size() ? choicesOf(cellAt(multiple, place + 1)) : ~DigitMask{0};
      DigitMask& kept = fitting_[place + 1][stage] = 0;
      for (DigitMask untried = fitting_[place][stage]; untried != 0; untried &= untried - 1) {
        const int digit = std::countr_zero(untried);
        const auto top = static_cast<int>(divisor_ * digit / unit);
        if ((here & digitBit(top % base_)) != 0 && (above & digitBit(top / base_)) != 0) kept |= digitBit(digit);
      }
      if (kept == 0) return false;
    }
    return true;
  }

  const DivisionSearch& plan_;
  const Puzzle& puzzle_;
  int base_ = puzzle_.options.base;
  int distinctCount_ = puzzle_.distinctCount();
  std::vector<DigitMask> allowed_;
  Tally& tally_;
  Assignment digits_;
  std::vector<std::vector<DigitMask>>
      fitting_;  ///< By the number of the divisor's cells that have digits, and by stage.
  std::vector<int> trail_;
  DigitMask used_ = 0;
  std::int64_t divisor_ = 0;
};

SearchResult DivisionSearch::run(std::span<const DigitMask> allowed, const SearchOptions& options) const {
  Tally tally(options);
  Run(*this, allowed, tally).go(0);
  return tally.take();
}

}  // namespace alphametic
