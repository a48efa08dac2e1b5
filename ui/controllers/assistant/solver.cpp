#include "ui/controllers/assistant/solver.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/study/looks.hpp"
#include "alphametic/study/report.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "framework/proof.hpp"

namespace alphametic::ui {
namespace {

// Both hand the deducer back, so that the examinations that found nothing are not repeated.

std::pair<Forecast, framework::Deducer> forecastFrom(Position& position, const std::stop_token& stop) {
  const Model& model = *position.model;
  const Board& board = position.deducer.board();
  framework::Inquiry inquiry{model.rules(), position.techniques, stop};
  Forecast forecast;
  const auto empty = board.emptyVariable();
  // A clash that is there for all to see is reported at once, not after the easier steps that happen to be waiting.
  std::optional<Deduction> next = empty ? std::nullopt : plainContradiction(model, board, stop);
  if (!next) next = nextLook(position.deducer, inquiry);
  if (!next) {
    forecast.status = statusWhenIdle(model, board, inquiry);
    forecast.tooLong = inquiry.gaveUp;
    if (empty) forecast.deadEnd = narrateEmpty(model.structure(), *empty);
  } else if (next->contradiction) {
    forecast.deadEnd = narrate(model.structure(), board, *next);
    position.steps.push_back(std::move(*next));
  } else {
    forecast.next = {*next, narrate(model.structure(), board, *next)};
  }
  if (forecast.deadEnd) forecast.culprits = framework::culprits(inquiry, position.steps);
  forecast.refutation = refutationOf(model, position.steps, forecast.culprits, stop);
  return {std::move(forecast), position.deducer};
}

std::pair<std::vector<WordedStep>, framework::Deducer> stepsFrom(Position& position, AutoLevel level,
                                                                 const std::stop_token& stop) {
  framework::Inquiry inquiry{position.model->rules(), position.techniques, stop};
  std::vector<WordedStep> steps;
  while (auto next = level == AutoLevel::tidy ? nextTidying(position.model->structure(), position.deducer, inquiry)
                                              : nextLook(position.deducer, inquiry)) {
    if (next->contradiction) break;
    steps.push_back({*next, narrate(position.model->structure(), position.deducer.board(), *next)});
    position.deducer.remove(next->removals);
  }
  return {std::move(steps), position.deducer};
}

}  // namespace

Position::Position(const Document& document, TechniqueSet allowed)
    : model(document.model()),
      deducer(document.engine().deducer()),
      steps(document.engine().steps().begin(), document.engine().steps().end()),
      techniques(allowed) {}

Explanation Position::solution(bool isFromBoard, const std::stop_token& stop) const {
  return workedSolution(*model, std::span(steps).first(isFromBoard ? steps.size() : 0), {techniques, {}, stop});
}

std::vector<WordedStep> availableSteps(const Position& position, const std::stop_token& stop) {
  framework::Inquiry inquiry{position.model->rules(), position.techniques, stop};
  std::vector<WordedStep> steps;
  for (Deduction& first : position.deducer.available(inquiry)) {
    const Deduction found = wholeLook(position.deducer.board(), std::move(first), inquiry);
    const auto isSame = [&](const WordedStep& known) { return known.deduction.removals == found.removals; };
    if (!found.contradiction && std::ranges::none_of(steps, isSame))
      steps.push_back({found, narrate(position.model->structure(), position.deducer.board(), found)});
  }
  return steps;
}

void Solver::lookAhead(Document& document, TechniqueSet techniques, std::function<void()> done) {
  forecast_.reset();
  start(thinking_, {document, techniques}, forecastFrom, [this, &document, done = std::move(done)](const auto& found) {
    forecast_ = found.first;
    document.engine().catchUp(found.second);
    done();
  });
}

void Solver::runAhead(Document& document, TechniqueSet techniques, AutoLevel level, bool startsMove,
                      std::function<void(bool)> done) {
  forecast_.reset();
  const auto findSteps = [level](Position& from, const std::stop_token& stop) { return stepsFrom(from, level, stop); };
  start(thinking_, {document, techniques}, findSteps, [&document, startsMove, done = std::move(done)](const auto& run) {
    document.play(run.first, startsMove);
    document.engine().catchUp(run.second);
    done(!run.first.empty());
  });
}

void Solver::exportMarkdown(Position position, bool isFromBoard, bool isWhole,
                            std::function<void(const std::string&)> receive) {
  const auto markdownFrom = [=](const Position& from, const std::stop_token& stop) {
    const Explanation solution = from.solution(isFromBoard, stop);
    return toMarkdown(*from.model, isWhole ? solution : abridged(solution));
  };
  const auto idle = std::ranges::find_if_not(exports_, &Task::isRunning);
  start(idle != exports_.end() ? *idle : exports_.emplace_back(post_, failed_), std::move(position), markdownFrom,
        std::move(receive));
}

}  // namespace alphametic::ui
