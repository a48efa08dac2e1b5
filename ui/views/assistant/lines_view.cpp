#include "ui/views/assistant/lines_view.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {

LinesView::LinesView(wxWindow* parent) : DrawnView(parent, "Lines") {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(pointOf(event)); });
  Bind(wxEVT_SIZE, [this, last = wxSize()](wxSizeEvent& event) mutable {
    if (std::exchange(last, GetSize()) != GetSize()) CallAfter(&LinesView::revealSelected);
    event.Skip();
  });
}

void LinesView::show(std::shared_ptr<Walkthrough> walkthrough) {
  if (walkthrough == walkthrough_) return;
  walkthrough_ = std::move(walkthrough);
  layouts_.clear();
  subscription_ = walkthrough_ ? walkthrough_->moved.subscribe([this] { follow(); }) : nullptr;
  reveal({});
  follow();
}

void LinesView::follow() {
  rearrange();
  if (!walkthrough_) return;
  setAccessibleName(this, joined({walkthrough_->subject().title, walkthrough_->spoken()}, ": ").plain());
  revealSelected();
  CallAfter(&LinesView::revealSelected);  // The scrollbar may have yet to learn of the new length.
}

Rect LinesView::rectOf(Walkthrough::Place place) const {
  if (place.line >= layouts_.size()) return {};
  const LineLayout& layout = layouts_[place.line];
  if (!place.row) return layout.sentence.moved(0, tops_[place.line]);
  const std::size_t onPage = *place.row - layout.firstRow;
  return onPage < layout.rows.size() ? layout.rows[onPage].place.moved(0, tops_[place.line]) : Rect{};
}

void LinesView::revealSelected() {
  if (!walkthrough_ || layouts_.empty()) return;
  const Walkthrough::Place place = walkthrough_->place();
  const LineLayout& layout = layouts_[place.line];
  Rect wanted = rectOf(place);
  // A line comes with its table, the last with the ending, and the first row of a page with the headings.
  if (!place.row) wanted.height = layout.size.height;
  if (!place.row && !walkthrough_->hasNext()) wanted = wanted.joined(ending_);
  if (place.row == layout.firstRow) wanted = wanted.joined(layout.headings.place.moved(0, tops_[place.line]));
  if (layout.pager && place.row == layout.firstRow + layout.rows.size() - 1) wanted.height += layout.pager->height;
  if (!place.row && place.line == 0) wanted = wanted.joined({});
  reveal({0, wanted.y, 1, wanted.height});
}

Size LinesView::arrange(Size space) {
  constexpr double margin = 7;
  // Room for a scrollbar is always left, so that the lines do not wrap anew when it comes.
  const double width = std::max(40.0, GetSize().x - 18.0);
  if (std::exchange(laidOutFor_, {width, textSize()}) != std::pair(width, textSize())) layouts_.clear();
  tops_.clear();
  if (!walkthrough_) return {};
  const auto paragraphAt = [&](double top, const Text& text, Font font) {
    const double height =
        text.empty() ? 0 : std::ceil(lettering().measure(text, font, width - 2 * margin).height) + margin;
    return Rect{margin, top, width - 2 * margin, height};
  };
  preface_ = paragraphAt(0, walkthrough_->preface(), LineLayout::cellFont());
  Size content{std::min(width, space.width), preface_.bottom()};
  const auto lines = walkthrough_->revealed();
  for (std::size_t line = 0; line < lines.size(); ++line) {
    if (line == layouts_.size()) layouts_.emplace_back(*walkthrough_, line, width);
    if (layouts_[line].firstRow != lines[line].firstRow) layouts_[line] = {*walkthrough_, line, width};
    tops_.push_back(content.height);
    content.height += layouts_[line].size.height;
  }
  ending_ = paragraphAt(content.height + margin, walkthrough_->ending(), LineLayout::wordsFont());
  return {content.width, ending_.bottom()};
}

void LinesView::drawTable(Canvas& canvas, std::size_t line, const Rect& area) const {
  using Verdict = Table::Row::Verdict;
  const Palette& colours = palette();
  const LineLayout& layout = layouts_[line];
  const Table& table = walkthrough_->revealed()[line].table;
  const Font font = LineLayout::cellFont();
  const double top = tops_[line];
  const auto drawCells = [&](const LineLayout::Row& row, Font face, Colour colour) {
    for (const auto& [text, place] : row.cells)
      canvas.paragraph(text, {place.x, top + place.y}, place.width, face, colour);
  };
  drawCells(layout.headings, bold(font.size), colours.muted);
  for (std::size_t at = 0; at < layout.rows.size(); ++at) {
    const LineLayout::Row& row = layout.rows[at];
    const Rect place = row.place.moved(0, top);
    if (!place.meets(area)) continue;
    const Verdict verdict = table.rows[layout.firstRow + at].verdict;
    // The rule starts where the row parts from the one above, which shows what they share.
    const auto own = std::ranges::find_if(row.cells, [](const LineLayout::Cell& cell) { return !cell.text.empty(); });
    const double left = own == row.cells.end() ? layout.words.x : own->place.x;
    if (verdict == Verdict::survives) canvas.fill(place.inset(0, 1), colours.goodWash, 5);
    canvas.fill({left, place.y, place.right() - left, 1}, at == 0 ? colours.outline : colours.hairline);
    if (walkthrough_->place() == Walkthrough::Place{line, layout.firstRow + at})
      canvas.fill(place, colours.accentWash, 8);
    if (verdict != Verdict::none) {
      canvas.text(verdict == Verdict::fails ? "✗" : "✓",
                  {place.x, top + row.cells.back().place.y, layout.words.x - place.x, font.size * 1.2}, bold(font.size),
                  verdict == Verdict::fails ? colours.bad : colours.good);
    }
    drawCells(row, font, colours.text);
  }
  if (!layout.pager) return;
  const Rect pager = layout.pager->moved(0, top).inset(8, 0);
  const std::size_t end = layout.firstRow + layout.rows.size();
  if (layout.firstRow > 0) canvas.text("◀ Earlier", pager, font, colours.accent, Align::left);
  if (end < table.rows.size()) canvas.text("Later ▶", pager, font, colours.accent, Align::right);
  canvas.text(say("Rows {first} to {last} of {rows}",
                  {{"first", layout.firstRow + 1}, {"last", end}, {"rows", table.rows.size()}}),
              pager.inset(font.size * 5, 0), font, colours.muted);
}

void LinesView::drawLine(Canvas& canvas, std::size_t line, const Rect& area) const {
  const Palette& colours = palette();
  const LineLayout& layout = layouts_[line];
  const Walkthrough::Line& told = walkthrough_->revealed()[line];
  const Rect sentence = rectOf({line});
  const Rect words = layout.words.moved(0, tops_[line]);
  if (walkthrough_->place() == Walkthrough::Place{line}) canvas.fill(sentence, colours.accentWash, 8);
  canvas.text(told.number, {sentence.x + 2, words.y, words.x - sentence.x - 4, LineLayout::wordsFont().size * 1.25},
              LineLayout::cellFont(), colours.muted);
  canvas.paragraph(told.step->text, {words.x, words.y}, words.width, LineLayout::wordsFont(), colours.text);
  if (!layout.rows.empty()) drawTable(canvas, line, area);
}

void LinesView::draw(Canvas& canvas, const Rect& area) {
  if (!walkthrough_) return;
  canvas.paragraph(walkthrough_->preface(), {preface_.x, preface_.y}, preface_.width, LineLayout::cellFont(),
                   palette().muted);
  for (std::size_t line = 0; line < tops_.size(); ++line) {
    if (tops_[line] < area.bottom() && tops_[line] + layouts_[line].size.height > area.y) drawLine(canvas, line, area);
  }
  canvas.paragraph(walkthrough_->ending(), {ending_.x, ending_.y}, ending_.width, LineLayout::wordsFont(),
                   palette().text);
}

void LinesView::click(Point point) {
  SetFocus();
  const auto below = std::ranges::upper_bound(tops_, point.y);
  if (!walkthrough_ || below == tops_.begin()) return;
  const auto line = static_cast<std::size_t>(below - tops_.begin()) - 1;
  const LineLayout& layout = layouts_[line];
  point.y -= tops_[line];
  if (layout.sentence.contains(point)) return walkthrough_->select({line});
  if (layout.pager && layout.pager->contains(point))
    return walkthrough_->turnPage(line, point.x > layout.pager->centre().x);
  const auto row =
      std::ranges::find_if(layout.rows, [&](const LineLayout::Row& some) { return some.place.contains(point); });
  if (row != layout.rows.end())
    walkthrough_->select({line, layout.firstRow + static_cast<std::size_t>(row - layout.rows.begin())});
}

bool LinesView::onKey(const wxKeyEvent& event) {
  if (!walkthrough_ || event.HasModifiers()) return false;
  const int key = event.GetKeyCode();
  const auto arrow = arrowOf(event);
  const Walkthrough::Place place = walkthrough_->place();
  const bool hasPages = place.line < layouts_.size() && layouts_[place.line].pager;
  if (arrow == Direction::down || arrow == Direction::up) {
    arrow == Direction::down ? walkthrough_->down() : walkthrough_->up();
  } else if (arrow == Direction::right || key == WXK_SPACE || key == WXK_RETURN || key == WXK_NUMPAD_ENTER) {
    walkthrough_->next();
  } else if (arrow == Direction::left || key == WXK_BACK) {
    walkthrough_->previous();
  } else if (key == WXK_HOME || key == WXK_END) {
    key == WXK_HOME ? walkthrough_->select({}) : walkthrough_->revealAll();
  } else if (hasPages && (key == WXK_PAGEDOWN || key == WXK_PAGEUP)) {
    walkthrough_->turnPage(place.line, key == WXK_PAGEDOWN);
  } else {
    return false;
  }
  return true;
}

}  // namespace alphametic::ui
