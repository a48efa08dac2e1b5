#include "ui/views/editor/squared_paper.hpp"

#include <algorithm>
#include <cmath>

#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr Ruling squareRuling{.cell = 1, .rule = 0};

}  // namespace

SquaredPaper::SquaredPaper(wxWindow* parent, PuzzleEditor& editor)
    : DrawnView(parent, "Squared paper"), editor_(editor) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(pointOf(event)); });
}

void SquaredPaper::update() {
  figure_ = editor_.draft().figure.value_or(FigureDraft());
  rearrange();
  const auto [number, cell] = figure_.cursor();
  const FigureDraft::Cells& cells = figure_.numbers()[number];
  reveal(rectOf({number, cell}).inset(-grid_.unit() / 2));
  const Text spoken = say(figure_.inserts() ? "{Name}: {cells}." : "{Name}: {cells}. On square {count}.",
                          {{"name", figure_.nameOf(number)},
                           {"cells", cells.empty() ? "empty" : joined({cells.begin(), cells.end()}, " ")},
                           {"count", cell + 1}});
  setAccessibleName(this, spoken.plain());
}

Size SquaredPaper::arrange(Size space) {
  layout_ = figure_.layOut();
  const double margin = textSize();
  const double unit = PaperGrid(layout_.paper, {space.width - 16 * margin, space.height - margin}, textSize() * 1.6,
                                textSize() * 4, squareRuling)
                          .unit();
  grid_ = PaperGrid(layout_.paper, {space.width - 4 * margin, space.height}, unit, unit, squareRuling);
  return grid_.size();
}

/// The place after a number's last cell is the square to the right of its units.
Rect SquaredPaper::rectOf(FigureDraft::Square square) const {
  const auto [line, units] = layout_.units[square.number];
  const auto length = std::max(1, static_cast<int>(figure_.numbers()[square.number].size()));
  return grid_.cell(line, units + length - 1 - static_cast<int>(square.cell));
}

void SquaredPaper::drawSquares(Canvas& canvas) const {
  const double unit = grid_.unit();
  const Rect seen = visible();
  const Rect anchor = grid_.cell(0, 0);
  for (int at = 0; at * unit < seen.width + unit; ++at)
    canvas.fill({anchor.x + (std::ceil((seen.x - anchor.x) / unit) + at) * unit, seen.y, 1, seen.height},
                palette().hairline, 0, 0.6);
  for (int at = 0; at * unit < seen.height + unit; ++at)
    canvas.fill({seen.x, anchor.y + (std::ceil((seen.y - anchor.y) / unit) + at) * unit, seen.width, 1},
                palette().hairline, 0, 0.6);
}

void SquaredPaper::draw(Canvas& canvas, const Rect& /*area*/) {
  const Palette& colours = palette();
  const double radius = grid_.unit() * 0.12;
  drawSquares(canvas);
  const FigureDraft::Square cursor = figure_.cursor();
  for (std::size_t number = 0; number < figure_.numbers().size(); ++number) {
    const std::size_t length = figure_.numbers()[number].size();
    const Rect whole = rectOf({number, 0}).joined(rectOf({number, std::max<std::size_t>(length, 1) - 1}));
    if (number == cursor.number) canvas.fill(whole.inset(1), colours.accentWash, radius);
    if (length == 0) canvas.dashed(whole.inset(3), colours.outline, radius, 1);
  }
  for (const FigureDraft::Square suspect : editor_.check().suspects)
    canvas.box(rectOf(suspect).inset(1), colours.badWash, colours.bad, radius, 1.5);
  grid_.draw(canvas, layout_.paper, {}, colours);
  // The dividend stands where the divisor's name would.
  const bool isDivisor = figure_.kind() == FigureDraft::Kind::division && cursor.number == 0;
  const Rect units = isDivisor ? rectOf({0, 0}).moved(-type().gap(), -grid_.unit() * 0.75)
                               : grid_.cell(layout_.units[cursor.number].line, -1);
  canvas.text(figure_.nameOf(cursor.number), {units.x + type().gap(), units.y, textSize() * 9, units.height},
              type().small(), colours.accent, Align::left);
  if (!HasFocus()) return;
  const Rect square = rectOf(cursor);
  if (!figure_.inserts()) return canvas.outline(square, colours.accent, radius, 2);
  const bool isEmpty = figure_.numbers()[cursor.number].empty();
  canvas.fill(
      {(isEmpty ? square.centre().x : square.x - 1) - 1, square.y + square.height * 0.16, 2, square.height * 0.68},
      colours.accent);
}

std::optional<std::size_t> SquaredPaper::numberAt(std::size_t line, double x) const {
  std::optional<std::size_t> found;
  // Only a divisor and its dividend share a line, and the divisor comes first.
  for (std::size_t number = 0; number < layout_.units.size(); ++number) {
    if (layout_.units[number].line == line && (!found || x >= rectOf({number, 0}).x - grid_.unit() / 2)) found = number;
  }
  return found;
}

void SquaredPaper::click(Point point) {
  SetFocus();
  for (std::size_t line = 0; line < layout_.paper.lines.size(); ++line) {
    const auto number = numberAt(line, point.x);
    if (!number || point.y < grid_.line(line).y || point.y >= grid_.line(line).bottom()) continue;
    const double cell = (point.x - rectOf({*number, 0}).x) / grid_.unit();
    return editor_.changeFigure([&](FigureDraft& figure) {
      figure.goTo({*number, static_cast<std::size_t>(std::max(0.0, cell))}, cell < 0);
    });
  }
}

void SquaredPaper::move(Direction direction) {
  const auto [number, cell] = figure_.cursor();
  FigureDraft::Square target{number, cell};
  bool inserts = false;
  if (direction == Direction::left || direction == Direction::right) {
    target.cell = direction == Direction::left ? std::max<std::size_t>(cell, 1) - 1
                                               : cell + (figure_.inserts() && cell == 0 ? 0 : 1);
    inserts = direction == Direction::left && cell == 0;
  }
  const bool isDown = direction == Direction::down;
  for (std::size_t line = layout_.units[number].line;
       (isDown || direction == Direction::up) && (isDown ? ++line : --line) < layout_.paper.lines.size();) {
    if (const auto next = numberAt(line, rectOf({number, cell}).x)) {
      target = {*next, SIZE_MAX};
      break;
    }
  }
  editor_.changeFigure([&](FigureDraft& figure) { figure.goTo(target, inserts); });
}

/// Signs lead on to the next number, so that a puzzle can be typed as it is read out.
void SquaredPaper::enter(const std::string& typed) {
  const auto isAmong = [&](std::initializer_list<const char*> signs) { return std::ranges::count(signs, typed) > 0; };
  editor_.changeFigure([&](FigureDraft& figure) {
    const std::size_t last = figure.numbers().size() - 1;
    const bool adds = figure.kind() <= FigureDraft::Kind::difference;
    if (isAmong({"+", "-"}) && adds && figure.cursor().number + 1 == last) return figure.addRow();
    if (typed == "=" && figure.kind() != FigureDraft::Kind::division) return figure.goToEndOf(last);
    if (isAmong({"+", "-", "=", ")", "/", "×"})) return figure.goToNext();
    figure.write(isAmong({" ", "*", "_", "."}) ? "?" : toWx(typed).Upper().utf8_string());
  });
}

bool SquaredPaper::onKey(const wxKeyEvent& event) {
  const int key = event.GetKeyCode();
  const auto arrow = arrowOf(event);
  const std::string typed = key == WXK_SPACE && !event.HasModifiers() ? " " : typedCharacter(event);
  if (event.ShiftDown() && (arrow == Direction::left || arrow == Direction::right)) {
    editor_.changeFigure([&](FigureDraft& figure) { figure.shift(arrow == Direction::left ? 1 : -1); });
  } else if (arrow) {
    move(*arrow);
  } else if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER) {
    editor_.changeFigure(&FigureDraft::goToNext);
  } else if (key == WXK_BACK || key == WXK_DELETE || key == WXK_NUMPAD_DELETE) {
    editor_.changeFigure(&FigureDraft::erase);
  } else if (!typed.empty()) {
    enter(typed);
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
