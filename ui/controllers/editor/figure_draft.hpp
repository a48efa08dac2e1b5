#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "alphametic/puzzle/puzzle.hpp"

namespace alphametic::ui {

/// A figure as it is being copied onto squared paper. Each number keeps its units in place, and grows to the left.
class FigureDraft {
 public:
  enum class Kind : std::uint8_t { sum, difference, multiplication, division };
  /// A letter, a digit or "?" in each.
  using Cells = std::vector<std::string>;

  /// A cell of a number, counted from its left, or the place after its last.
  struct Square {
    std::size_t number = 0;
    std::size_t cell = 0;
    bool operator==(const Square&) const = default;
  };
  struct Layout {
    struct Units {
      std::size_t line = 0;
      int place = 0;
    };
    Paper paper;
    std::vector<Units> units;  ///< Of each number.
  };

  explicit FigureDraft(Kind kind = Kind::sum);
  /// Nothing unless the puzzle has one figure, of one of these kinds.
  static std::optional<FigureDraft> of(const Puzzle& puzzle);

  /// Writes in the square, or adds to the number. False if it is no letter, digit or blank.
  bool write(const std::string& cell);
  void erase();
  /// With `inserts`, what is typed next goes in before the square.
  void goTo(Square square, bool inserts = false);
  void goToNext() { goToEndOf(std::min(cursor_.number + 1, numbers_.size() - 1)); }
  void goToEndOf(std::size_t number) { goTo({number, numbers_[number].size()}); }

  /// In a division, a multiple comes and goes with what is left of it.
  void addRow();
  bool canRemoveRow() const;
  void removeRow();
  /// Moves the cursor's row of working and those below it by a place, for a 0 that has no row. 1 is to the left.
  bool canShift(int by) const;
  void shift(int by);

  bool isSameAs(const FigureDraft& other) const { return numbers_ == other.numbers_ && skips_ == other.skips_; }
  Kind kind() const { return kind_; }
  /// In the order in which one copies them.
  const std::vector<Cells>& numbers() const { return numbers_; }
  Square cursor() const { return cursor_; }
  /// The cursor stands between squares, and not on one.
  bool inserts() const { return inserts_; }
  /// "the divisor", "row 2".
  std::string nameOf(std::size_t number) const;
  Layout layOut() const;
  /// The first number that has to be filled in yet.
  std::optional<std::size_t> firstMissing() const;
  /// On one line, once nothing is missing. Throws InputError if the rows do not fit the figure.
  std::string spelling() const;

 private:
  bool hasStages() const { return kind_ >= Kind::multiplication; }
  std::size_t rowsPerStage() const { return kind_ == Kind::division ? 2 : 1; }
  std::size_t firstRow() const { return kind_ == Kind::division ? 3 : 2; }
  std::optional<std::size_t> stageOf(std::size_t number) const;
  bool isEmptyStage(std::size_t stage) const;
  /// The multiplier's or the quotient's cells, in the order of their rows.
  Cells factors() const;
  /// For each stage, the place among those.
  std::vector<std::size_t> factorsUsed() const;
  /// All is empty but, perhaps, a division's remainder.
  bool hasNoWorking() const;
  void insertStage(std::size_t stage);
  void eraseStage(std::size_t stage);
  void fitStages();

  Kind kind_;
  std::vector<Cells> numbers_;
  /// For each stage of the working: how many digits before its own have no row, besides written zeros.
  std::vector<std::size_t> skips_;
  Square cursor_;
  bool inserts_ = true;
};

}  // namespace alphametic::ui
