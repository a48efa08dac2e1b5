#include "ui/views/gallery/puzzle_card.hpp"

#include <wx/datetime.h>

#include <algorithm>
#include <chrono>

#include "alphametic/base/text.hpp"
#include "alphametic/input_error.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/rating.hpp"
#include "alphametic/text/clauses.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/drawing/paper_grid.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

void drawGrade(Canvas& canvas, int grade, const Rect& foot) {
  const double dot = std::round(textSize() * 0.55);
  for (int step = easiestGrade; step <= hardestGrade; ++step) {
    const Rect place{foot.x + (step - 1) * dot * 1.5, foot.centre().y - dot / 2, dot, dot};
    canvas.fill(place, step <= grade ? palette().accent : palette().hairline, dot);
  }
}

void drawWork(Canvas& canvas, const RecentWork::Item& work, const Rect& foot) {
  const wxDateTime changed(std::chrono::system_clock::to_time_t(work.changed));
  const std::string when = changed.Format(changed.IsSameDate(wxDateTime::Now()) ? "today" : "%Y-%m-%d").utf8_string();
  canvas.text(work.progress, foot, type().small(), palette().muted, Align::left);
  canvas.text(work.place + ", " + when, foot.moved(0, -foot.height), type().small(), palette().muted, Align::left);
}

}  // namespace

PuzzleCard::PuzzleCard(const PuzzleList::Item& item) {
  constexpr std::size_t longestDrawn = 400;
  if (item.entry.spelling.size() > longestDrawn) return;
  try {
    Rulebook rules;
    const Structure structure(item.puzzle(), rules);
    paper_ = asInABook(layOut(structure));
    std::vector<Text> clauses{optionsText(structure.puzzle.options)};
    for (const Clause& clause : clausesOf(structure.puzzle)) clauses.emplace_back(clause.words);
    clauses_ = joined(clauses, "; ").plain();
  } catch (const InputError&) {
    paper_ = {};  // Opening it says why.
  }
}

void PuzzleCard::draw(Canvas& canvas, const PuzzleList::Item& item, const Rect& place) const {
  const double size = textSize();
  Rect room = place.inset(size, size * 0.6);
  const auto takeLine = [&] {
    room.height -= size * 1.2;
    return Rect{room.x, room.bottom(), room.width, size * 1.2};
  };
  const Rect foot = takeLine();
  if (item.work) {
    takeLine();
    drawWork(canvas, *item.work, foot);
  } else {
    drawGrade(canvas, item.entry.grade, foot);
    const Rect right{foot.x + size * 4.5, foot.y, foot.width - size * 4.5, foot.height};
    canvas.text(item.solved ? "✓ Solved" : shortened(item.entry.author, 16), right, type().small(),
                item.solved ? palette().good : palette().muted, Align::right);
  }
  const auto perLine = static_cast<std::size_t>(room.width / size * 2.1);
  const bool hasFigure = !paper_.lines.empty();
  const PaperGrid grid(paper_, {room.width, room.height - (clauses_.empty() ? 2 : size * 1.2)}, 1, size * 2.15,
                       bookRuling);
  if (!hasFigure || grid.unit() < size * 0.55) {
    canvas.paragraph(shortened(typeset(printable(item.entry.spelling)), perLine * 4), {room.x, room.y + size / 2},
                     room.width, type().body(), palette().text);
    return;
  }
  if (!clauses_.empty()) canvas.text(shortened(clauses_, perLine), takeLine(), type().small(), palette().text);
  grid.draw(canvas, paper_, {room.x, room.y}, palette());
}

}  // namespace alphametic::ui
