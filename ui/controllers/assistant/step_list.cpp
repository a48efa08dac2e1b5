#include "ui/controllers/assistant/step_list.hpp"

#include <algorithm>
#include <atomic>
#include <iterator>
#include <string>
#include <vector>

#include "alphametic/study/gist.hpp"

namespace alphametic::ui {

Text StepList::Row::spoken() const {
  const bool follows = depth > 0 && step->supposes.empty();
  return say(follows ? "{gist}, under a supposition." : "{gist}.", {{"gist", *gist}}).then(step->text);
}

void StepList::showFirst(std::size_t count) {
  shownCount_ = count;
  std::erase_if(open_, [&](const Path& path) { return path.front() >= count; });
  rows_.clear();
  addRows(steps(), jottings_, {});
  static std::atomic<std::size_t> editions = 0;
  edition_ = ++editions;
}

std::vector<StepList::Jotting> StepList::jotDown(Board board, std::span<const Step> steps) const {
  std::vector<Jotting> jottings;
  jottings.reserve(steps.size());
  for (const Step& step : steps) {
    const Scene before{structure_, board};
    Jotting& jotting =
        jottings.emplace_back(Jotting{gistOf(before, step), order_ == Order::inTurn && isMereTidying(before, step)});
    if (!step.cases.empty()) {
      Board inside = board;
      inside.keepOnly(step.cases.front().assumption);
      jotting.inCase = jotDown(inside, step.cases.front().steps);
    }
    if (order_ == Order::inTurn) step.applyTo(board);
  }
  return jottings;
}

void StepList::append(const Board& before, std::vector<Step> steps) {
  steps_.resize(shownCount_);
  jottings_.resize(shownCount_);
  std::ranges::move(jotDown(before, steps), std::back_inserter(jottings_));
  std::ranges::move(steps, std::back_inserter(steps_));
  showFirst(steps_.size());
}

void StepList::setOpen(std::size_t row, bool open) {
  if (row >= rows_.size()) return;
  open_.erase(rows_[row].path);
  if (open && !rows_[row].step->cases.empty()) open_.insert(rows_[row].path);
  showFirst(shownCount_);
}

void StepList::addRows(std::span<const Step> steps, std::span<const Jotting> jottings, const Row& parent) {
  std::size_t depth = parent.step == nullptr ? 0 : parent.depth + 1;
  std::size_t number = 0;
  std::optional<std::size_t> last;
  for (std::size_t place = 0; place < steps.size(); ++place) {
    const Step& step = steps[place];
    if (jottings[place].isTidying && last) {
      Row& row = rows_[*last];
      row.tidying = steps.subspan(row.path.back() + 1, place - row.path.back());
      continue;
    }
    // The rules go without saying.
    if (jottings[place].isTidying && parent.step == nullptr && step.technique &&
        openingTechniques.contains(*step.technique))
      continue;
    depth += step.supposes.empty() ? 0 : 1;
    Row row{parent.path, &step, &jottings[place].gist, {}, false, parent.cases, depth, depth == 0 ? ++number : 0};
    row.path.push_back(place);
    row.isOpen = open_.contains(row.path);
    if (!step.cases.empty()) row.cases.push_back(&step.cases.front());
    last = rows_.size();
    rows_.push_back(row);
    if (row.isOpen) addRows(step.cases.front().steps, jottings[place].inCase, row);
  }
}

std::optional<std::size_t> StepList::latestRow() const {
  for (std::size_t row = rows_.size(); row-- > 0;) {
    if (rows_[row].path.size() == 1) return row;
  }
  return std::nullopt;
}

std::vector<std::size_t> StepList::wayTo(std::size_t row) const {
  const Path& goal = rows_[row].path;
  std::vector<std::size_t> way;
  for (std::size_t earlier = 0; earlier < row; ++earlier) {
    const Path& path = rows_[earlier].path;
    if (path.size() <= goal.size() && std::equal(path.begin(), path.end() - 1, goal.begin())) way.push_back(earlier);
  }
  return way;
}

}  // namespace alphametic::ui
