#include "ui/controllers/assistant/stepper.hpp"

#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

namespace alphametic::ui {

void Stepper::playAndTidy(WordedStep step, bool startsMove) {
  work_.play({std::move(step)}, startsMove);
  work_.settings().autoLevel == AutoLevel::off ? work_.think() : work_.runAhead(AutoLevel::tidy, false);
}

void Stepper::step() {
  if (!work_.hasPuzzle()) return;
  work_.endRun();
  work_.withForecast([this] {
    const auto& forecast = work_.solver.forecast();
    work_.show(shown::Present{});
    if (forecast && forecast->next) {
      work_.countHelp();
      return playAndTidy(*forecast->next, true);
    }
    work_.think();
  });
}

void Stepper::toggleRun() {
  if (!work_.hasPuzzle() || work_.isRunning()) return work_.pause();
  work_.show(shown::Present{});
  work_.countHelp();
  work_.startRun();
  runHasMove_ = false;
  if (work_.settings().speed == RunSpeed::instant) return work_.runAhead(AutoLevel::everything, true);
  if (work_.solver.forecast() && work_.solver.forecast()->next) return tick();
  work_.solver.isThinking() ? work_.changed.notify() : work_.think();
}

void Stepper::tick() {
  const auto& forecast = work_.solver.forecast();
  if (!work_.isRunning() || !forecast || !forecast->next) return;
  const bool startsMove = !std::exchange(runHasMove_, true);
  if (work_.settings().speed == RunSpeed::instant) return work_.runAhead(AutoLevel::everything, startsMove);
  playAndTidy(*forecast->next, startsMove);
}

void Stepper::listAvailable() {
  work_.countHelp();
  work_.ask(availableSteps, [this](const std::vector<WordedStep>& found) {
    if (found.empty())
      return work_.answer({Tone::warning, "No other steps", "The techniques that are on find nothing here."});
    std::vector<Step> steps(found.size());
    std::ranges::transform(found, steps.begin(), &WordedStep::step);
    work_.show(shown::Listing{Listed::available,
                              std::make_shared<StepList>(work_.structure(), work_.engine().board(), std::move(steps),
                                                         StepList::Order::alternatives),
                              found});
    selectRow(0);
  });
}

void Stepper::applySelected() {
  if (work_.listed() != Listed::available) return;  // A button outlives its card for a moment.
  work_.interrupt();
  playAndTidy(work_.listing()->offered[work_.listing()->selected().path.front()], true);
}

void Stepper::selectRow(std::size_t row) {
  work_.pause();
  if (row >= list()->rows().size()) return work_.backToNow();
  if (work_.listing() == nullptr) work_.show(shown::Listing{Listed::history, work_.document().history()});
  work_.listing()->select(row, work_.document());
  work_.said.notify(work_.listing()->selected().spoken().plain());
  work_.changed.notify();
}

void Stepper::setRowOpen(std::size_t row, bool open) {
  list()->setOpen(row, open);
  selectRow(row);
}

void Stepper::openCase(std::size_t row) {
  list()->setOpen(row, true);
  selectRow(row + 1);
}

}  // namespace alphametic::ui
