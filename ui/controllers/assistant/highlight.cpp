#include "ui/controllers/assistant/highlight.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace alphametic::ui {

void Highlight::noteSuppositions(Board start, std::span<const Step> steps) {
  for (const Step& made : steps) {
    if (!made.supposes.empty()) {
      proven = std::move(start);
      return;
    }
    start.remove(made.removed);
  }
}

bool Highlight::isUnproven(const Board& board, Variable variable, int value) const {
  if (!proven || !(*proven)[variable].contains(value)) return false;
  return !board[variable].contains(value) || (board[variable].solved() && !(*proven)[variable].solved());
}

bool Highlight::isAbout(Variable variable) const {
  if (step == nullptr) return false;
  if (showsStrikes && !step->removed.empty() && step->technique != technique::digitTaken)
    return std::ranges::count(step->removed, variable, &Values::variable) > 0;
  return (step->columns.empty() || step->contradiction) && std::ranges::count(step->subjects, variable) > 0;
}

Candidates Highlight::supposed(Variable variable) const {
  Candidates values;
  for (const CaseStory* story : cases)
    values = story->assumption.variable == variable ? story->assumption.values : values;
  for (const Values& one : tried) values = one.variable == variable ? one.values : values;
  return values;
}

}  // namespace alphametic::ui
