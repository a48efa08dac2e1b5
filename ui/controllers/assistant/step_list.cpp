#include "ui/controllers/assistant/step_list.hpp"

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace alphametic::ui {

std::string StepList::Row::number() const {
  std::string text;
  for (const std::size_t place : path) text += (text.empty() ? "" : ".") + std::to_string(place + 1);
  return text;
}

Text StepList::Row::spoken() const {
  const bool follows = isSupposed && step->supposes.empty();
  return say(follows ? "Step {number}, {title}, under a supposition." : "Step {number}, {title}.",
             {{"number", number()}, {"title", title()}})
      .then(step->text);
}

void StepList::showFirst(std::size_t count) {
  shownCount_ = count;
  std::erase_if(open_, [&](const Path& path) { return path.front() >= count; });
  rows_.clear();
  addRows(steps(), {});
}

void StepList::append(std::vector<Step> steps) {
  steps_.resize(shownCount_);
  std::ranges::move(steps, std::back_inserter(steps_));
  showFirst(steps_.size());
}

void StepList::setOpen(std::size_t row, bool open) {
  if (row >= rows_.size()) return;
  open_.erase(rows_[row].path);
  if (open && !rows_[row].step->cases.empty()) open_.insert(rows_[row].path);
  showFirst(shownCount_);
}

void StepList::addRows(std::span<const Step> steps, const Row& parent) {
  bool isSupposed = parent.isSupposed;
  for (std::size_t place = 0; place < steps.size(); ++place) {
    isSupposed = isSupposed || !steps[place].supposes.empty();
    Row row{parent.path, &steps[place], false, parent.cases, isSupposed};
    row.path.push_back(place);
    row.isOpen = open_.contains(row.path);
    if (!row.step->cases.empty()) row.cases.push_back(&row.step->cases.front());
    rows_.push_back(row);
    if (row.isOpen) addRows(row.cases.back()->steps, row);
  }
}

std::size_t StepList::rowOfStep(std::size_t step) const {
  return static_cast<std::size_t>(std::ranges::find(rows_, Path{step}, &Row::path) - rows_.begin());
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
