#include "ui/web/page_figure.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "ui/drawing/paper_grid.hpp"

namespace alphametic::ui {
namespace {

constexpr double tileSide = 100;

PageJson rectJson(const Rect& rect) {
  return {std::lround(rect.x), std::lround(rect.y), std::lround(rect.width), std::lround(rect.height)};
}

/// Lines for the letters that only the conditions have.
void addLoosePlaces(const Structure& structure, Paper& paper) {
  constexpr int mostAbreast = 6;
  std::set<Variable> loose(structure.unknowns.begin(), structure.unknowns.end());
  for (const Paper::Line& line : paper.lines) {
    for (const Paper::Mark& mark : line.marks) {
      if (mark.variable) loose.erase(*mark.variable);
    }
  }
  if (loose.empty()) return;
  const int width = std::max(paper.lines.empty() ? 0 : paper.lines.back().width,
                             std::min(mostAbreast, static_cast<int>(loose.size())));
  paper.width = std::max(paper.width, width);
  int place = 0;
  for (const Variable variable : loose) {
    if (place == 0) paper.lines.push_back({.width = place = width});
    paper.lines.back().marks.push_back(
        {--place, structure.nameOf(variable), variable, false, structure.isBlank(variable)});
  }
}

}  // namespace

PageFigure::PageFigure(const Structure& structure, bool namesCarries)
    : structure_(structure), paper_(layOut(structure)) {
  if (!namesCarries)
    std::erase_if(paper_.lines, [](const Paper::Line& line) { return line.kind == Paper::Line::Kind::carries; });
  addLoosePlaces(structure, paper_);
}

PageJson PageFigure::json() const {
  const Ruling ruling = playRuling(!structure_.letters.empty());
  const PaperGrid grid(paper_, {}, tileSide, tileSide, ruling);
  PageJson figure{{"width", std::lround(grid.size().width)},
                  {"height", std::lround(grid.size().height)},
                  {"pitch", std::lround(tileSide * ruling.cell)},
                  {"thickness", grid.thickness()}};
  for (const char* list : {"cells", "labels", "rules", "brackets"}) figure[list] = PageJson::array();
  for (std::size_t index = 0; index < paper_.lines.size(); ++index) {
    const Paper::Line& line = paper_.lines[index];
    const bool isCarries = line.kind == Paper::Line::Kind::carries;
    if (line.kind == Paper::Line::Kind::rule) figure["rules"].push_back(rectJson(grid.ruleOf(line, index)));
    if (line.bracket) figure["brackets"].push_back(PageJson::array());
    for (const Point point : grid.bracketOf(line, index))
      figure["brackets"].back().push_back({std::lround(point.x), std::lround(point.y)});
    const auto addLabel = [&](const Rect& rect, const std::string& text) {
      figure["labels"].push_back({rectJson(rect), text, std::lround(grid.labelFont(line).size), isCarries});
    };
    if (!line.label.empty()) addLabel(grid.label(index), line.label);
    for (const Paper::Mark& mark : line.marks) {
      Rect cell = grid.cell(index, mark.place);
      cell.height = grid.line(index).height;
      if (isCarries) {
        addLabel(cell, mark.text);
      } else {
        figure["cells"].push_back(
            {rectJson(cell), mark.variable ? PageJson(indexOf(*mark.variable)) : PageJson(mark.text)});
      }
    }
  }
  return figure;
}

std::vector<std::size_t> PageFigure::cellsOf(const Step& step) const {
  std::vector<std::size_t> cells;
  std::size_t cell = 0;
  for (const Paper::Line& line : paper_.lines) {
    if (line.kind == Paper::Line::Kind::carries) continue;
    const bool isNumber = std::ranges::find_first_of(line.numbers, step.numbers) != line.numbers.end();
    for (const Paper::Mark& mark : line.marks) {
      const auto crosses = [&](std::size_t column) { return placeOn(line, structure_.columns[column]) == mark.place; };
      if (!mark.isSign && (step.numbers.empty() ? std::ranges::any_of(step.columns, crosses) : isNumber))
        cells.push_back(cell);
      ++cell;
    }
  }
  return cells;
}

}  // namespace alphametic::ui
