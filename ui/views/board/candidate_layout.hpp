#pragma once

#include <optional>
#include <vector>

#include "alphametic/techniques/model.hpp"
#include "ui/drawing/geometry.hpp"

namespace alphametic::ui {

/// Where the rows of candidates go: letters at the left, and carries beside them or, if there is no room, below.
class CandidateLayout {
 public:
  /// One cell of a row.
  struct Slot {
    Rect rect;
    int value = 0;
    /// It stands for all the values between its neighbours, which are too many to show.
    bool isRange = false;
  };

  CandidateLayout() = default;
  CandidateLayout(const Model& model, Size space, double textSize, std::size_t noteCount);

  /// Of a letter's row, with the carries below it.
  static double leastWidth(int base, double textSize);

  Size size() const { return size_; }
  double rowHeight() const { return cell_.height; }
  /// A variable's name and cells together.
  const Rect& row(Variable variable) const { return rows_[indexOf(variable)]; }
  Rect name(Variable variable) const { return {row(variable).x, row(variable).y, nameWidth_, cell_.height}; }
  /// `start` is what the variable began with. A carry with many values shows only what is `standing`, or its range.
  std::vector<Slot> slots(Variable variable, const Candidates& start, const Candidates& standing) const;
  std::optional<Variable> variableAt(Point point) const;

  const Rect& carriesHeading() const { return carriesHeading_; }
  /// Room for a heading and the relations and assumptions.
  Rect note(std::size_t index) const { return firstNote_.moved(0, static_cast<double>(index) * firstNote_.height); }
  const std::optional<Rect>& divider() const { return divider_; }

 private:
  Size size_;
  Size cell_;
  double nameWidth_ = 0;
  int carrySlots_ = 0;
  std::size_t unknownCount_ = 0;
  std::vector<Rect> rows_;
  Rect carriesHeading_;
  Rect firstNote_;
  std::optional<Rect> divider_;
};

}  // namespace alphametic::ui
