#include "alphametic/study/refutation.hpp"

#include <algorithm>
#include <optional>
#include <stop_token>
#include <utility>
#include <vector>

#include "alphametic/study/justify.hpp"
#include "alphametic/study/tidying.hpp"
#include "alphametic/techniques/equation_rule.hpp"
#include "alphametic/techniques/pencil_moves.hpp"
#include "alphametic/techniques/step.hpp"
#include "framework/proof.hpp"

namespace alphametic {
namespace {

/// Goes along a line of reasoning again, on a board that may differ from the one that it was made on.
class Retracer {
 public:
  Retracer(const Model& model, Board board, const std::stop_token& stop)
      : model_(model), inquiry_{model.rules(), directTechniques, stop}, board_(std::move(board)) {}

  void suppose(std::vector<Values> kept) { add(framework::supposition(board_, std::move(kept))); }

  void follow(const Deduction& step) {
    if (isOver()) return;
    if (step.source == nullptr) return prove(madeOn(board_, step));
    if (!step.cases.empty() && !isTable(step)) return followCase(step);
    // On this board its source may have other things to say first.
    while (!isOver() &&
           (step.contradiction || !strikesNothing(madeOn(board_, {nullptr, step.removals, false, {}, {}})))) {
      auto again = step.source->repeat(board_, step, inquiry_);
      if (!again) return;
      add(std::move(*again));
    }
  }

  /// All the steps made, if the rest of the line takes them to a contradiction.
  std::optional<std::vector<Deduction>> finish(std::span<const Deduction> line) {
    for (const Deduction& step : line) follow(step);
    if (auto clash = isOver() ? std::nullopt : plainContradiction(model_, board_, inquiry_.stop))
      add(std::move(*clash));
    return hasFailed() ? std::optional(std::move(made_)) : std::nullopt;
  }

 private:
  bool hasFailed() const { return !made_.empty() && made_.back().contradiction; }
  bool isOver() const { return hasFailed() || board_.emptyVariable() || inquiry_.stop.stop_requested(); }
  void add(Deduction step) { board_.remove(made_.emplace_back(std::move(step)).removals); }

  /// Value by value, as each may have a reason of its own.
  void prove(const Deduction& move) {
    if (isNote(move)) return;  // Nothing in sight proves one.
    for (const auto& [variable, values] : move.removals) {
      for (const int value : values) {
        if (isOver() || !board_[variable].contains(value)) continue;
        Justification seen = justify(model_, board_, {{{variable, {value}}}}, {Means::Depth::glance});
        for (Deduction& step : seen.steps) add(std::move(step));
      }
    }
  }

  void followCase(const Deduction& step) {
    Values assumed = step.cases.front().assumption;
    assumed.values = assumed.values & board_[assumed.variable];
    if (step.removals.empty() || assumed.values.empty()) return;
    Board inside = board_;
    inside.keepOnly(assumed);
    auto steps = Retracer(model_, inside, inquiry_.stop).finish(step.cases.front().steps);
    if (!steps) return;
    if (inside != board_) return add({step.source, {assumed}, false, {}, {{assumed, std::move(*steps)}}});
    for (Deduction& inner : *steps) add(std::move(inner));  // Here it is no assumption.
  }

  const Model& model_;
  Inquiry inquiry_;
  Board board_;
  std::vector<Deduction> made_;
};

std::size_t lengthWithCases(std::span<const Deduction> steps) {
  std::size_t length = steps.size();
  for (const Deduction& step : steps) {
    for (const framework::Case& inner : step.cases) length += lengthWithCases(inner.steps);
  }
  return length;
}

/// Whether a refutation fails when, of the earlier moves, only the suppositions are taken on trust.
bool needsEarlierStrikes(const Model& model, std::span<const Deduction> earlier, const Deduction& refutation,
                         const std::stop_token& stop) {
  const auto isStrike = [](const Deduction& step) { return step.source == nullptr && supposedBy(step).empty(); };
  if (std::ranges::none_of(earlier, isStrike)) return false;
  Retracer wary(model, model.rules().start(), stop);
  const auto take = [&wary](const Deduction& step) {
    std::vector<Values> kept = supposedBy(step);
    kept.empty() ? wary.follow(step) : wary.suppose(std::move(kept));
  };
  std::ranges::for_each(earlier, take);
  wary.suppose({refutation.cases.front().assumption});
  std::ranges::for_each(refutation.cases.front().steps, take);
  return !wary.finish({});
}

}  // namespace

std::optional<Deduction> refuteAlong(const Model& model, const Board& board, std::vector<Values> kept,
                                     std::span<const Deduction> line, const std::stop_token& stop) {
  for (Values& some : kept) some.values = some.values & board[some.variable];
  const auto isOpen = [&](const Values& some) { return !some.values.empty() && some.values != board[some.variable]; };
  if (kept.empty() || !std::ranges::all_of(kept, isOpen)) return std::nullopt;
  Board inside = board;
  inside.keepOnly(kept.front());
  Retracer retracer(model, std::move(inside), stop);
  if (kept.size() > 1) retracer.suppose({kept.begin() + 1, kept.end()});
  auto steps = retracer.finish(line);
  if (!steps) return std::nullopt;

  Deduction step{&model.whatIf(), {}, false, Refuted{}, {{kept.front(), std::move(*steps)}}};
  // Trimming takes time by the square of the length.
  constexpr std::size_t longestTrimmed = 400;
  Inquiry inquiry{model.rules(), directTechniques, stop};
  if (lengthWithCases(step.cases.front().steps) <= longestTrimmed) framework::trim(inquiry, board, step.cases.front());
  if (step.cases.front().steps.front().source != nullptr) step.removals = {kept.front()};
  return std::move(joinLooks(board, {&step, 1}).front());
}

std::optional<Refutation> refutationOf(const Model& model, std::span<const Deduction> steps,
                                       std::span<const std::size_t> culprits, const std::stop_token& stop) {
  Board board = model.rules().start();
  for (std::size_t at = 0; !culprits.empty() && at <= culprits.back(); board.remove(steps[at++].removals)) {
    std::vector<Values> row = supposedBy(steps[at]);
    std::erase_if(row, [&](const Values& some) { return some.values.includes(board[some.variable]); });
    // A row strikes a value only if that one fails without the rest of the row.
    std::optional<Deduction> step;
    for (auto one = row.begin(); one != row.end() && !step; ++one)
      step = refuteAlong(model, board, {*one}, steps.subspan(at), stop);
    if (!step && row.size() > 1) step = refuteAlong(model, board, row, steps.subspan(at), stop);
    if (!step) continue;
    const bool trustsStrikes = needsEarlierStrikes(model, steps.first(at), *step, stop);
    return Refutation{at, std::move(board), std::move(*step), trustsStrikes};
  }
  return std::nullopt;
}

}  // namespace alphametic
