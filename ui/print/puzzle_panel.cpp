#include "ui/print/puzzle_panel.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/clauses.hpp"
#include "ui/drawing/code_boxes.hpp"
#include "ui/drawing/paper_grid.hpp"

namespace alphametic::ui {
namespace {

constexpr const Palette& ink = lightPalette;
constexpr double smallestUnit = 13;
constexpr double copyUnit = 20;

constexpr double writingBox = 29;
constexpr double panelHeading = 22;
constexpr double keyRowHeight = writingBox + 23;

std::optional<int> givenDigit(const PuzzlePanel& panel, Variable variable) {
  for (const Given given : panel.structure.puzzle.givens) {
    if (panel.structure.letters[given.letter] == variable) return given.digit;
  }
  return std::nullopt;
}

/// A box to write a digit or a carry in, with its name in a corner.
void printBox(Canvas& canvas, const PuzzlePanel& panel, Variable variable, const Rect& cell) {
  const bool isCarry = panel.structure.isCarry(variable);
  const Rect box = cell.inset(cell.width * (isCarry ? 0.16 : 0.04), cell.height * 0.045);
  canvas.outline(box, ink.outline, 2.5, isCarry ? 0.4 : 0.7);
  if (isCarry ? panel.namesCarries : panel.structure.isLetter(variable))
    canvas.text(panel.structure.nameOf(variable), {box.x + 1.5, box.y + 1, box.width - 2, 9}, bold(8),
                isCarry ? ink.muted : ink.text, Align::left);
  if (const auto digit = givenDigit(panel, variable))
    canvas.text(std::to_string(*digit), cell, {cell.height * 0.55}, ink.text);
}

void printCandidates(Canvas& canvas, const PuzzlePanel& panel, const Rect& area) {
  const int base = panel.structure.base();
  const Size cell{
      area.width / (base + 1.3),
      std::min(18.0, area.height / static_cast<double>(std::max<std::size_t>(1, panel.letterOrder.size())))};
  const double size = std::min(cell.width, cell.height) * 0.62;
  Rect row{area.x, area.y, cell.width * 1.3, cell.height};
  for (const int letter : panel.letterOrder) {
    canvas.text(panel.structure.puzzle.letters[letter], row, bold(size * 1.15), ink.text);
    const auto given = givenDigit(panel, panel.structure.letters[letter]);
    for (int digit = 0; digit < base; ++digit) {
      if ((panel.structure.puzzle.digitRules.allowed & digitBit(digit)) == 0) continue;
      const Rect box{row.right() + digit * cell.width, row.y, cell.width, cell.height};
      canvas.outline(box.inset(-0.2), ink.outline, 0, 0.4);
      if (!given) canvas.text(std::to_string(digit), box, {size}, ink.muted);
      if (given == digit) canvas.text(std::to_string(digit), box, bold(size * 1.15), ink.text);
    }
    row.y += cell.height;
  }
}

/// A box under each letter for its digit.
void printKey(Canvas& canvas, const PuzzlePanel& panel, const Rect& area) {
  const Puzzle& puzzle = panel.structure.puzzle;
  const double width = std::min(writingBox + 4, area.width / std::max(1, puzzle.letterCount()));
  Rect box{area.x, area.y + 14, width - 4, writingBox};
  for (const int letter : panel.letterOrder) {
    canvas.text(puzzle.letters[letter], {box.x, area.y, box.width, 13}, pageType.strong(), ink.text);
    canvas.outline(box, ink.outline, 2.5, 0.7);
    if (const auto digit = givenDigit(panel, panel.structure.letters[letter]))
      canvas.text(std::to_string(*digit), box, pageType.title(), ink.text);
    box.x += width;
  }
}

void printHeading(Canvas& canvas, const PuzzlePanel& panel, const Rect& area) {
  const Rect heading{area.x, area.y, area.width, panelHeading - 4};
  const double remarkWidth =
      std::min(area.width * 0.6, canvas.lettering().measure(panel.remark, pageType.small()).width + 1);
  canvas.text(panel.heading, {heading.x, heading.y, heading.width - remarkWidth - 10, heading.height},
              pageType.heading(), ink.text, Align::left);
  canvas.text(panel.remark, {heading.right() - remarkWidth, heading.y, remarkWidth, heading.height}, pageType.small(),
              ink.muted, Align::right);
}

/// The conditions and the rules for digits. The givens are in the heading.
Text conditionsOf(const Puzzle& puzzle) {
  std::vector<Text> parts;
  for (const Clause& clause : clausesOf(puzzle)) {
    if (clause.kind != Clause::Kind::given && clause.kind != Clause::Kind::question)
      parts.emplace_back(clause.words, Span::Mark::maths);
  }
  return joined(parts, puzzle.figures.empty() && parts.size() <= 6 ? "\n" : ";   ");
}

/// The question, with a line for its answer or a box under each digit to decode.
class PrintedQuestion {
 public:
  PrintedQuestion(Lettering& lettering, const Puzzle& puzzle, double width) : width_(width) {
    if (!puzzle.question) return;
    words_ = shortened(clausesOf(puzzle).back().words, longest);
    wordsSize_ = lettering.measure(words_, font, width - lineLength);
    code_ = charactersOf(*puzzle.question);
    places_ = placeCode(code_, cell, width);
    // A code that does not fit one page is cut short.
    std::erase_if(places_, [](const Rect& place) { return place.bottom() > 8 * cell.height; });
    if (places_.size() < code_.size()) code_[places_.size() - 1] = "…";
  }

  double height() const {
    return words_.empty() ? 0 : wordsSize_.height + 8 + (places_.empty() ? 0 : places_.back().bottom());
  }

  void print(Canvas& canvas, Point corner) const {
    if (words_.empty()) return;
    canvas.paragraph(words_, {corner.x, corner.y + 3}, width_ - lineLength, font, ink.text);
    const Point below{corner.x, corner.y + wordsSize_.height + 4};
    if (code_.empty()) {
      canvas.line({below.x + wordsSize_.width + 10, below.y}, {below.x + wordsSize_.width + lineLength, below.y},
                  ink.outline, 0.7);
    }
    for (std::size_t at = 0; at < places_.size(); ++at) {
      const Rect place = places_[at].moved(below.x, below.y);
      if (place.width == 0) continue;
      canvas.text(code_[at], {place.x, place.y, place.width, 14}, pageType.body(), ink.text);
      canvas.outline({place.x + 1, place.y + 14, place.width - 2, writingBox}, ink.outline, 2.5, 0.7);
    }
  }

 private:
  static constexpr std::size_t longest = 600;
  static constexpr Font font = pageType.strong();
  static constexpr Size cell{writingBox, writingBox + 17};
  static constexpr double lineLength = 120;

  double width_;
  std::string words_;
  Size wordsSize_;
  std::vector<std::string> code_;
  std::vector<Rect> places_;
};

}  // namespace

Paper paperToWorkOn(const PuzzlePanel& panel) {
  const Paper paper = layOut(panel.structure);
  return panel.hasCarryBoxes() ? paper : asInABook(paper);
}

void printBoxes(Canvas& canvas, const PuzzlePanel& panel, const Paper& paper, const PaperGrid& grid, Point corner) {
  for (std::size_t index = 0; index < paper.lines.size(); ++index) {
    grid.drawFrame(canvas, paper.lines[index], index, corner, ink);
    for (const Paper::Mark& mark : paper.lines[index].marks) {
      const Rect cell = grid.cell(index, mark.place).moved(corner.x, corner.y);
      mark.variable ? printBox(canvas, panel, *mark.variable, cell) : grid.drawMark(canvas, mark, cell, ink);
    }
  }
}

std::vector<int> listingOrder(const Puzzle& puzzle, const std::vector<Assignment>& solutions) {
  std::vector<int> order(puzzle.letters.size());
  std::iota(order.begin(), order.end(), 0);
  // In order of appearance, they would spell most of the first word, and wrongly.
  std::sort(order.begin(), order.end(), [&](int a, int b) { return puzzle.letters[a] < puzzle.letters[b]; });
  if (order.size() < 3 || solutions.empty()) return order;
  const auto byDigit = [&](int a, int b) { return solutions.front()[a] < solutions.front()[b]; };
  if (std::is_sorted(order.begin(), order.end(), byDigit) || std::is_sorted(order.rbegin(), order.rend(), byDigit)) {
    std::rotate(order.begin(), order.begin() + std::ssize(order) / 2, order.end());
  }
  return order;
}

Rect printPanel(Pages& pages, const PuzzlePanel& panel) {
  constexpr Size candidates{150, 130};
  constexpr double gap = 12;
  const Puzzle& puzzle = panel.structure.puzzle;
  const Paper paper = paperToWorkOn(panel);
  const Paper bare = asInABook(paper);
  // The digits to cross out go below a sum whose boxes they would squeeze.
  const double widthBesideGrid = pages.width() - candidates.width - gap;
  const bool gridIsBeside = panel.grid && PaperGrid(paper, {}, workUnit, workUnit).size().width <= widthBesideGrid;
  const double gridHeight = panel.grid && !gridIsBeside ? candidates.height + gap : 0;
  const double width = gridIsBeside ? widthBesideGrid : pages.width();
  const Text conditions = conditionsOf(puzzle);
  const Font conditionFont{puzzle.figures.empty() ? 14.0 : 11.0};
  Lettering& lettering = pages.canvas().lettering();
  const double conditionsHeight =
      conditions.empty() ? 0 : lettering.measure(conditions, conditionFont, width).height + 4;
  const PrintedQuestion question(lettering, puzzle, width);
  const double footHeight = gridHeight + (puzzle.letters.empty() ? 0 : keyRowHeight) + question.height() + gap;
  const double fixedHeight = panelHeading + conditionsHeight + footHeight;

  // The boxes come first, and shrink only if the page is too small. The puzzle in print takes the room beside them.
  const double unit = PaperGrid(paper, {width, pages.fullHeight() - fixedHeight}, smallestUnit, workUnit).unit();
  const PaperGrid boxes(paper, {width, 0}, unit, unit);
  const PaperGrid work(paper, {boxes.size().width, 0}, unit, unit);
  const double beside = width - work.size().width - gap;
  const PaperGrid copy(bare, {beside, work.size().height}, smallestUnit + 1, copyUnit, bookRuling);
  const bool hasCopy = copy.size().width <= beside;
  const bool fits = work.size().width <= width && work.size().height + fixedHeight <= pages.fullHeight();
  const Text oneLine = typeset(fits ? spellFigures(puzzle, asWritten(puzzle)) : spell(puzzle));
  const double lineHeight =
      hasCopy || puzzle.figures.empty() ? 0 : lettering.measure(oneLine, pageType.heading(), width).height + 4;
  const bool hasLine = fits && lineHeight > 0 && work.size().height + fixedHeight + lineHeight <= pages.fullHeight();
  if (!fits) {
    pages.keepTogether(pages.fullHeight() / 3);
    const Rect heading = pages.take(panelHeading);
    printHeading(pages.canvas(), panel, heading);
    pages.paragraph(oneLine, pageType.body(), ink.text);
  }
  const double height = fits ? work.size().height + fixedHeight + (hasLine ? lineHeight : 0) : footHeight;
  const Rect area = pages.take(std::max(height, gridIsBeside ? candidates.height + panelHeading + gap : 0));
  Canvas& canvas = pages.canvas();
  if (fits) {
    double top = area.y + panelHeading;
    printHeading(canvas, panel, area);
    if (hasLine) top += canvas.paragraph(oneLine, {area.x, top}, width, pageType.heading(), ink.text) + 4;
    if (!conditions.empty()) canvas.paragraph(conditions, {area.x, top}, width, conditionFont, ink.text);
    top += conditionsHeight;
    if (hasCopy) copy.draw(canvas, bare, {area.x, top}, ink);
    printBoxes(canvas, panel, paper, work, {area.x + (hasCopy ? beside + gap : 0), top});
  }
  question.print(canvas, {area.x, area.bottom() - question.height() - gap + 2});
  const double footTop = area.bottom() - footHeight + 7;
  const Rect besideSum{area.right() - candidates.width, area.y + panelHeading + 2, candidates.width,
                       area.height - panelHeading - gap - 4};
  if (panel.grid)
    printCandidates(canvas, panel,
                    gridIsBeside ? besideSum : Rect{area.x, footTop, candidates.width, candidates.height});
  printKey(canvas, panel, {area.x, footTop + gridHeight, width, keyRowHeight});
  canvas.line({area.x, area.bottom() - 5}, {area.right(), area.bottom() - 5}, ink.hairline, 0.7);
  return area;
}

void printSecret(Pages& pages, const Secret& secret, std::span<const Puzzle> puzzles) {
  constexpr Size cell{56, writingBox + 34};
  constexpr Size keyCell{19.4, 30};
  std::vector<std::string> characters(secret.places.size());
  std::ranges::transform(secret.places, characters.begin(), &Secret::Character::text);
  const std::vector<Rect> places = placeCode(characters, cell, pages.width());
  const std::vector<Rect> keyPlaces = placeCode(secret.alphabet, keyCell, pages.width());
  const double keyHeight = keyPlaces.empty() ? 0 : keyPlaces.back().bottom() + 8;
  pages.keepTogether(places.back().bottom() + keyHeight + 56);
  pages.paragraph("Secret message", pageType.heading(), ink.text);
  pages.paragraph(
      "Work out the sum under each box, with the digits from its puzzle. Write the letter that has that number.",
      pageType.small(), ink.muted);
  const Rect key = pages.take(keyHeight);
  for (std::size_t at = 0; at < keyPlaces.size(); ++at) {
    const Rect place = keyPlaces[at].moved(key.x, key.y);
    pages.canvas().text(at + 1, {place.x, place.y, place.width, 12}, pageType.small(), ink.muted);
    pages.canvas().text(secret.alphabet[at], {place.x, place.y + 12, place.width, 14}, pageType.strong(), ink.text);
  }
  Rect row;
  for (std::size_t at = 0; at < places.size(); ++at) {
    if (at == 0 || places[at].y != places[at - 1].y) row = pages.take(cell.height);
    const Rect place{row.x + places[at].x, row.y + 2, cell.width, writingBox};
    const auto& clue = secret.places[at].clue;
    if (!clue) {
      pages.canvas().text(characters[at], place, pageType.title(), ink.text);
      continue;
    }
    const std::vector<std::string>& letters = puzzles[clue->puzzle].letters;
    const char* pattern = clue->offset == 0 ? "{a}+{b}" : (clue->offset > 0 ? "{a}+{b}+{n}" : "{a}+{b}−{n}");
    pages.canvas().outline(place.inset(10, 0), ink.outline, 2.5, 0.7);
    pages.canvas().text(
        say(pattern, {{"a", letters[clue->first]}, {"b", letters[clue->second]}, {"n", std::abs(clue->offset)}}),
        {place.x + 1, place.bottom() + 1, place.width - 2, 14}, pageType.strong(), ink.text);
    pages.canvas().text(say("puzzle {number}", {{"number", clue->puzzle + 1}}),
                        {place.x, place.bottom() + 14, place.width, 9}, {7}, ink.muted);
  }
}

}  // namespace alphametic::ui
