#include "ui/controllers/outlook.hpp"

#include <algorithm>

#include "alphametic/study/advice.hpp"
#include "framework/proof.hpp"

namespace alphametic::ui {

Outlook lookAhead(const Model& model, framework::Deducer& deducer, std::vector<Deduction> history,
                  TechniqueSet techniques, const std::stop_token& stop) {
  const Board& board = deducer.board();
  framework::Inquiry inquiry{model.rules(), techniques, stop};
  Outlook outlook;
  const auto empty = board.emptyVariable();
  // A clash that is there for all to see is reported at once, not after the easier steps that happen to be waiting.
  std::optional<Deduction> next = empty ? std::nullopt : plainContradiction(model, board, stop);
  if (!next) next = deducer.next(inquiry);
  if (!next) {
    outlook.status = statusWhenIdle(model, board, inquiry);
    outlook.tooLong = inquiry.gaveUp;
    if (empty) outlook.deadEnd = narrateEmpty(model.structure(), *empty);
  } else if (next->contradiction) {
    outlook.status = Status::contradiction;
    outlook.deadEnd = narrate(model.structure(), board, *next);
    history.push_back(std::move(*next));
  } else {
    outlook.next = {*next, narrate(model.structure(), board, *next)};
  }
  if (outlook.deadEnd) outlook.culprits = framework::culprits(inquiry, history);
  return outlook;
}

std::vector<WordedStep> runAhead(const Model& model, framework::Deducer& deducer, TechniqueSet techniques,
                                 const std::stop_token& stop) {
  framework::Inquiry inquiry{model.rules(), techniques, stop};
  std::vector<WordedStep> steps;
  while (auto next = deducer.next(inquiry)) {
    if (next->contradiction) break;
    steps.push_back({*next, narrate(model.structure(), deducer.board(), *next)});
    deducer.remove(next->removals);
  }
  return steps;
}

std::vector<WordedStep> availableSteps(const Model& model, const framework::Deducer& deducer, TechniqueSet techniques,
                                       const std::stop_token& stop) {
  framework::Inquiry inquiry{model.rules(), techniques, stop};
  std::vector<WordedStep> steps;
  for (const Deduction& found : deducer.available(inquiry)) {
    const auto isSame = [&](const WordedStep& known) { return known.deduction.removals == found.removals; };
    if (!found.contradiction && std::none_of(steps.begin(), steps.end(), isSame)) {
      steps.push_back({found, narrate(model.structure(), deducer.board(), found)});
    }
  }
  return steps;
}

std::vector<WordedStep> worded(const Model& model, Board board, std::span<const Deduction> steps) {
  std::vector<WordedStep> all;
  all.reserve(steps.size());
  for (Step& words : narrateInTurn(model.structure(), std::move(board), steps))
    all.push_back({steps[all.size()], std::move(words)});
  return all;
}

}  // namespace alphametic::ui
