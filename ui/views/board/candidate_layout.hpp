#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "alphametic/columns/structure.hpp"
#include "ui/drawing/geometry.hpp"
#include "ui/views/board/candidate_chip.hpp"

namespace alphametic::ui {

/// Where the rows of candidates go. The top one is for the blank or carry in hand, and then each letter has its own.
class CandidateLayout {
 public:
  // Times the size of ordinary text.
  static constexpr double lowestRow = 1.45;
  static constexpr double highestRow = 3.4;

  CandidateLayout() = default;
  CandidateLayout(const Structure& structure, Size space, double textSize);
  static double leastWidth(int base, double textSize);

  Size size() const { return {first_.width - 1, first_.height * static_cast<double>(letterCount_ + 1) - 1}; }
  const Rect& handRow() const { return first_; }
  /// A variable's name and cells together.
  Rect row(Variable variable) const {
    return first_.moved(
        0, indexOf(variable) < letterCount_ ? static_cast<double>(indexOf(variable) + 1) * first_.height : 0);
  }
  Rect name(Variable variable) const { return {first_.x, row(variable).y, nameWidth_, first_.height}; }
  /// `start` is what the variable began with. A carry with many values shows only what is `standing`, or its range.
  std::vector<CandidateSlot> slots(Variable variable, const Candidates& start, const Candidates& standing) const;
  std::optional<Variable> letterAt(Point point) const;

 private:
  Rect first_;
  double cellWidth_ = 0;
  double nameWidth_ = 0;
  int base_ = 0;
  std::size_t letterCount_ = 0;
};

}  // namespace alphametic::ui
