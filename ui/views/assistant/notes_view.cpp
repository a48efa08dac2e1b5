#include "ui/views/assistant/notes_view.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "alphametic/study/gist.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/keys.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

double indentAt(std::size_t depth) {
  constexpr std::size_t deepest = 4;
  return static_cast<double>(std::min(depth, deepest)) * std::round(textSize() * 0.9);
}

/// Where the words begin. Only the lines under no supposition have numbers.
double wordsLeftAt(std::size_t depth) {
  return depth == 0 ? std::round(textSize() * 2.1) : indentAt(depth) + std::round(textSize() * 0.8);
}

bool opensCase(const StepList::Row& row) { return row.path.size() > 1 && row.path.back() == 0; }

/// The step's sentence and table, its technique, and the latest of the tidying after it.
std::vector<Paragraph> wordsFor(const StepList::Row& row) {
  constexpr std::size_t mostTidying = 2;
  if (!row.step->supposes.empty()) return {};
  std::vector<Paragraph> words = paragraphsOf(stepCard(*row.step, Tone::plain, {}));
  Text more;
  for (const Step& step : row.tidying.last(std::min(mostTidying, row.tidying.size()))) more.then(step.text.plain());
  if (!more.empty()) words.push_back({more, Paragraph::Style::small});
  if (row.step->idea()) words.push_back({row.step->linkedTitle(), Paragraph::Style::small, Tone::notice});
  return words;
}

}  // namespace

NotesView::NotesView(wxWindow* parent, Assistant& assistant) : DrawnView(parent, "Notes"), assistant_(assistant) {
  for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
    Bind(type, [this](wxMouseEvent& event) { click(event); });
  Bind(wxEVT_SIZE, [this, last = wxSize()](wxSizeEvent& event) mutable {
    if (std::exchange(last, GetSize()) != GetSize()) CallAfter(&NotesView::revealPresent);
    event.Skip();
  });
}

std::span<const StepList::Row> NotesView::rows() const {
  return assistant_.hasPuzzle() ? std::span(assistant_.steps.list()->rows()) : std::span<const StepList::Row>();
}

void NotesView::show(const Card& card, bool onlyPresent) {
  const StepList* list = assistant_.hasPuzzle() ? assistant_.steps.list().get() : nullptr;
  const auto present = list != nullptr ? assistant_.presentRow() : std::nullopt;
  card_ = paragraphsOf(card);
  const std::string spokenCard = spokenTextOf(card_);
  const std::tuple now{list != nullptr ? list->edition() : 0, present, spokenCard, onlyPresent};
  if (std::exchange(shown_, now) == now) return;
  cardTone_ = card.tone;
  onlyPresent_ = onlyPresent;
  present_ = present;
  presentWords_ = present ? wordsFor(rows()[*present]) : std::vector<Paragraph>{};
  setAccessibleName(this, "Notes: " + (present ? rows()[*present].spoken().plain() + "\n" : "") + spokenCard);
  laidOutFor_ = {};
  rearrange();
  revealPresent();
  CallAfter(&NotesView::revealPresent);  // The scrollbar may have yet to learn of the new length.
}

void NotesView::revealPresent() {
  const bool isSelected = assistant_.work.listing() != nullptr;
  if (cardPlace_.height > 0 && !isSelected) reveal(cardPlace_.inset(0, -type().gap()));
  if (!present_) return;
  const Rect line = rectOf(*present_);
  if (cardPlace_.height == 0 || isSelected) reveal(line.inset(0, -type().gap()));
}

NotesView::Line NotesView::lineAt(std::size_t row, double top, double width) {
  constexpr std::size_t mostMeasured = 300;
  const StepList::Row& told = rows()[row];
  const double gap = type().gap();
  Line line{.top = top};
  if (onlyPresent_ && row != present_) return line;
  if (told.depth > (row == 0 ? 0 : rows()[row - 1].depth) || (row > 0 && told.depth < rows()[row - 1].depth))
    line.top = top += gap;
  if (opensCase(told)) top += std::round(textSize() * 2);
  const double left = wordsLeftAt(told.depth);
  const double room = width - left - gap;
  line.gist = {left, top + gap, room, std::ceil(textSize() * 1.25)};
  line.grounds = groundsOf(assistant_.structure(), *told.step);
  if (row == present_ && line.grounds == Text(told.step->title())) line.grounds = {};  // It is named below.
  if (!told.step->cases.empty()) line.grounds += told.isOpen ? " ▾" : " ▸";
  // Among thousands of lines, a long one is set smaller instead.
  if (rows().size() <= mostMeasured || row == present_) {
    const Size gist = lettering().measure(*told.gist, type().strong(), room);
    line.gist.height = std::ceil(gist.height);
    if (gist.width + lettering().measure(line.grounds, type().small()).width + gap > room) line.grounds = {};
  } else if (told.gist->plain().size() > 16) {
    line.grounds = {};
  }
  double bottom = line.gist.bottom();
  if (row == present_ && !presentWords_.empty()) {
    presentLayout_ = TextLayout(presentWords_, {left, bottom + gap / 2, room, 0});
    bottom = presentLayout_.bottom();
  }
  const double edge = told.depth == 0 ? 0 : indentAt(told.depth);
  line.place = {edge, top, width - edge - (told.depth == 0 ? 0 : gap / 2), bottom + gap - top};
  return line;
}

double NotesView::layOutFor(double width) {
  if (std::exchange(laidOutFor_, {width, textSize()}) == std::pair(width, textSize()) && lines_.size() == rows().size())
    return cardPlace_.bottom();
  const double gap = type().gap();
  lines_.clear();
  presentLayout_ = {};
  double top = 0;
  for (std::size_t row = 0; row < rows().size(); ++row)
    top = std::max(top, lines_.emplace_back(lineAt(row, top, width)).place.bottom());
  const auto latest = rows().empty() || onlyPresent_ ? std::nullopt : assistant_.steps.list()->latestRow();
  const std::size_t depth = latest ? rows()[*latest].depth : 0;
  const bool isWashed = cardTone_ == Tone::notice;
  const double edge = depth == 0 ? 0 : indentAt(depth);
  const double left = depth == 0 ? gap * (isWashed ? 1.5 : 1) : wordsLeftAt(depth);
  top += card_.empty() || top == 0 ? 0 : gap / (depth == 0 ? 1 : 2);
  cardLayout_ = TextLayout(card_, {left, top + gap, width - left - gap * 1.5, 0});
  cardPlace_ = {edge, top, width - edge - (depth == 0 ? 0 : gap / 2),
                card_.empty() ? 0 : cardLayout_.bottom() + gap - top};
  return cardPlace_.bottom();
}

// Room for a scrollbar is always left, so that the lines do not wrap anew when it comes.
int NotesView::neededHeight(int width) { return static_cast<int>(layOutFor(width - scrollbarRoom) + type().gap()) + 2; }

Size NotesView::arrange(Size /*space*/) { return {0, neededHeight(GetSize().x) - 2.0}; }

void NotesView::drawBlocks(Canvas& canvas) const {
  const double gap = type().gap();
  for (std::size_t first = 0; first < lines_.size() && !onlyPresent_; ++first) {
    const std::size_t depth = rows()[first].depth;
    if (depth <= (first == 0 ? 0 : rows()[first - 1].depth)) continue;
    std::size_t end = first;
    while (end < lines_.size() && rows()[end].depth >= depth) ++end;
    const bool isOpenEnded = end == lines_.size() && rows()[first].path.size() == 1;
    const double bottom = (isOpenEnded ? cardPlace_.bottom() : lines_[end - 1].place.bottom()) + gap / 2;
    const Rect block{indentAt(depth - 1), lines_[first].top - gap / 2, laidOutFor_.first - indentAt(depth - 1),
                     bottom - lines_[first].top + gap / 2};
    const Rect seen = visible().inset(-2 * gap);
    const Rect part{block.x, std::max(block.y, seen.y), block.width,
                    std::min(block.bottom(), seen.bottom()) - std::max(block.y, seen.y)};
    if (part.height <= 0) continue;
    if (depth == 1) canvas.fill(part, palette().warningWash, 8);
    canvas.fill({part.x, part.y, 3, part.height}, palette().warning, 1.5, 0.7);
  }
}

void NotesView::drawLine(Canvas& canvas, std::size_t row) const {
  const Palette& colours = palette();
  const StepList::Row& told = rows()[row];
  const Line& line = lines_[row];
  const Rect first{line.gist.x, line.gist.y, line.gist.width, std::ceil(textSize() * 1.25)};
  if (row == present_ && !presentWords_.empty())
    canvas.fill(line.place, told.step->contradiction ? colours.badWash : colours.accentWash, 8);
  if (opensCase(told)) {
    const CaseStory& story = *told.cases[told.path.size() - 2];
    canvas.text(say("Suppose {facts}", {{"facts", story.text}}),
                {first.x, line.top, first.width, line.place.y - line.top + type().gap()}, type().strong(),
                colours.warning, Align::left);
  }
  if (told.number > 0)
    canvas.text(told.number, {0, first.y, first.x - type().gap(), first.height}, type().small(), colours.muted,
                Align::right);
  const Colour ink =
      told.step->contradiction ? colours.bad : (told.step->supposes.empty() ? colours.text : colours.warning);
  if (line.gist.height > first.height * 1.5) {
    canvas.paragraph(*told.gist, {first.x, first.y}, first.width, type().strong(), ink);
  } else {
    canvas.text(*told.gist, first, type().strong(), ink, Align::left);
  }
  canvas.text(line.grounds, first, type().small(), colours.muted, Align::right);
}

void NotesView::draw(Canvas& canvas, const Rect& area) {
  if (rows().size() != lines_.size()) return;
  drawBlocks(canvas);
  for (std::size_t row = 0; row < lines_.size(); ++row) {
    const Line& line = lines_[row];
    if (line.place.height > 0 && line.top < area.bottom() && line.place.bottom() > area.y) drawLine(canvas, row);
  }
  presentLayout_.draw(canvas, area);
  if (cardTone_ == Tone::notice && !card_.empty()) canvas.fill(cardPlace_, palette().accentWash, 8);
  cardLayout_.draw(canvas, area);
}

std::optional<Technique> NotesView::linkAt(Point point) const {
  const auto link = presentLayout_.linkAt(point);
  return link ? link : cardLayout_.linkAt(point);
}

void NotesView::click(const wxMouseEvent& event) {
  SetFocus();
  const Point point = pointOf(event);
  const auto hit = std::ranges::find_if(lines_, [&](const Line& line) { return line.place.contains(point); });
  const auto row = static_cast<std::size_t>(hit - lines_.begin());
  if (hit == lines_.end() || row >= rows().size()) return;
  const StepList::Row& clicked = rows()[row];
  const bool isAgain = row == present_;
  if (!clicked.step->cases.empty()) return assistant_.steps.setRowOpen(row, !isAgain || !clicked.isOpen);
  const bool letsGo = isAgain && !event.ButtonDClick() && assistant_.work.listed() == Listed::history;
  letsGo ? assistant_.work.backToNow() : assistant_.steps.selectRow(row);
}

void NotesView::foldOrLeave(std::size_t row) {
  if (rows()[row].isOpen) return assistant_.steps.setRowOpen(row, false);
  const std::size_t depth = rows()[row].path.size();
  while (depth > 1 && rows()[row].path.size() >= depth) --row;
  assistant_.steps.selectRow(row);
}

bool NotesView::onKey(const wxKeyEvent& event) {
  if (rows().empty() || event.HasModifiers()) return false;
  const shown::Listing* listing = assistant_.work.listing();
  const auto selected = listing != nullptr ? std::optional(listing->row) : std::nullopt;
  const int key = event.GetKeyCode();
  const auto arrow = arrowOf(event);
  if (arrow && !selected) {
    assistant_.steps.selectRow(rows().size() - 1);
  } else if (const auto row = rowAfterKey(event, selected, rows().size())) {
    assistant_.steps.selectRow(*row);
  } else if (!selected || (!arrow && key != WXK_SPACE && key != WXK_RETURN)) {
    return false;
  } else if (arrow == Direction::left) {
    foldOrLeave(*selected);
  } else if (!rows()[*selected].step->cases.empty()) {
    assistant_.steps.setRowOpen(*selected, arrow || !rows()[*selected].isOpen);
  }
  return true;
}

}  // namespace alphametic::ui
