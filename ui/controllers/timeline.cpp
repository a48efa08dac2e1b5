#include "ui/controllers/timeline.hpp"

#include <algorithm>

namespace alphametic::ui {

std::string Timeline::Row::number() const {
  std::string text;
  for (const std::size_t place : path) text += (text.empty() ? "" : ".") + std::to_string(place + 1);
  return text;
}

void Timeline::show(std::span<const Step> steps) {
  steps_ = steps;
  std::erase_if(open_, [&](const Path& path) { return path.front() >= steps.size(); });
  rows_.clear();
  Path path;
  addRows(steps, path);
  if (!selection()) selected_.clear();
}

void Timeline::reset() {
  open_.clear();
  show({});
}

void Timeline::addRows(std::span<const Step> steps, Path& path) {
  path.push_back(0);
  for (const Step& step : steps) {
    const bool isOpen = !step.cases.empty() && open_.contains(path);
    rows_.push_back({path, &step, isOpen});
    if (isOpen) addRows(step.cases.front().steps, path);
    ++path.back();
  }
  path.pop_back();
}

std::optional<std::size_t> Timeline::selection() const {
  const auto found = std::lower_bound(rows_.begin(), rows_.end(), selected_,
                                      [](const Row& row, const Path& path) { return row.path < path; });
  if (found == rows_.end() || found->path != selected_) return std::nullopt;
  return found - rows_.begin();
}

const Timeline::Row* Timeline::selectedRow() const {
  const auto row = selection();
  return row ? &rows_[*row] : nullptr;
}

void Timeline::select(std::optional<std::size_t> row) {
  selected_ = row && *row < rows_.size() ? rows_[*row].path : Path{};
}

void Timeline::setOpen(std::size_t row, bool open) {
  if (open) {
    open_.insert(rows_[row].path);
  } else {
    open_.erase(rows_[row].path);
  }
  show(steps_);
}

Board Timeline::boardBefore(Board start, const Path& path) const {
  std::span<const Step> steps = steps_;
  for (std::size_t depth = 0; depth < path.size(); ++depth) {
    for (const Step& earlier : steps.first(path[depth])) start.remove(earlier.removed);
    if (depth + 1 == path.size()) break;
    const CaseStory& story = steps[path[depth]].cases.front();
    start.keepOnly(story.assumption);
    steps = story.steps;
  }
  return start;
}

std::vector<const CaseStory*> Timeline::casesAround(const Path& path) const {
  std::vector<const CaseStory*> cases;
  std::span<const Step> steps = steps_;
  for (const std::size_t place : path) {
    if (steps[place].cases.empty()) break;
    cases.push_back(&steps[place].cases.front());
    steps = cases.back()->steps;
  }
  return cases;
}

}  // namespace alphametic::ui
