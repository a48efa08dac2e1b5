#include "alphametic/study/looks.hpp"

#include <any>
#include <optional>
#include <utility>

#include "alphametic/techniques/equation_rule.hpp"

namespace alphametic {
namespace {

/// The step with the next thing that its constraint finds, if they can be told as one.
std::optional<Deduction> lookedFurther(const Board& board, const Deduction& step, Inquiry& inquiry) {
  if (step.contradiction || std::any_cast<EquationReason>(&step.reason) == nullptr) return std::nullopt;
  Board after = board;
  after.remove(step.removals);
  const auto more = after.emptyVariable() ? std::nullopt : step.source->examine(after, inquiry);
  Deduction longer = step;
  return more && joinLook(board, longer, *more) ? std::optional(std::move(longer)) : std::nullopt;
}

Deduction withCasesJoined(const Board& board, Deduction step) {
  return step.cases.empty() ? std::move(step) : std::move(joinLooks(board, {&step, 1}).front());
}

}  // namespace

std::optional<Deduction> nextLook(framework::Deducer& deducer, Inquiry& inquiry) {
  std::optional<Deduction> first = deducer.next(inquiry);
  if (!first) return std::nullopt;
  Deduction step = std::move(*first);
  // The constraint is asked before the command set, which might otherwise go on to a long what-if.
  while (auto longer = lookedFurther(deducer.board(), step, inquiry)) {
    framework::Deducer ahead = deducer;
    ahead.remove(step.removals);
    const auto next = ahead.next(inquiry);
    if (!next || next->source != step.source) break;
    step = std::move(*longer);
  }
  return withCasesJoined(deducer.board(), std::move(step));
}

Deduction wholeLook(const Board& board, Deduction step, Inquiry& inquiry) {
  while (auto longer = lookedFurther(board, step, inquiry)) step = std::move(*longer);
  return withCasesJoined(board, std::move(step));
}

}  // namespace alphametic
