#include "ui/drawing/paper_grid.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "alphametic/base/text.hpp"

namespace alphametic::ui {
namespace {

constexpr double figureGap = 0.6;  ///< In units.

double heightOf(const Paper::Line& line, const Ruling& ruling) {
  const std::array byKind{ruling.word, ruling.carries * (line.isOfRow ? 0.7 : 1), ruling.rule, 0.0};
  return byKind[static_cast<std::size_t>(line.kind)];
}

}  // namespace

PaperGrid::PaperGrid(const Paper& paper, Size space, double smallest, double largest, Ruling ruling) : ruling_(ruling) {
  std::vector<double> figureHeights{0};
  double labelUnits = ruling_.cell;
  for (const Paper::Line& line : paper.lines) {
    if (line.kind == Paper::Line::Kind::gap) figureHeights.push_back(0);
    figureHeights.back() += heightOf(line, ruling);
    if (line.kind == Paper::Line::Kind::word)
      labelUnits =
          std::max(labelUnits, (line.isCaptioned ? 0.3 : 0.36) * static_cast<double>(countCodePoints(line.label)));
  }
  const Size figure{paper.width * ruling_.cell + labelUnits + figureGap,
                    *std::max_element(figureHeights.begin(), figureHeights.end()) + figureGap};
  const auto count = static_cast<double>(figureHeights.size());
  const auto unitWith = [&](double abreast) {
    return std::min(space.width / (abreast * figure.width - figureGap),
                    space.height / (std::ceil(count / abreast) * figure.height - figureGap));
  };
  int abreast = 1;
  for (int more = 2; more <= count && (more * figure.width - figureGap) * smallest <= space.width; ++more) {
    if (unitWith(more) > unitWith(abreast)) abreast = more;
  }
  unit_ = std::floor(std::clamp(unitWith(abreast), smallest, largest));
  labelWidth_ = labelUnits * unit_;
  size_ = {(abreast * figure.width - figureGap) * unit_,
           (std::ceil(count / abreast) * figure.height - figureGap) * unit_};

  const Point margin{std::max(0.0, (space.width - size_.width) / 2), std::max(0.0, (space.height - size_.height) / 2)};
  int number = 0;
  double top = margin.y;
  for (const Paper::Line& line : paper.lines) {
    if (line.kind == Paper::Line::Kind::gap) {
      const int row = ++number / abreast;
      top = margin.y + row * figure.height * unit_;
    }
    const double right = margin.x + ((number % abreast + 1) * figure.width - figureGap) * unit_;
    const double width = line.width * ruling_.cell * unit_ + labelWidth_;
    lines_.push_back(
        {right - width, std::round(top), width, std::round(top + heightOf(line, ruling) * unit_) - std::round(top)});
    top += heightOf(line, ruling) * unit_;
  }
}

Rect PaperGrid::cell(std::size_t index, int place) const {
  const Rect& whole = lines_[index];
  const double left = std::round(whole.right() - (place + 1) * ruling_.cell * unit_);
  return {left, whole.y, std::round(whole.right() - place * ruling_.cell * unit_) - left,
          std::min(whole.height, unit_ + 1)};
}

Rect PaperGrid::label(std::size_t index) const {
  return {lines_[index].x, lines_[index].y, labelWidth_, cell(index, 0).height};
}

std::vector<Point> PaperGrid::bracketOf(const Paper::Line& line, std::size_t index) const {
  constexpr int pieces = 12;
  std::vector<Point> points;
  if (!line.bracket) return points;
  const Rect box = cell(index, *line.bracket);
  const double top = lines_[index - 1].centre().y;
  points.reserve(pieces + 1);
  for (int piece = 0; piece <= pieces; ++piece) {
    const double down = static_cast<double>(piece) / pieces;
    points.push_back({box.x + box.width * 1.6 * down * (1 - down), top + (box.bottom() - top) * down});
  }
  return points;
}

Rect PaperGrid::ruleOf(const Paper::Line& line, std::size_t index) const {
  const Rect rect =
      line.stretch ? cell(index, line.stretch->left).joined(cell(index, line.stretch->right)) : lines_[index];
  return {rect.x, std::round(rect.centre().y - thickness() / 2), rect.width, thickness()};
}

Font PaperGrid::labelFont(const Paper::Line& line) const {
  // A sign grows with the letters. A caption need only be legible.
  const bool isSign = line.kind == Paper::Line::Kind::word && !line.isCaptioned;
  return {isSign ? unit_ * 0.58 : std::min(unit_ * 0.52, std::max(11.0, unit_ * (line.isCaptioned ? 0.34 : 0.26)))};
}

void PaperGrid::drawFrame(Canvas& canvas, const Paper::Line& line, std::size_t index, Point offset,
                          const Palette& palette) const {
  const std::vector<Point> bracket = bracketOf(line, index);
  const auto moved = [&](Point point) { return Point{point.x + offset.x, point.y + offset.y}; };
  for (std::size_t at = 1; at < bracket.size(); ++at)
    canvas.line(moved(bracket[at - 1]), moved(bracket[at]), palette.text, thickness());
  if (line.kind == Paper::Line::Kind::rule) {
    canvas.fill(ruleOf(line, index).moved(offset.x, offset.y), palette.text);
  } else if (!line.label.empty()) {
    canvas.text(line.label, label(index).moved(offset.x, offset.y), labelFont(line), palette.muted);
  }
}

Rect PaperGrid::boxIn(const Rect& cell) const {
  const Size box{std::round(std::min(cell.width * 0.84, unit_ * 0.8)), std::round(unit_ * 0.82)};
  return {std::round(cell.centre().x - box.width / 2), std::round(cell.centre().y - box.height / 2), box.width,
          box.height};
}

void PaperGrid::drawMark(Canvas& canvas, const Paper::Mark& mark, const Rect& cell, const Palette& palette) const {
  if (mark.isBlank)
    return canvas.outline(boxIn(cell), palette.outline, unit_ * 0.13, std::max(1.0, std::round(unit_ / 40)));
  canvas.text(mark.text, cell, mark.isSign ? Font{font().size} : font(), mark.isSign ? palette.muted : palette.text);
}

void PaperGrid::draw(Canvas& canvas, const Paper& paper, Point offset, const Palette& palette) const {
  for (std::size_t index = 0; index < paper.lines.size(); ++index) {
    drawFrame(canvas, paper.lines[index], index, offset, palette);
    for (const Paper::Mark& mark : paper.lines[index].marks)
      drawMark(canvas, mark, cell(index, mark.place).moved(offset.x, offset.y), palette);
  }
}

}  // namespace alphametic::ui
