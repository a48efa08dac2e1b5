#include "ui/views/board/sum_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/numbers.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

double SumDrawing::leastWidth() const {
  return PaperGrid(paper(), {}, textSize() * smallestLine, textSize() * smallestLine).size().width + scrollbarRoom + 2;
}

Size SumDrawing::arrange(Size space) {
  if (!source().hasPuzzle()) return {};
  const Puzzle& puzzle = source().model().puzzle();
  const Text rules = say("{Rules}", {{"rules", optionsText(puzzle.options)}});
  // A pasted problem's words get a line or two here, and are whole in the tool tip.
  const double captionWidth = space.width - 2 * captionMargin;
  const auto mostShown = static_cast<std::size_t>(
      std::max(20.0, captionWidth / textSize() * (space.height > textSize() * 14 ? 3.4 : 1.7)));
  caption_ = (puzzle.title.empty() ? rules : joined({rules, puzzle.title}, " · ")).plain();
  const wxString whole = countCodePoints(caption_) > mostShown ? toWx(shortened(caption_, 1000)) : wxString();
  if (whole != GetToolTipText()) SetToolTip(whole);
  caption_ = shortened(caption_, mostShown);
  captionSize_ = {captionWidth, caption_.empty()
                                    ? 0
                                    : std::ceil(lettering().measure(caption_, {textSize()}, captionWidth).height) + 2};
  Text spoken = say("Sum: {puzzle}.", {{"puzzle", shortened(spellWithTitle(puzzle), 2000)}});
  setAccessibleName(this, spoken.then(carriesText(source().structure())).plain());

  const auto& lines = paper().lines;
  space.width -= source().structure().numbers.empty() ? 0 : textSize() * roomForRanges;
  grid_ =
      PaperGrid(paper(), {space.width, space.height - captionSize_.height}, textSize() * smallestLine, textSize() * 7);
  const Size content{grid_.size().width, grid_.size().height + captionSize_.height};
  const bool isLongSum = content.height > space.height && source().structure().blocks.size() == 1 && lines.size() > 6 &&
                         lines.rbegin()[2].kind == Paper::Line::Kind::carries;
  firstPinned_ = isLongSum ? lines.size() - 3 : SIZE_MAX;
  return content;
}

Point SumDrawing::offsetOf(std::size_t line) const {
  if (line < firstPinned_) return {0, captionSize_.height};
  return {0, std::min(captionSize_.height, visible().bottom() - grid_.line(firstPinned_ + 2).bottom())};
}

Rect SumDrawing::cellRect(std::size_t line, int place) const {
  return grid_.cell(line, place).moved(0, offsetOf(line).y);
}

std::optional<std::size_t> SumDrawing::lineAt(Point point) const {
  for (std::size_t line = paper().lines.size(); line-- > 0;) {
    if (grid_.line(line).moved(0, offsetOf(line).y).contains(point)) return line;
  }
  return std::nullopt;
}

std::optional<Variable> SumDrawing::variableAt(Point point) const {
  const auto line = lineAt(point);
  if (!line) return std::nullopt;
  for (const Paper::Mark& mark : paper().lines[*line].marks) {
    if (cellRect(*line, mark.place).contains(point)) return mark.variable;
  }
  return std::nullopt;
}

std::optional<Rect> SumDrawing::bandOn(std::size_t line, std::size_t column) const {
  const Column& wanted = source().structure().columns[column];
  for (const Paper::Share& share : paper().lines[line].shares) {
    if (share.block == wanted.block) return cellRect(line, share.fixedPlace.value_or(wanted.number - 1 + share.shift));
  }
  return std::nullopt;
}

void SumDrawing::redrawVariable(Variable variable) {
  if (!source().structure().numbers.empty()) return Refresh();  // Their ranges may have changed.
  const Rect seen = visible();
  for (std::size_t line = 0; line < paper().lines.size(); ++line) {
    if (line < firstPinned_ && !grid_.line(line).moved(0, captionSize_.height).meets(seen)) continue;
    for (const Paper::Mark& mark : paper().lines[line].marks) {
      if (mark.variable == variable) redraw(cellRect(line, mark.place));
    }
  }
}

void SumDrawing::highlightMoved() {
  Refresh();
  const Step* step = source().highlight().step;
  if (step == nullptr || !step->block) return;
  std::optional<Rect> lit;
  Rect lowest;
  for (std::size_t line = 0; line < paper().lines.size(); ++line) {
    if (std::ranges::count(paper().lines[line].shares, *step->block, &Paper::Share::block) == 0) continue;
    const Rect part =
        (step->columns.empty() ? std::nullopt : bandOn(line, step->columns.front())).value_or(grid_.line(line));
    lit = lit ? lit->joined(part) : part;
    lowest = part;
  }
  // A row of a division is lit along with its divisor, which may be too far above it.
  if (lit && lit->height > visible().height) lit = lowest;

  if (lit) reveal(firstPinned_ == SIZE_MAX ? *lit : Rect{lit->x, visible().y, lit->width, 1});
}

void SumDrawing::drawMark(Canvas& canvas, const Paper::Mark& mark, const Rect& cell, bool isCarry,
                          bool isSupposed) const {
  const Palette& colours = palette();
  const double unit = grid_.unit();
  const Candidates* candidates = mark.variable ? &source().candidatesOf(*mark.variable) : nullptr;
  const bool isSolved = candidates != nullptr && candidates->solved();
  const Colour open = candidates != nullptr && candidates->empty()
                          ? colours.bad
                          : (isCarry || mark.isSign ? colours.muted : colours.text);
  const Colour known = isSupposed ? colours.warning : colours.good;
  // Steps and candidates call a blank by its number.
  const std::string name = mark.variable ? source().structure().nameOf(*mark.variable) : mark.text;
  const bool isBlank = name != mark.text;
  const auto drawBeside = [&] {
    const std::string text = isBlank ? name.substr(1) : name;
    const double width = cell.width * (isBlank && text.size() > 1 ? 0.46 : 0.38);
    canvas.text(text, {cell.right() - width, cell.y + unit * 0.52, width, unit * 0.4}, {std::max(unit * 0.25, 9.0)},
                colours.muted);
  };
  if (isCarry) {
    const Font font{std::max(unit * 0.33, textSize() * 0.85)};
    canvas.text(isSolved ? mark.text + "=" + numberText(candidates->min()) + (isSupposed ? "?" : "") : mark.text,
                cell.inset(1, 0), font, isSolved ? known : open);
  } else if (isSolved) {
    canvas.text(numberText(candidates->min()), {cell.x + cell.width * 0.08, cell.y, cell.width * 0.66, cell.height},
                bold(unit * 0.66), known);
    drawBeside();
    if (isSupposed)
      canvas.text("?", {cell.x + cell.width * 0.62, cell.y + unit * 0.08, cell.width * 0.38, unit * 0.4},
                  bold(std::max(unit * 0.3, 9.0)), known);
  } else if (isBlank) {
    canvas.text(mark.text, {cell.x, cell.y, cell.width * 0.7, cell.height}, bold(unit * 0.66), open);
    drawBeside();
  } else {
    canvas.text(mark.text, cell, {unit * 0.66, mark.isSign ? Font::Face::regular : Font::Face::bold}, open);
  }
}

void SumDrawing::drawRanges(Canvas& canvas, std::size_t line, const Highlight& highlight) const {
  const Structure& structure = source().structure();
  Board board = structure.start;
  for (std::size_t at = 0; at < board.size(); ++at)
    board[framework::variableAt(at)] = source().candidatesOf(framework::variableAt(at));
  std::vector<Text> ranges;
  for (const std::size_t number : paper().lines[line].numbers) {
    const bool isLit = highlight.step != nullptr && std::ranges::count(highlight.step->numbers, number) > 0;
    const Text values = valuesLeftText({structure, board}, structure.numbers[number], isLit);
    // A divisor shares its line with the dividend.
    ranges.push_back(say(values.empty() || paper().lines[line].numbers.size() == 1 ? "{values}" : "{role}: {values}",
                         {{"role", structure.numbers[number].role}, {"values", values}}));
  }
  const Rect row = grid_.line(line).moved(0, offsetOf(line).y);
  const std::string text = joined(ranges, "\n").plain();
  const Font font{textSize() * 0.9};
  const double width = visible().right() - row.right() - captionMargin;
  if (text.empty() || width < textSize() * 3) return;
  canvas.paragraph(
      text, {row.right() + captionMargin, row.y + (row.height - lettering().measure(text, font, width).height) / 2},
      width, font, palette().accent);
}

void SumDrawing::drawLine(Canvas& canvas, std::size_t index, const Highlight& highlight, const Rect& area) const {
  const Paper::Line& line = paper().lines[index];
  const Rect whole = grid_.line(index).moved(0, offsetOf(index).y);
  if (!whole.meets(area)) return;
  if (index >= firstPinned_) canvas.fill({area.x, whole.y, area.width, whole.height}, palette().surface);
  const Step* step = highlight.step;
  const bool isBroken = step != nullptr && step->contradiction;
  if (step != nullptr) {
    const Colour wash = isBroken ? palette().badWash : palette().accentWash;
    for (const std::size_t column : step->numbers.empty() ? step->columns : std::vector<std::size_t>{}) {
      const auto band = bandOn(index, column);
      if (!band) continue;
      canvas.fill(*band, wash);
      // Edges, so that the column does not show by its colour alone.
      for (const double x : {band->x, band->right() - 1})
        canvas.fill({x, band->y, 1, band->height}, isBroken ? palette().bad : palette().accent, 0, 0.55);
    }
    const auto isLit = [&](std::size_t number) { return std::ranges::count(step->numbers, number) > 0; };
    const bool isInBlock = step->block && std::ranges::count(line.shares, *step->block, &Paper::Share::block) > 0;
    const bool isRow = line.kind == Paper::Line::Kind::word &&
                       (std::ranges::any_of(line.numbers, isLit) || (isInBlock && !step->isOfFigure));
    if (step->numbers.empty() ? step->columns.empty() && isInBlock : isRow) canvas.fill(whole, wash);
  }
  grid_.drawFrame(canvas, line, index, offsetOf(index), palette());
  if (!line.numbers.empty()) drawRanges(canvas, index, highlight);
  if (index == firstPinned_ && offsetOf(index).y < captionSize_.height)
    canvas.fill({whole.x, whole.y, whole.width, 1}, palette().hairline);
  for (const Paper::Mark& mark : line.marks) {
    const Rect cell = cellRect(index, mark.place);
    if (!cell.meets(area)) continue;
    const bool isHovered = mark.variable && mark.variable == source().hovered();
    const Rect ring = cell.inset(grid_.unit() * 0.05, grid_.unit() * 0.03);
    if (isHovered) canvas.fill(ring, palette().warningWash, grid_.unit() * 0.14);
    if (isHovered || (mark.variable && highlight.isAbout(*mark.variable))) {
      canvas.outline(ring, isBroken && !isHovered ? palette().bad : palette().pointer, grid_.unit() * 0.14, 2);
    }
    drawMark(canvas, mark, cell, line.kind == Paper::Line::Kind::carries,
             mark.variable && highlight.doubts(*mark.variable));
  }
}

void SumDrawing::draw(Canvas& canvas, const Rect& area) {
  if (!source().hasPuzzle()) return;
  canvas.paragraph(caption_, {visible().x + captionMargin, 0}, captionSize_.width, {textSize()}, palette().muted);
  const Highlight highlight = source().highlight();
  for (std::size_t line = 0; line < paper().lines.size(); ++line) drawLine(canvas, line, highlight, area);
}

}  // namespace alphametic::ui
