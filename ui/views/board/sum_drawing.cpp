#include "ui/views/board/sum_drawing.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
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

double SumDrawing::rangesWidth(double whole) const {
  return source().structure().numberEquations.empty() ? 0 : std::min(textSize() * roomForRanges, whole / 5);
}

double SumDrawing::unitIn(Size space) const {
  return PaperGrid(paper(), {space.width - rangesWidth(space.width), space.height}, 1, textSize() * 100).unit();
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
                                    : std::ceil(lettering().measure(caption_, type().body(), captionWidth).height) + 2};
  Text spoken = say("Sum: {puzzle}.", {{"puzzle", shortened(spellWithTitle(puzzle), 2000)}});
  setAccessibleName(this, spoken.then(carriesText(source().structure())).plain());

  const auto& lines = paper().lines;
  const double ranges = rangesWidth(space.width);
  const auto gridWithin = [&](double width, Ruling ruling) {
    return PaperGrid(paper(), {width, space.height - captionSize_.height}, textSize() * smallestLine, textSize() * 8,
                     ruling);
  };
  // A tall figure spreads its columns, so that the carries have room for their candidates.
  const PaperGrid plain = gridWithin(space.width - ranges, {});
  Ruling ruling;
  const double widest = ruling.cell * (space.width - ranges - 2) / plain.size().width;
  if (puzzle.figures.size() == 1)
    ruling.cell = std::max(ruling.cell, std::min({textSize() * 3.3 / plain.unit(), widest, 1.9}));
  // The figure leaves the middle only as far as the ranges beside it need.
  const double spare = space.width - gridWithin(space.width - ranges, ruling).size().width;
  grid_ = gridWithin(space.width - std::clamp(2 * ranges - spare, 0.0, ranges), ruling);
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
  if (!line || !isShown(paper().lines[*line], source().highlight())) return std::nullopt;
  for (const Paper::Mark& mark : paper().lines[*line].marks) {
    if (cellRect(*line, mark.place).contains(point)) return mark.variable;
  }
  return std::nullopt;
}

std::optional<Rect> SumDrawing::bandOn(std::size_t line, std::size_t column) const {
  const auto place = placeOn(paper().lines[line], source().structure().columns[column]);
  return place ? std::optional(cellRect(line, *place)) : std::nullopt;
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

std::optional<CandidateSlot> SumDrawing::carrySlotAt(Point point) const {
  const auto line = lineAt(point);
  const auto carry = variableAt(point);
  if (!line || !carry || !source().structure().isCarry(*carry)) return std::nullopt;
  const int place = std::ranges::find(paper().lines[*line].marks, carry, &Paper::Mark::variable)->place;
  for (const CandidateSlot& slot : FigureInk(source(), grid_).slotsOf(*carry, cellRect(*line, place))) {
    if (point.x >= slot.rect.x && point.x < slot.rect.right()) return slot;
  }
  return std::nullopt;
}

bool SumDrawing::isShown(const Paper::Line& line, const Highlight& highlight) const {
  if (!line.isOfRow) return true;
  const Structure& structure = source().structure();
  const auto hand = source().inHand();
  std::span<const std::size_t> columns = source().framedColumns();
  if (columns.empty() && highlight.step != nullptr && highlight.step->numbers.empty())
    columns = highlight.step->columns;
  if (hand && structure.isCarry(*hand))
    return structure.columns[structure.columnEnteredBy(*hand)].block == line.shares.front().block;
  return !columns.empty() && structure.columns[columns.front()].block == line.shares.front().block;
}

std::vector<Rect> SumDrawing::piecesOf(std::size_t column, Lines lines) const {
  std::vector<Rect> pieces;
  for (std::size_t line = lines.first; line < lines.end; ++line) {
    const auto band = bandOn(line, column);
    if (!band) continue;
    const bool goesOn = !pieces.empty() && std::abs(pieces.back().x - band->x) < 1 &&
                        band->y - pieces.back().bottom() < grid_.unit() * 0.8;
    if (goesOn) {
      pieces.back() = pieces.back().joined(*band);
    } else {
      pieces.push_back(*band);
    }
  }
  // A carry that is not on show leaves a sliver.
  std::erase_if(pieces, [&](const Rect& piece) { return piece.height < grid_.unit() * 0.3; });
  return pieces;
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
  const Font font = type().small();
  const double width = visible().right() - row.right() - captionMargin;
  if (text.empty() || width < textSize() * 3) return;
  canvas.paragraph(
      text, {row.right() + captionMargin, row.y + (row.height - lettering().measure(text, font, width).height) / 2},
      width, font, palette().accent);
}

void SumDrawing::drawLights(Canvas& canvas, const Highlight& highlight, Lines lines) const {
  const double radius = grid_.unit() * 0.15;
  if (const Step* step = highlight.step) {
    const Colour wash = step->contradiction ? palette().badWash : palette().accentWash;
    for (const std::size_t column : step->numbers.empty() ? std::span(step->columns) : std::span<const std::size_t>()) {
      for (const Rect& piece : piecesOf(column, lines)) canvas.fill(piece.inset(1, 0), wash, radius);
    }
    const auto isLit = [&](std::size_t number) { return std::ranges::count(step->numbers, number) > 0; };
    for (std::size_t index = lines.first; index < lines.end; ++index) {
      const Paper::Line& line = paper().lines[index];
      const bool isInBlock = step->block && std::ranges::count(line.shares, *step->block, &Paper::Share::block) > 0;
      const bool isRow = std::ranges::any_of(line.numbers, isLit) || (isInBlock && !step->isOfFigure);
      if (line.kind != Paper::Line::Kind::word || !(step->numbers.empty() ? step->columns.empty() && isInBlock : isRow))
        continue;
      const auto [right, left] = std::ranges::minmax(line.marks, {}, &Paper::Mark::place);
      canvas.fill(cellRect(index, right.place).joined(cellRect(index, left.place)).inset(0, 1), wash, radius);
    }
  }
  for (const std::size_t column : source().framedColumns()) {
    for (const Rect& piece : piecesOf(column, lines)) canvas.outline(piece, palette().accent, radius, 1.5);
  }
}

void SumDrawing::drawLines(Canvas& canvas, const FigureInk& ink, Lines lines, const Rect& area) const {
  drawLights(canvas, ink.highlight(), lines);
  for (std::size_t index = lines.first; index < lines.end; ++index) {
    const Paper::Line& line = paper().lines[index];
    const Rect whole = grid_.line(index).moved(0, offsetOf(index).y);
    const Rect reach{area.x, whole.y - 4, area.width, whole.height + 8};
    if (!reach.meets(area) || !isShown(line, ink.highlight())) continue;
    grid_.drawFrame(canvas, line, index, offsetOf(index), palette());
    if (!line.numbers.empty()) drawRanges(canvas, index, ink.highlight());
    for (const Paper::Mark& mark : line.marks) {
      const Rect cell = cellRect(index, mark.place);
      if (!cell.inset(0, -4).meets(area)) continue;
      line.kind == Paper::Line::Kind::carries ? ink.drawCarry(canvas, mark.variable.value_or(Variable{}), cell)
                                              : ink.drawCell(canvas, mark, cell);
    }
  }
}

void SumDrawing::draw(Canvas& canvas, const Rect& area) {
  if (!source().hasPuzzle()) return;
  canvas.paragraph(caption_, {visible().x + captionMargin, 0}, captionSize_.width, type().body(), palette().muted);
  const FigureInk ink(source(), grid_);
  const std::size_t count = paper().lines.size();
  drawLines(canvas, ink, {0, std::min(count, firstPinned_)}, area);
  if (firstPinned_ >= count) return;
  const double top = cellRect(firstPinned_, 0).y;
  canvas.fill({area.x, top, area.width, visible().height}, palette().surface);
  if (offsetOf(firstPinned_).y < captionSize_.height) canvas.fill({area.x, top, area.width, 1}, palette().hairline);
  drawLines(canvas, ink, {firstPinned_, count}, area);
}

}  // namespace alphametic::ui
