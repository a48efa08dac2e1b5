#include "ui/views/board/candidate_layout.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include "ui/views/kit/layout.hpp"

namespace alphametic::ui {
namespace {

constexpr double nameCells = 1.15;
constexpr double narrowestCell = 1.7;  ///< Times the size of ordinary text.

}  // namespace

double CandidateLayout::leastWidth(int base, double textSize) { return (nameCells + base) * narrowestCell * textSize; }

CandidateLayout::CandidateLayout(const Model& model, Size space, double textSize, std::size_t noteCount)
    : unknownCount_(model.structure().unknowns.size()) {
  constexpr int mostCarrySlots = 5;
  constexpr double gapCells = 0.6;
  const Structure& structure = model.structure();
  int widestCarry = 0;
  for (const Variable carry : structure.carries)
    widestCarry = std::max(widestCarry, model.rules().start()[carry].size());
  // A product's carries go up to 8, and are worth showing in full if there is room.
  const bool showsAll =
      widestCarry <= structure.base() && space.width / (structure.base() + widestCarry + 3) >= textSize * 2.1;
  carrySlots_ = showsAll ? widestCarry : std::min(widestCarry, mostCarrySlots);

  const double letterCells = nameCells + structure.base();
  const double sideCells = structure.carries.empty() ? 0 : std::max(nameCells + carrySlots_, 3.6);
  const double narrowest = textSize * narrowestCell;
  const bool beside = sideCells > 0 && (letterCells + gapCells + sideCells) * narrowest <= space.width;
  const double cellsAcross = beside ? letterCells + gapCells + sideCells : std::max(letterCells, sideCells);
  const auto letterRows = static_cast<double>(unknownCount_);
  // Room for one relation is always kept, so that the rows do not jump when the first appears.
  const double sideRows = sideCells > 0 ? static_cast<double>(structure.carries.size()) + 2.6 : 0;
  const double rowsDown = beside ? std::max(letterRows, sideRows) : letterRows + sideRows;
  cell_.height = std::floor(std::clamp(space.height / std::max(rowsDown, 1.0), textSize * 1.5, textSize * 4.2));
  cell_.width = std::floor(std::clamp(space.width / cellsAcross, narrowest, std::max(narrowest, cell_.height * 1.7)));
  cell_.height = std::min(cell_.height, cell_.width);
  nameWidth_ = std::round(nameCells * cell_.width);

  const Point corner{std::floor(std::max(0.0, (space.width - cellsAcross * cell_.width) / 2)),
                     std::floor(std::max(0.0, (space.height - rowsDown * cell_.height) / 2))};
  for (std::size_t index = 0; index < unknownCount_; ++index) {
    rows_.push_back({corner.x, corner.y + static_cast<double>(index) * cell_.height,
                     nameWidth_ + structure.base() * cell_.width, cell_.height});
  }
  const double lettersEnd = corner.y + letterRows * cell_.height;
  const double headingHeight = std::round(cell_.height * 0.8);
  carriesHeading_ = {beside ? std::round(corner.x + (letterCells + gapCells) * cell_.width) : corner.x,
                     beside ? corner.y : lettersEnd, std::max(sideCells, 3.6) * cell_.width,
                     structure.carries.empty() ? 0 : headingHeight};
  double top = carriesHeading_.bottom();
  for (const Variable carry : structure.carries) {
    rows_.push_back({carriesHeading_.x, top,
                     nameWidth_ + std::min(model.rules().start()[carry].size(), carrySlots_) * cell_.width,
                     cell_.height});
    top += cell_.height;
  }
  firstNote_ = {carriesHeading_.x, top + 1, carriesHeading_.width,
                std::max(std::floor(cell_.height * 0.85), std::floor(textSize * 1.3))};
  size_ = {std::floor(cellsAcross * cell_.width) - 1,
           std::max(lettersEnd, noteCount > 0 ? note(noteCount).y : top) - 1};
  if (beside)
    divider_ = {std::round(carriesHeading_.x - gapCells * cell_.width / 2), corner.y + 2, 1,
                std::max(rowsDown * cell_.height, size_.height - corner.y) - 4};
}

std::vector<CandidateLayout::Slot> CandidateLayout::slots(Variable variable, const Candidates& start,
                                                          const Candidates& standing) const {
  const Rect first{row(variable).x + nameWidth_, row(variable).y, cell_.width, cell_.height};
  const bool showsAll = indexOf(variable) < unknownCount_ || start.size() <= carrySlots_;
  if (!showsAll && standing.size() > carrySlots_) {
    const Rect middle{first.right(), first.y, (carrySlots_ - 2) * cell_.width, cell_.height};
    return {{first, standing.min()},
            {middle, standing.min(), true},
            {first.moved((carrySlots_ - 1) * cell_.width, 0), standing.max()}};
  }
  std::vector<Slot> all;
  for (const int value : showsAll ? start : standing)
    all.push_back({first.moved(static_cast<double>(all.size()) * cell_.width, 0), value});
  return all;
}

std::optional<Variable> CandidateLayout::variableAt(Point point) const {
  const auto found = std::find_if(rows_.begin(), rows_.end(), [&](const Rect& rect) { return rect.contains(point); });
  if (found == rows_.end()) return std::nullopt;
  return framework::variableAt(static_cast<std::size_t>(found - rows_.begin()));
}

}  // namespace alphametic::ui
