#include "framework/proof.hpp"

#include <algorithm>
#include <iterator>
#include <optional>
#include <utility>
#include <vector>

namespace framework {
namespace {

/// Finds needless steps by trial: leave one out, make the rest again, and see whether the goal is still reached.
/// Tracing which variables each step read would keep far more, as a step rarely needs all that it reads.
class Shortener {
 public:
  /// With no `goal` to remove, the goal is a contradiction.
  Shortener(Inquiry& inquiry, std::optional<Values> goal) : inquiry_(inquiry), goal_(std::move(goal)) {}

  std::vector<KeptStep> shorten(const Board& start, std::span<const Deduction> steps) {
    std::vector<KeptStep> kept;
    std::vector<Board> before{start};
    for (std::size_t index = 0; index < steps.size() && !reached(before.back()); ++index) {
      kept.push_back({index, steps[index]});
      before.push_back(before.back());
      before.back().remove(steps[index].removals);
    }
    if (goal_ && !reached(before.back())) return {};
    // Going backwards, the boards before the step on trial stay as they were.
    for (std::size_t index = kept.size(); index-- > 0 && !inquiry_.stop.stop_requested();) {
      auto rest = replay(before[index], before[index + 1], std::span(kept).subspan(index + 1));
      if (!rest) continue;
      kept.resize(index);
      std::move(rest->begin(), rest->end(), std::back_inserter(kept));
    }
    return kept;
  }

  /// Whether the steps still fail when, of the user's moves, only those at `moves` are made.
  bool failsWith(std::span<const Deduction> steps, const std::vector<std::size_t>& moves) const {
    Board board = inquiry_.rules.start();
    for (std::size_t index = 0; index < steps.size() && !inquiry_.stop.stop_requested(); ++index) {
      const bool isMove = steps[index].source == nullptr;
      if (isMove && !std::binary_search(moves.begin(), moves.end(), index)) continue;
      const auto again = repeat(board, steps[index]);
      if (!again) continue;
      board.remove(again->removals);
      if (again->contradiction || (isMove && board.emptyVariable())) return true;
    }
    return false;
  }

 private:
  bool reached(const Board& board) const { return goal_ && (board[goal_->variable] & goal_->values).empty(); }

  /// The steps were made from the board `known`.
  std::optional<std::vector<KeptStep>> replay(Board board, Board known, std::span<const KeptStep> steps) const {
    std::vector<KeptStep> made;
    for (const KeptStep& step : steps) {
      const Constraint* source = step.deduction.source;
      const auto isAsKnown = [&](Variable variable) { return board[variable] == known[variable]; };
      const bool isUntouched =
          source != nullptr && step.deduction.cases.empty() && std::ranges::all_of(source->watched(), isAsKnown);
      auto again = isUntouched ? std::optional(step.deduction) : repeat(board, step.deduction);
      known.remove(step.deduction.removals);
      // These steps have had their trial, so none can be spared on a board with more candidates.
      if (!again) return std::nullopt;
      const bool contradiction = again->contradiction;
      if (contradiction && goal_) return std::nullopt;
      board.remove(again->removals);
      made.push_back({step.origin, std::move(*again)});
      if (contradiction || reached(board)) return made;
      if (step.deduction.source == nullptr && board.emptyVariable()) return std::nullopt;
    }
    return std::nullopt;
  }

  std::optional<Deduction> repeat(const Board& board, const Deduction& step) const {
    if (step.source != nullptr && (step.cases.empty() || isTable(step)))
      return step.source->repeat(board, step, inquiry_);
    if (step.source == nullptr) {
      Deduction move = madeOn(board, step);
      return strikesNothing(move) ? std::nullopt : std::optional(std::move(move));
    }
    Deduction again{step.source, step.removals, false, step.reason, {}};
    for (Values& gone : again.removals) {
      gone.values = gone.values & board[gone.variable];
      if (gone.values.empty() || gone.values == board[gone.variable]) return std::nullopt;
    }
    for (const Case& original : step.cases) {
      auto repeated = repeat(board, original);
      if (!repeated) return std::nullopt;
      again.cases.push_back(std::move(*repeated));
    }
    return again;
  }

  std::optional<Case> repeat(Board board, const Case& original) const {
    board.keepOnly(original.assumption);
    Case again{{original.assumption.variable, board[original.assumption.variable]}, {}};
    for (const Deduction& step : original.steps) {
      if (board.emptyVariable()) break;
      auto repeated = repeat(board, step);
      if (!repeated) continue;
      board.remove(repeated->removals);
      again.steps.push_back(std::move(*repeated));
      if (again.steps.back().contradiction) return again;
    }
    return std::nullopt;
  }

  Inquiry& inquiry_;
  std::optional<Values> goal_;
};

}  // namespace

std::vector<KeptStep> whyNot(Inquiry& inquiry, std::span<const Deduction> steps, const Values& candidates) {
  return whyNot(inquiry, inquiry.rules.start(), steps, candidates);
}

std::vector<KeptStep> whyNot(Inquiry& inquiry, const Board& start, std::span<const Deduction> steps,
                             const Values& candidates) {
  return Shortener(inquiry, candidates).shorten(start, steps);
}

std::vector<std::size_t> culprits(Inquiry& inquiry, std::span<const Deduction> steps) {
  const Shortener shortener(inquiry, std::nullopt);
  std::vector<std::size_t> moves;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (steps[index].source == nullptr) moves.push_back(index);
  }
  // Dropping moves one by one gives a set that is small, and so a limit for the search for the smallest.
  std::vector<std::size_t> best = moves;
  for (std::size_t at = best.size(); at-- > 0;) {
    std::vector<std::size_t> fewer = best;
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(at));
    if (shortener.failsWith(steps, fewer)) best = std::move(fewer);
  }
  int triesLeft = 5000;
  for (std::size_t size = 1; size < best.size(); ++size) {
    std::vector<char> chosen(moves.size(), 0);
    std::fill_n(chosen.begin(), size, 1);
    do {
      std::vector<std::size_t> some;
      for (std::size_t at = 0; at < moves.size(); ++at) {
        if (chosen[at] != 0) some.push_back(moves[at]);
      }
      if (shortener.failsWith(steps, some)) return some;
    } while (--triesLeft > 0 && std::prev_permutation(chosen.begin(), chosen.end()));
  }
  return best;
}

void trim(Inquiry& inquiry, const Board& board, Case& refuted) {
  Board inside = board;
  inside.keepOnly(refuted.assumption);
  std::vector<KeptStep> kept = Shortener(inquiry, std::nullopt).shorten(inside, refuted.steps);
  refuted.steps.clear();
  for (KeptStep& step : kept) {
    for (Case& inner : step.deduction.cases) trim(inquiry, inside, inner);
    inside.remove(step.deduction.removals);
    refuted.steps.push_back(std::move(step.deduction));
  }
}

}  // namespace framework
