#include "ui/print/small_puzzles.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "alphametic/puzzle/spelling.hpp"
#include "ui/drawing/paper_grid.hpp"

namespace alphametic::ui {
namespace {

constexpr Ruling smallRuling{.cell = 0.87};  ///< Its boxes are still 10 mm high.
constexpr double numberHeight = 18;
constexpr double gapBeside = 14;
constexpr double rowGap = 26;
constexpr double stripHeading = 22;

PaperGrid gridOf(const Paper& paper) { return {paper, {}, workUnit, workUnit, smallRuling}; }

Size sizeOf(const PuzzlePanel& panel) {
  const Size figure = gridOf(paperToWorkOn(panel)).size();
  return {figure.width + gapBeside, numberHeight + figure.height + rowGap};
}

std::size_t abreastIn(const Pages& pages, double width) {
  constexpr double most = 4;
  return static_cast<std::size_t>(std::min(most, pages.width() / width));
}

void printSmall(Canvas& canvas, const PuzzlePanel& panel, const Rect& place) {
  const Puzzle& puzzle = panel.structure.puzzle;
  const Text heading = say("*{number}* {puzzle}", {{"number", panel.heading},
                                                   {"puzzle", puzzle.letters.empty() ? "" : typeset(spell(puzzle))}});
  canvas.text(heading, {place.x, place.y, place.width, numberHeight - 4}, pageType.body(), lightPalette.text,
              Align::left);
  const Paper paper = paperToWorkOn(panel);
  printBoxes(canvas, panel, paper, gridOf(paper), {place.x - 4, place.y + numberHeight});
}

double stripHeight(Pages& pages, const Text& answers) {
  return answers.empty()
             ? 0
             : stripHeading + pages.canvas().lettering().measure(answers, pageType.small(), pages.width()).height;
}

void printStrip(Pages& pages, const Text& answers) {
  if (answers.empty()) return;
  const double height = stripHeight(pages, answers);
  const Rect rest = pages.take(pages.heightLeft());
  const double top = rest.bottom() - height;
  Canvas& canvas = pages.canvas();
  for (int dash = 0; dash * 7 + 4 < rest.width; ++dash)
    canvas.line({rest.x + dash * 7, top}, {rest.x + dash * 7 + 4, top}, lightPalette.outline, 0.7);
  canvas.text("Answers: cut this strip off, or fold it under", {rest.x, top + 4, rest.width, 14},
              bold(pageType.small().size), lightPalette.muted, Align::left);
  canvas.paragraph(answers, {rest.x, top + stripHeading}, rest.width, pageType.small(), lightPalette.text);
}

}  // namespace

bool isSmall(const Pages& pages, const PuzzlePanel& panel) {
  constexpr int mostPlacesWithLetters = 4;  // A longer sum needs its words in print, and a box for each letter's digit.
  const Puzzle& puzzle = panel.structure.puzzle;
  const bool saysMore = panel.hasSeveralSolutions || !puzzle.conditions.empty() || puzzle.question ||
                        puzzle.options != Options{} || puzzle.digitRules != DigitRules{} || puzzle.figures.size() != 1;
  if (saysMore || (!puzzle.letters.empty() && (panel.grid || paperToWorkOn(panel).width > mostPlacesWithLetters)))
    return false;
  const Size size = sizeOf(panel);
  return abreastIn(pages, size.width) > 1 && size.height < pages.fullHeight() / 2;
}

std::vector<Placement> printSmallPuzzles(Pages& pages, std::span<const PuzzlePanel> panels,
                                         std::span<const Text> answers) {
  std::vector<Placement> placements;
  Text strip;
  for (std::size_t first = 0, end = 0; first < panels.size(); first = end) {
    Size largest;
    Text rowAnswers;
    for (; end < panels.size(); ++end) {
      const Size size = sizeOf(panels[end]);
      if (abreastIn(pages, std::max(largest.width, size.width)) <= end - first) break;
      largest = {std::max(largest.width, size.width), std::max(largest.height, size.height)};
      if (!answers.empty()) rowAnswers = joined({rowAnswers, answers[end]}, "      ");
    }
    if (largest.height + stripHeight(pages, joined({strip, rowAnswers}, "\n")) > pages.heightLeft())
      printStrip(pages, std::exchange(strip, {}));
    strip = joined({strip, rowAnswers}, "\n");
    pages.keepTogether(largest.height + stripHeight(pages, strip));
    const Rect row = pages.take(largest.height);
    const double width = row.width / static_cast<double>(abreastIn(pages, largest.width));
    for (std::size_t at = first; at < end; ++at) {
      const Rect place{row.x + static_cast<double>(at - first) * width, row.y, width - gapBeside, row.height};
      printSmall(pages.canvas(), panels[at], place);
      placements.push_back({static_cast<std::size_t>(pages.pageNumber() - 1), place});
    }
  }
  printStrip(pages, strip);
  return placements;
}

}  // namespace alphametic::ui
