#include "alphametic/study/looks.hpp"

#include "alphametic/techniques/equation_rule.hpp"

namespace alphametic {
namespace {

/// The step with the next thing that its constraint finds, if they can be told as one.
std::optional<Deduction> lookedFurther(const Structure& structure, const Board& board, const Deduction& step,
                                       Inquiry& inquiry) {
  if (step.contradiction || std::any_cast<EquationReason>(&step.reason) == nullptr) return std::nullopt;
  Board after = board;
  after.remove(step.removals);
  const auto more = after.emptyVariable() ? std::nullopt : step.source->examine(after, inquiry);
  Deduction longer = step;
  return more && joinLook(structure, board, longer, *more) ? std::optional(std::move(longer)) : std::nullopt;
}

Deduction withCasesJoined(const Structure& structure, const Board& board, Deduction step) {
  return step.cases.empty() ? std::move(step) : std::move(joinLooks(structure, board, {&step, 1}).front());
}

}  // namespace

std::optional<Deduction> nextLook(const Structure& structure, framework::Deducer& deducer, Inquiry& inquiry) {
  std::optional<Deduction> first = deducer.next(inquiry);
  if (!first) return std::nullopt;
  Deduction step = std::move(*first);
  // The constraint is asked before the command set, which might otherwise go on to a long what-if.
  while (auto longer = lookedFurther(structure, deducer.board(), step, inquiry)) {
    framework::Deducer ahead = deducer;
    ahead.remove(step.removals);
    const auto next = ahead.next(inquiry);
    if (!next || next->source != step.source) break;
    step = std::move(*longer);
  }
  return withCasesJoined(structure, deducer.board(), std::move(step));
}

Deduction wholeLook(const Structure& structure, const Board& board, Deduction step, Inquiry& inquiry) {
  while (auto longer = lookedFurther(structure, board, step, inquiry)) step = std::move(*longer);
  return withCasesJoined(structure, board, std::move(step));
}

std::vector<Deduction> splitLooks(Inquiry& inquiry, Board board, std::span<const Deduction> steps) {
  std::vector<Deduction> single;
  for (Deduction step : steps) {
    for (framework::Case& refuted : step.cases) {
      Board inside = board;
      inside.keepOnly(refuted.assumption);
      refuted.steps = splitLooks(inquiry, std::move(inside), refuted.steps);
    }
    Board after = board;
    after.remove(step.removals);
    std::vector<Deduction> parts;
    while (std::any_cast<EquationReason>(&step.reason) != nullptr && board != after && !inquiry.stop.stop_requested()) {
      auto part = step.source->examine(board, inquiry);
      if (!part || part->contradiction) break;
      board.remove(parts.emplace_back(std::move(*part)).removals);
    }
    if (parts.empty() || board != after) parts = {std::move(step)};
    std::ranges::move(parts, std::back_inserter(single));
    board = std::move(after);
  }
  return single;
}

}  // namespace alphametic
