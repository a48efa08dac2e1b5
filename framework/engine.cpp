#include "framework/engine.hpp"

#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace framework {

void Engine::catchUp(const Deducer& ahead) {
  if (&ahead.rules() == &deducer_.rules() && ahead.board() == board()) deducer_ = ahead;
}

void Engine::play(Deduction step) {
  forgetUndone();
  moveStarts_.push_back(stepsDone_);
  ++movesDone_;
  follow(std::move(step));
}

void Engine::follow(Deduction step) {
  forgetUndone();
  // Undo puts back exactly what the step lists, so it must list nothing that had gone already.
  for (Values& gone : step.removals) gone.values = gone.values & board()[gone.variable];
  steps_.push_back(std::move(step));
  goTo(steps_.size());
}

std::optional<Deduction> Engine::run(Inquiry& inquiry) {
  while (auto step = next(inquiry)) {
    if (step->contradiction) return step;
    follow(std::move(*step));
  }
  return std::nullopt;
}

void Engine::undo() {
  if (canUndo()) goTo(moveStarts_[--movesDone_]);
}

void Engine::redo() {
  if (!canRedo()) return;
  ++movesDone_;
  goTo(canRedo() ? moveStarts_[movesDone_] : steps_.size());
}

void Engine::splitMoveAt(std::size_t step) {
  const auto later = std::ranges::upper_bound(moveStarts_, step);
  if (step >= stepsDone_ || later == moveStarts_.begin() || later[-1] == step) return;
  moveStarts_.insert(later, step);
  ++movesDone_;
}

std::vector<Move> Engine::moves(std::size_t first, std::size_t end) const {
  const auto startOf = [this](std::size_t move) {
    return move < moveStarts_.size() ? steps_.begin() + static_cast<std::ptrdiff_t>(moveStarts_[move]) : steps_.end();
  };
  std::vector<Move> copies;
  copies.reserve(end - first);
  for (std::size_t move = first; move < end; ++move) copies.emplace_back(startOf(move), startOf(move + 1));
  return copies;
}

void Engine::forgetUndone() {
  steps_.resize(stepsDone_);
  moveStarts_.resize(movesDone_);
}

void Engine::goTo(std::size_t stepCount) {
  std::set<Variable> changed;
  while (stepsDone_ != stepCount) {
    const bool forward = stepsDone_ < stepCount;
    const auto& removals = steps_[forward ? stepsDone_++ : --stepsDone_].removals;
    if (forward) {
      deducer_.remove(removals);
    } else {
      deducer_.restore(removals);
    }
    for (const Values& values : removals) changed.insert(values.variable);
  }
  for (const Variable variable : changed) observers_[indexOf(variable)].notify();
}

}  // namespace framework
