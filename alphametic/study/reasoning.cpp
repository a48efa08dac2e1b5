#include "alphametic/study/reasoning.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "framework/engine.hpp"
#include "framework/proof.hpp"

namespace alphametic {

std::string_view nameOf(Status status) {
  constexpr std::array<std::string_view, 4> names{"solved", "stuck", "contradiction", "ambiguous"};
  return names[static_cast<std::size_t>(status)];
}

Status statusWhenIdle(const Model& model, const Board& board, const framework::Inquiry& inquiry) {
  if (board.emptyVariable()) return Status::contradiction;
  if (model.isSolved(board)) return Status::solved;
  if (!inquiry.techniques.contains(technique::whatIf) || inquiry.gaveUp) return Status::stuck;
  framework::Inquiry survey{model.rules(), allTechniques, inquiry.stop};
  return model.whatIf().isExhausted(board, survey) ? Status::ambiguous : Status::stuck;
}

Reasoning reason(const Model& model, const ExplainOptions& options) { return reasonOn(model, {}, options); }

Reasoning reasonOn(const Model& model, std::span<const Deduction> steps, const ExplainOptions& options) {
  framework::Engine engine(model.rules());
  for (const Deduction& step : steps) engine.follow(step);
  framework::Inquiry inquiry{model.rules(), options.techniques & openingTechniques, options.stop};
  Reasoning reasoning;
  reasoning.deadEnd = engine.run(inquiry);
  if (!reasoning.deadEnd) {
    for (const UserMove& move : options.moves) {
      if (!engine.board().emptyVariable()) engine.play(move.on(engine.board()));
    }
    inquiry.techniques = options.techniques;
    reasoning.deadEnd = engine.run(inquiry);
  }
  reasoning.board = engine.board();
  reasoning.steps.assign(engine.steps().begin(), engine.steps().end());
  reasoning.status = reasoning.deadEnd ? Status::contradiction : statusWhenIdle(model, reasoning.board, inquiry);
  reasoning.tooLong = reasoning.status == Status::stuck && inquiry.gaveUp;
  reasoning.stopped = reasoning.status == Status::stuck && options.stop.stop_requested();
  return reasoning;
}

bool Reasoning::hasUserMoves() const {
  return std::any_of(steps.begin(), steps.end(), [](const Deduction& step) { return step.source == nullptr; });
}

std::vector<Deduction> stepsThatRemove(const Model& model, std::span<const Deduction> steps, const Values& candidates,
                                       const std::stop_token& stop) {
  framework::Inquiry inquiry{model.rules(), allTechniques, stop};
  std::vector<Deduction> needed;
  for (framework::KeptStep& kept : framework::whyNot(inquiry, steps, candidates))
    needed.push_back(std::move(kept.deduction));
  return needed;
}

}  // namespace alphametic
