#include "ui/print/solution_pages.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/study/report.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "ui/drawing/paper_grid.hpp"
#include "ui/print/printed_table.hpp"

namespace alphametic::ui {
namespace {

constexpr const Palette& solutionInk = lightPalette;
constexpr Font stepFont{9.5};
constexpr Font cellFont{8.5};
constexpr double drawingGap = 14;
/// For a step and the first rows of its table.
constexpr double tableOpening = 80;

PaperGrid smallGrid(const Paper& paper) {
  constexpr double unit = 15;
  return {paper, {}, unit, unit};
}

class SolutionPrinter {
 public:
  SolutionPrinter(Pages& pages, const Structure& structure) : pages_(pages), structure_(structure) {}

  void print(const Text& heading, const Explanation& solution) {
    const std::vector<OutlineLine> lines = outlineOf(structure_, solution);
    Text preface = prefaceOf(structure_, solution);
    const auto numbersColumn = [](const OutlineLine& line) { return line.step->text.plain().starts_with("Column "); };
    if (std::ranges::any_of(lines, numbersColumn)) preface.then("Columns are counted from the right.");
    Size drawing;
    if (const std::optional<Paper> first = lines.empty() ? std::nullopt : lines.front().drawing)
      drawing = smallGrid(*first).size();
    // A wide sum stands above its lines instead.
    if (drawing.width > 0 && drawing.width < pages_.width() * 0.4) margin_ = drawing.width + drawingGap;
    pages_.keepTogether(drawing.height + tableOpening + 50);
    pages_.paragraph(heading, pageType.strong(), solutionInk.text);
    if (!preface.empty()) pages_.paragraph(preface, cellFont, solutionInk.muted);
    pages_.take(std::min(3.0, pages_.heightLeft()));
    for (const OutlineLine& line : lines) printLine(line);
    for (const Text& ending : {solution.ending, solution.answer, solution.answerText()}) {
      if (!ending.empty()) pages_.paragraph(ending, stepFont, solutionInk.text, margin_);
    }
    passDrawing();
    pages_.take(std::min(16.0, pages_.heightLeft()));
  }

 private:
  void printLine(const OutlineLine& line) {
    constexpr double indentPerCase = 14;
    const bool hasTable = line.step->citesTable;
    if (line.drawing) draw(*line.drawing, hasTable ? tableOpening : 0);
    if (hasTable) pages_.keepTogether(tableOpening);
    Lettering& lettering = pages_.canvas().lettering();
    const std::string number = line.number + ".";
    const double left = margin_ + line.depth * indentPerCase;
    const double indent = left + std::max(20.0, lettering.measure(number, stepFont).width + 5);
    const Point corner = pages_.paragraph(line.step->text, stepFont, solutionInk.text, indent);
    pages_.canvas().paragraph(number, {corner.x + left, corner.y}, 0, stepFont, solutionInk.muted);
    if (!hasTable) return;
    const Table table = line.step->table();
    const bool fitsBeside = indent + unwrappedWidth(lettering, table, cellFont) <= pages_.width();
    if (!fitsBeside) passDrawing();
    printTable(pages_, table, cellFont, fitsBeside ? indent : 0);
  }

  /// `below` is the room that it wants on the same page for what follows.
  void draw(const Paper& paper, double below) {
    const PaperGrid grid = smallGrid(paper);
    const double height = grid.size().height + drawingGap;
    passDrawing();
    pages_.keepTogether(height + std::max(below, 30.0));
    const Rect top = pages_.take(0);
    for (std::size_t index = 0; index < paper.lines.size(); ++index) {
      const Paper::Line& line = paper.lines[index];
      grid.drawFrame(pages_.canvas(), line, index, {top.x, top.y}, solutionInk);
      for (const Paper::Mark& mark : line.marks) {
        const bool isFound = mark.variable && mark.text != (mark.isBlank ? "□" : structure_.nameOf(*mark.variable));
        const bool isCarry = line.kind == Paper::Line::Kind::carries;
        const Font font{grid.unit() * (isCarry ? 0.48 : 0.7),
                        isFound && !isCarry ? Font::Face::bold : Font::Face::regular};
        pages_.canvas().text(mark.text, grid.cell(index, mark.place).moved(top.x, top.y), font,
                             isFound ? solutionInk.accent : solutionInk.text);
      }
    }
    drawingPage_ = pages_.pageNumber();
    heightBelowDrawing_ = pages_.heightLeft() - height;
    if (margin_ == 0) passDrawing();
  }

  /// Moves down until the whole width of the page is free.
  void passDrawing() {
    if (drawingPage_ == pages_.pageNumber()) pages_.take(std::max(0.0, pages_.heightLeft() - heightBelowDrawing_));
  }

  Pages& pages_;
  const Structure& structure_;
  double margin_ = 0;  ///< What the drawings take at the left.
  int drawingPage_ = 0;
  double heightBelowDrawing_ = 0;
};

/// Found by trial: the pages that a solution touches when it starts this far down one.
int pagesTouched(PaperSize paper, double heightUsed, const Text& heading, const Structure& structure,
                 const Explanation& solution) {
  Pages trial(paper, "");
  trial.beginSection("");
  trial.take(heightUsed);
  SolutionPrinter(trial, structure).print(heading, solution);
  return trial.pageNumber();
}

}  // namespace

Explanation fittedToTwoPages(const Explanation& solution, PaperSize paper, const Text& heading,
                             const Structure& structure) {
  for (const std::size_t mostLines : {mostLinesUnasked, std::size_t{15}, std::size_t{6}}) {
    Explanation part = abridged(solution, mostLines);
    if (pagesTouched(paper, 0, heading, structure, part) <= 2) return part;
  }
  return abridged(solution, 1);
}

void printSolution(Pages& pages, const Text& heading, const Structure& structure, const Explanation& solution) {
  if (pagesTouched(pages.paper(), pages.fullHeight() - pages.heightLeft(), heading, structure, solution) > 2)
    pages.keepTogether(pages.fullHeight());
  SolutionPrinter(pages, structure).print(heading, solution);
}

}  // namespace alphametic::ui
