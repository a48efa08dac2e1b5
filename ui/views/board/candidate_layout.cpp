#include "ui/views/board/candidate_layout.hpp"

#include <algorithm>
#include <cmath>

namespace alphametic::ui {
namespace {

constexpr double nameCells = 1.15;
constexpr double narrowestCell = 1.7;  ///< Times the size of ordinary text.
constexpr int fewestCells = 3;

}  // namespace

double CandidateLayout::leastWidth(int base, double textSize) { return (nameCells + base) * narrowestCell * textSize; }

CandidateLayout::CandidateLayout(const Structure& structure, Size space, double textSize)
    : base_(std::max(structure.base(), fewestCells)), letterCount_(structure.letters.size()) {
  const auto rows = static_cast<double>(letterCount_ + 1);
  const double narrowest = textSize * narrowestCell;
  double height = std::floor(std::clamp(space.height / rows, textSize * lowestRow, textSize * highestRow));
  cellWidth_ = std::floor(std::clamp(space.width / (nameCells + base_), narrowest, std::max(narrowest, height * 1.8)));
  height = std::min(height, cellWidth_);
  nameWidth_ = std::floor(nameCells * cellWidth_);
  const double width = nameWidth_ + base_ * cellWidth_;
  first_ = {std::floor(std::max(0.0, (space.width - width) / 2)),
            std::floor(std::max(0.0, (space.height - rows * height) / 2)), width, height};
}

std::vector<CandidateSlot> CandidateLayout::slots(Variable variable, const Candidates& start,
                                                  const Candidates& standing) const {
  const Rect first{first_.x + nameWidth_, row(variable).y, cellWidth_, first_.height};
  const bool showsAll = start.size() <= base_;
  if (!showsAll && standing.size() > base_) {
    const Rect middle{first.right(), first.y, (base_ - 2) * cellWidth_, first.height};
    return {{first, standing.min()},
            {middle, standing.min(), true},
            {first.moved((base_ - 1) * cellWidth_, 0), standing.max()}};
  }
  std::vector<CandidateSlot> all;
  for (const int value : showsAll ? start : standing)
    all.push_back({first.moved(static_cast<double>(all.size()) * cellWidth_, 0), value});
  return all;
}

std::optional<Variable> CandidateLayout::letterAt(Point point) const {
  const Rect letters{first_.x, first_.bottom(), first_.width, first_.height * static_cast<double>(letterCount_)};
  if (!letters.contains(point)) return std::nullopt;
  return framework::variableAt(static_cast<std::size_t>((point.y - letters.y) / first_.height));
}

}  // namespace alphametic::ui
