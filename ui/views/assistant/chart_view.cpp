#include "ui/views/assistant/chart_view.hpp"

#include <algorithm>
#include <string>

#include "ui/views/kit/controls.hpp"
#include "ui/views/kit/theme.hpp"
#include "ui/views/kit/typography.hpp"

namespace alphametic::ui {
namespace {

double legendRowHeight() { return textSize() * 1.45; }
Colour strikerColour(std::size_t striker) { return palette().letters[striker % palette().letters.size()]; }
/// Each bar carries its technique's mark too, where it is wide enough.
std::string strikerMark(std::size_t striker) { return {static_cast<char>('a' + striker % 26)}; }

}  // namespace

ChartView::ChartView(wxWindow* parent, Assistant& assistant) : DrawnView(parent, "Chart"), assistant_(assistant) {
  Bind(wxEVT_LEFT_DOWN, [this](wxMouseEvent& event) {
    if (bars_.empty() || !plot_.contains(pointOf(event)) || assistant_.work.listed() != Listed::history) return;
    const double step = (pointOf(event).x - plot_.x) / plot_.width * static_cast<double>(bars_.size());
    assistant_.steps.selectRow(assistant_.steps.list()->rowOfStep(static_cast<std::size_t>(step)));
  });
}

Size ChartView::arrange(Size space) {
  bars_.clear();
  strikers_.clear();
  if (!assistant_.hasPuzzle()) return {};
  atStart_ = 0;
  for (const Variable variable : assistant_.model().rules().unknowns())
    atStart_ += assistant_.model().rules().start()[variable].size();
  int left = atStart_;
  for (const Step& step : assistant_.history()) {
    auto striker = std::ranges::find(strikers_, step.title(), &Striker::name);
    if (striker == strikers_.end()) striker = strikers_.insert(striker, {step.title()});
    for (const Values& gone : step.removed) {
      left -= gone.values.size();
      striker->struck += gone.values.size();
    }
    bars_.push_back({left, static_cast<std::size_t>(striker - strikers_.begin()), !step.technique});
  }
  Text spoken = say("Chart: {left} of {all} candidates left.", {{"left", left}, {"all", atStart_}});
  for (const auto& [name, struck] : strikers_)
    spoken.then(say("{name} struck {count}.", {{"name", name}, {"count", struck}}));
  key_ =
      "Each bar is a step, and its fall is what that step struck. ▲ marks your own moves. At the line “solved”, each "
      "letter and carry has one candidate.";
  setAccessibleName(this, spoken.plain());

  keyHeight_ =
      lettering().measure(key_, {textSize() * 0.88}, std::max(20.0, space.width - textSize() * 0.6 - 6)).height;
  const double legend = legendRowHeight() * static_cast<double>(strikers_.size() + 1) + keyHeight_;
  plot_ = {textSize() * 2.8, textSize() * 2, space.width - textSize() * 3.4,
           std::clamp(space.height - legend - textSize() * 5.5, textSize() * 6, textSize() * 18)};
  return {0, plot_.bottom() + textSize() * 3.2 + legend};
}

void ChartView::drawPlot(Canvas& canvas) const {
  const Palette& colours = palette();
  const Font small{textSize() * 0.88};
  const auto heightOf = [&](int count) { return plot_.height * count / std::max(1, atStart_); };
  const double width = plot_.width / static_cast<double>(std::max<std::size_t>(1, bars_.size()));
  const shown::Listing* listing = assistant_.work.listed() == Listed::history ? assistant_.work.listing() : nullptr;
  int before = atStart_;
  for (std::size_t step = 0; step < bars_.size(); ++step) {
    const Bar& bar = bars_[step];
    const Rect column{plot_.x + static_cast<double>(step) * width, plot_.bottom() - heightOf(bar.left),
                      width - (width > 4 ? 1 : 0), heightOf(bar.left)};
    const double drop = std::max(2.0, heightOf(before - bar.left));
    canvas.fill(column, strikerColour(bar.striker), 0, 0.28);
    canvas.fill({column.x, column.y - drop, column.width, drop}, strikerColour(bar.striker));
    if (bar.isUsers)
      canvas.text("▲", {column.centre().x - textSize(), plot_.bottom(), textSize() * 2, textSize() * 1.3}, small,
                  colours.accent);
    else if (width > textSize() * 0.6)
      canvas.text(strikerMark(bar.striker), {column.x, plot_.bottom(), column.width, textSize() * 1.3}, small,
                  colours.muted);
    if (listing != nullptr && listing->selected().path.front() == step)
      canvas.outline({column.x - 1, plot_.y, column.width + 2, plot_.height}, colours.accent, 0, 1.5);
    before = bar.left;
  }
  canvas.fill({plot_.x, plot_.bottom(), plot_.width, 1}, colours.outline);
  const double solved = plot_.bottom() - heightOf(static_cast<int>(assistant_.model().rules().unknowns().size()));
  canvas.fill({plot_.x, solved, plot_.width, 1}, colours.good);
  canvas.text("solved", {plot_.x, solved - textSize() * 1.2, plot_.width - 2, textSize() * 1.2}, small, colours.good,
              Align::right);
  canvas.text(bars_.empty() ? "No steps yet" : "Steps, from the first to the latest →",
              {plot_.x, plot_.bottom() + textSize() * 1.3, plot_.width, textSize() * 1.3}, small, colours.text);
  for (const int count : {atStart_, 0}) {
    canvas.text(count, {0, plot_.bottom() - heightOf(count) - 8, plot_.x - 5, 16}, small, colours.muted, Align::right);
  }
  canvas.text(say("↑ Candidates left: now {left}", {{"left", before}}), {6, 0, plot_.right() - 6, plot_.y - 8},
              {textSize()}, colours.text, Align::left);
}

void ChartView::draw(Canvas& canvas, const Rect& /*area*/) {
  if (!assistant_.hasPuzzle()) return;
  drawPlot(canvas);
  canvas.paragraph(key_, {6, plot_.bottom() + textSize() * 2.8}, std::max(20.0, plot_.right() - 6), {textSize() * 0.88},
                   palette().muted);
  Rect row{6, plot_.bottom() + textSize() * 3.1 + keyHeight_, plot_.right() - 6, legendRowHeight()};
  canvas.text("Technique", row, {textSize() * 0.88}, palette().muted, Align::left);
  canvas.text("Struck", row, {textSize() * 0.88}, palette().muted, Align::right);
  for (std::size_t striker = 0; striker < strikers_.size(); ++striker) {
    row.y += row.height;
    const Rect swatch = Rect{row.x, row.y, row.height, row.height}.inset(1.5);
    canvas.fill(swatch, strikerColour(striker), 3);
    canvas.text(strikerMark(striker), swatch, {textSize() * 0.88}, palette().surface);
    canvas.text(strikers_[striker].name, {swatch.right() + 6, row.y, row.width - textSize() * 5, row.height},
                {textSize()}, palette().text, Align::left);
    canvas.text(strikers_[striker].struck, row, {textSize()}, palette().text, Align::right);
  }
}

}  // namespace alphametic::ui
