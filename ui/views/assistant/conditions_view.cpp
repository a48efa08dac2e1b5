#include "ui/views/assistant/conditions_view.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "alphametic/base/text.hpp"
#include "alphametic/text/phrases.hpp"
#include "alphametic/text/puzzle_text.hpp"
#include "ui/drawing/code_boxes.hpp"
#include "ui/views/assistant/condition_commands.hpp"
#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

constexpr double conditionMargin = 6;
constexpr std::size_t longestClause = 300;
// Times the size of ordinary text.
constexpr double usualScale = 1.14;
constexpr double crossWidth = 1.5;

Text gapsText(std::size_t count) { return say("{passages} not understood", {{"passages", counted(count, "passage")}}); }

}  // namespace

ConditionsView::ConditionsView(wxWindow* parent, Assistant& assistant)
    : DrawnView(parent, "Conditions"), assistant_(assistant) {
  subscriptions_ = {assistant.changed.subscribe([this] { update(); }),
                    assistant.work.count.changed.subscribe([this] { update(); })};
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    if (const Piece* piece = pressableAt(pointOf(event))) CallAfter(piece->press);
  });
  Bind(wxEVT_MOTION, [this](wxMouseEvent& event) {
    SetCursor(pressableAt(pointOf(event)) != nullptr ? wxCursor(wxCURSOR_HAND) : wxNullCursor);
  });
  update();
}

void ConditionsView::update() {
  constexpr std::size_t longestCaption = 120;
  if (!assistant_.hasPuzzle()) return;
  const Puzzle& puzzle = assistant_.model().puzzle();
  Content now{clausesOf(puzzle), charactersOf(puzzle.question.value_or(Question{})), assistant_.answers.shown(),
              assistant_.document().account().gapCount(), puzzle.figures.empty()};
  if (now.standsAlone) {
    const Text rules = say("{Rules}", {{"rules", optionsText(puzzle.options)}});
    now.caption =
        shortened((puzzle.title.empty() ? rules : joined({rules, puzzle.title}, " · ")).plain(), longestCaption);
  }
  if (const Step* step = assistant_.highlight().step; step != nullptr && step->condition) {
    now.litCondition = step->condition;
    now.isBroken = step->contradiction;
  }
  if (now == content_) return;
  const bool isReshaped =
      now.clauses != content_.clauses || now.gapCount != content_.gapCount || now.standsAlone != content_.standsAlone;
  content_ = std::move(now);
  setAccessibleName(this, shortened(spoken().plain(), 6000));
  if (isReshaped) reshaped.notify();
  rearrange();
  if (lit_ || isReshaped) reveal(lit_.value_or(Rect{}));
}

Text ConditionsView::spoken() const {
  Text text = "Conditions:";
  if (content_.gapCount > 0) text.then(gapsText(content_.gapCount)) += ".";
  if (!content_.caption.empty()) text.then(content_.caption + ".");
  for (const Clause& clause : content_.clauses) {
    if (clause.kind != Clause::Kind::question) {
      text.then(clause.words + ".");
      continue;
    }
    text.then(clause.words).then(content_.answer.isHidden() ? "The answer is hidden." : content_.answer.sentence());
    for (std::size_t at = 0; at < content_.code.size() && content_.answer.isHidden(); ++at) {
      const std::string& letter = content_.answer.letters[at];
      text.then(content_.code[at] == " " ? Text("Next word.")
                                         : say("{digit}: {letter}.", {{"digit", content_.code[at]},
                                                                      {"letter", letter.empty() ? "open" : letter}}));
    }
  }
  return text;
}

double ConditionsView::naturalWidth() const {
  double width = textSize() * std::max(11.0, static_cast<double>(content_.code.size()) * usualScale * 1.1);
  for (const Clause& clause : content_.clauses) {
    const Size words = lettering().measure(shortened(clause.words, longestClause), bold(textSize() * usualScale));
    width = std::max(width, words.width + textSize() * crossWidth);
  }
  return width + 2 * conditionMargin + 4;
}

Size ConditionsView::naturalSize() const {
  if (content_.clauses.empty() && content_.gapCount == 0) return {};
  const std::size_t lines = content_.clauses.size() + (content_.code.empty() ? 2 : 4);
  return {naturalWidth(), static_cast<double>(lines) * textSize() * usualScale * 1.5};
}

double ConditionsView::add(Piece piece) {
  piece.place.height = lettering().measure(piece.text, piece.font, piece.place.width).height;
  return pieces_.emplace_back(std::move(piece)).place.bottom();
}

double ConditionsView::addAnswer(Rect space, double size) {
  const ShownAnswer& answer = content_.answer;
  const Tone tone = answer.isFinal && answer.remark.empty() ? Tone::good : Tone::warning;
  const Font small{textSize() * 0.92};
  const std::vector<Rect> places =
      placeCode(content_.code, {std::floor(size * 1.1), std::ceil(size * 2.35)}, space.width);
  for (std::size_t at = 0; at < places.size(); ++at) {
    const Rect cell = places[at].moved(space.x, space.y);
    if (cell.width == 0) continue;
    const auto addCentred = [&](const std::string& text, Font font, double top, std::optional<Tone> colour) {
      const Size extent = lettering().measure(text, font);
      pieces_.push_back({text, {cell.centre().x - extent.width / 2, top, 0, extent.height}, font, colour});
    };
    addCentred(answer.letters[at], bold(size), cell.y, answer.isHidden() ? Tone::notice : tone);
    rules_.push_back({cell.x + 1, std::round(cell.y + size * 1.2), cell.width - 2, 1});
    addCentred(content_.code[at], {size * 0.8}, cell.y + size * 1.25, Tone::plain);
  }
  if (!places.empty()) space.y += places.back().bottom();
  const bool isInBoxes = !places.empty() && std::ranges::count(answer.letters, "") == 0;
  if (!answer.value.empty() && !isInBoxes)
    space.y = add({shortened(answer.value, longestClause), space, bold(size * 1.15), tone});
  if (!answer.choice.empty()) space.y = add({"Choice " + answer.choice, space, small, Tone::good});
  if (!answer.remark.empty()) space.y = add({capitalised(answer.remark), space, small, Tone::warning});
  if (!answer.isHidden()) return space.y;
  space.width = std::min(space.width, lettering().measure("Show the answer", small).width + 2);
  return add({"Show the answer", space, small, Tone::notice, [this] { assistant_.answers.reveal(); }});
}

double ConditionsView::addAll(const Rect& space, double size) {
  pieces_.clear();
  rules_.clear();
  lit_.reset();
  const double gap = std::round(size * 0.2);
  const double cross = textSize() * crossWidth;
  Rect next = space;
  if (!content_.caption.empty()) next.y = add({content_.caption, next, type().body(), Tone::plain}) + gap;
  if (content_.gapCount > 0) {
    next.y = add({gapsText(content_.gapCount), next, type().strong(), Tone::warning,
                  [this] { assistant_.problem.showAccount(); }}) +
             gap;
  }
  for (const Clause& clause : content_.clauses) {
    const bool asks = clause.kind == Clause::Kind::question;
    const Rect line{next.x, next.y, std::max(10.0, next.width - cross), 0};
    const double bottom = add({shortened(clause.words, longestClause), line, asks ? bold(size) : Font{size}});
    add({" ×",
         {line.right(), line.y + (size - textSize()) * 0.6, cross, 0},
         type().body(),
         Tone::plain,
         [this, clause] { assistant_.problem.remove(clause); }});
    if (clause.kind == Clause::Kind::condition && clause.index == content_.litCondition)
      lit_ = Rect{next.x, next.y, next.width, bottom - next.y}.inset(-4, -1);
    next.y = bottom + gap;
    if (asks) next.y = addAnswer(next, size);
  }
  return next.y;
}

/// The text is as large as fits, within bounds.
Size ConditionsView::arrange(Size space) {
  const double largest = content_.standsAlone ? 2.2 : usualScale;
  double bottom = 0;
  for (int smaller = 0; smaller < 8; ++smaller) {
    const double scale = std::max(0.95, largest - 0.2 * smaller);
    const double width =
        std::min(space.width, content_.standsAlone ? naturalWidth() * scale / usualScale : space.width);
    Rect area{std::floor((space.width - width) / 2) + conditionMargin, 2, width - 2 * conditionMargin, 0};
    bottom = addAll(area, std::round(textSize() * scale));
    if (bottom > space.height && scale > 0.95) continue;
    // Not the middle of what it has now, so that an answer moves nothing above it.
    area.y += std::floor(std::max(0.0, space.height - std::max(bottom, naturalSize().height * scale / usualScale)) / 2);
    bottom = addAll(area, std::round(textSize() * scale));
    break;
  }
  return {0, bottom};
}

void ConditionsView::draw(Canvas& canvas, const Rect& area) {
  const Palette& colours = palette();
  if (lit_) canvas.fill(*lit_, content_.isBroken ? colours.badWash : colours.accentWash, 6);
  for (const Rect& rule : rules_) canvas.fill(rule, colours.outline);
  for (const Piece& piece : pieces_) {
    if (piece.place.bottom() < area.y || piece.place.y > area.bottom()) continue;
    canvas.paragraph(piece.text, {piece.place.x, piece.place.y}, piece.place.width, piece.font,
                     piece.tone ? colourOf(*piece.tone) : colours.text);
  }
}

bool ConditionsView::onKey(const wxKeyEvent& event) {
  if (event.GetKeyCode() != WXK_DELETE || !assistant_.hasPuzzle()) return false;
  popUp(this, removalMenu(assistant_), wxPoint());
  return true;
}

const ConditionsView::Piece* ConditionsView::pressableAt(Point point) const {
  const auto found =
      std::ranges::find_if(pieces_, [&](const Piece& piece) { return piece.press && piece.place.contains(point); });
  return found == pieces_.end() ? nullptr : &*found;
}

}  // namespace alphametic::ui
