#include "alphametic/study/progress.hpp"

#include <optional>
#include <stop_token>

#include "alphametic/study/survey.hpp"

namespace alphametic {
namespace {

Board boardAfter(const Model& model, std::span<const Deduction> steps) {
  Board board = model.rules().start();
  for (const Deduction& step : steps) board.remove(step.removals);
  return board;
}

/// Asks the exact search. Nothing if it was stopped.
std::optional<bool> hasSolution(const Model& model, const Board& board, const std::stop_token& stop) {
  const auto solutions = solutionsOn(model, board, 1, stop);
  return solutions ? std::optional(!solutions->empty()) : std::nullopt;
}

}  // namespace

Progress checkProgress(const Model& model, std::span<const Deduction> steps, const std::stop_token& stop) {
  const auto now = hasSolution(model, boardAfter(model, steps), stop);
  if (!now || *now) return {now ? Progress::Verdict::onTrack : Progress::Verdict::unknown};
  // Only the user's moves can lose a solution, so the last one that still had one before it is to blame.
  for (std::size_t index = steps.size(); index-- > 0;) {
    if (steps[index].source != nullptr) continue;
    const auto before = hasSolution(model, boardAfter(model, steps.first(index)), stop);
    if (!before) return {};
    if (*before) return {Progress::Verdict::astray, index};
  }
  return {Progress::Verdict::noSolution};
}

}  // namespace alphametic
