#include "framework/lookahead.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace framework {
namespace {

/// Cases grow about as this power of the number of ways to fill a board. Found by trial.
constexpr double growth = 0.6;
/// Splits are tried on this many variables at most, those with the fewest candidates. More give no fewer cases.
constexpr std::size_t mostVariables = 8;

/// Ways to cut a set in two that a person would think of: low or high, odd or even, this value or another. Only even
/// cuts are offered, as the best-looking uneven one leads to more cases in the end.
std::vector<Candidates> partsOf(const Candidates& candidates) {
  const int size = candidates.size();
  std::vector<Candidates> parts;
  Candidates low;
  Candidates even;
  for (const int value : candidates) {
    if (!low.empty() && low.size() == (size + 1) / 2) parts.push_back(low);
    if (size <= 4 && !low.empty() && value != candidates.max()) parts.push_back({value});
    low.insert(value);
    if (value % 2 == 0) even.insert(value);
  }
  if (even.size() >= 2 && size - even.size() >= 2) parts.push_back(even);
  return parts;
}

}  // namespace

struct Lookahead::Split {
  /// One way that the split can go.
  struct Side {
    Board board;
    double effort = 0;  ///< Estimated cases still needed; 0 when refuted or finished.
  };
  Values assumption;
  Side assumed;
  Side rest;
  double effort() const { return assumed.effort + rest.effort; }
};

std::optional<Board> Lookahead::usedValues(const Board& board, int mostSplits) {
  Board used = board;
  for (const Variable variable : inquiry_.rules.unknowns()) used[variable] = {};
  Board settled = board;
  if (quick_.settle(settled) && !collectUsed(settled, used, mostSplits)) return std::nullopt;
  if (inquiry_.stop.stop_requested()) return std::nullopt;
  return used;
}

bool Lookahead::collectUsed(const Board& board, Board& used, int& splitsLeft) {
  std::optional<Variable> narrowest;
  bool hasNews = false;
  for (const Variable variable : inquiry_.rules.unknowns()) {
    hasNews = hasNews || !used[variable].includes(board[variable]);
    if (board[variable].solved()) continue;
    if (!narrowest || board[variable].size() < board[*narrowest].size()) narrowest = variable;
  }
  if (!hasNews) return true;
  if (!narrowest) {
    for (const Variable variable : inquiry_.rules.unknowns()) used.restore({variable, board[variable]});
    return true;
  }
  for (const int value : board[*narrowest]) {
    if (value != board[*narrowest].max() && --splitsLeft < 0) return false;
    Board trial = board;
    trial[*narrowest] = {value};
    if (quick_.settle(trial, board) && !collectUsed(trial, used, splitsLeft)) return false;
  }
  return true;
}

std::vector<Values> Lookahead::assumptionsFor(const Board& board, const Board* used) const {
  std::vector<Variable> open;
  for (const Variable variable : inquiry_.rules.unknowns()) {
    if (used != nullptr ? !(*used)[variable].includes(board[variable]) : !board[variable].solved()) {
      open.push_back(variable);
    }
  }
  std::stable_sort(open.begin(), open.end(), [&](Variable a, Variable b) { return board[a].size() < board[b].size(); });
  open.resize(std::min(open.size(), mostVariables));

  std::vector<Values> assumptions;
  for (const Variable variable : open) {
    const std::size_t before = assumptions.size();
    for (Candidates& part : partsOf(board[variable])) {
      if (used != nullptr && !(part & (*used)[variable]).empty()) part = board[variable] - part;
      if (used == nullptr || (part & (*used)[variable]).empty()) assumptions.push_back({variable, std::move(part)});
    }
    if (used != nullptr && (assumptions.size() == before || !(*used)[variable].solved())) {
      assumptions.push_back({variable, board[variable] - (*used)[variable]});
    }
  }
  return assumptions;
}

double Lookahead::effort(const Board& board, const Board* used) const {
  double fillings = 1;
  for (const Variable variable : inquiry_.rules.unknowns()) {
    fillings *= used != nullptr ? 1 + (board[variable] - (*used)[variable]).size() : board[variable].size();
  }
  return fillings > 1 ? std::pow(std::min(fillings, 1e300), growth) : 0;
}

std::optional<Values> Lookahead::choose(const Board& board, const Board* used) {
  const auto weigh = [&](Split::Side& side, Propagator& propagator, const Board* goal) {
    side.effort = propagator.settle(side.board, board) ? effort(side.board, goal) : 0;
  };
  const auto easier = [](const Split& a, const Split& b) { return a.effort() < b.effort(); };

  std::vector<Split> splits;
  for (Values& assumption : assumptionsFor(board, used)) {
    Split& split = splits.emplace_back(Split{std::move(assumption), {board}, {board}});
    split.assumed.board.keepOnly(split.assumption);
    split.rest.board.remove(split.assumption);
    weigh(split.assumed, quick_, nullptr);
    weigh(split.rest, quick_, used);
    if (split.effort() == 0) break;
  }
  if (splits.empty() || inquiry_.stop.stop_requested()) return std::nullopt;

  std::stable_sort(splits.begin(), splits.end(), easier);
  Split* best = options_.finalists == 0 ? &splits.front() : nullptr;
  for (std::size_t index = 0; index < std::min(options_.finalists, splits.size()); ++index) {
    Split& split = splits[index];
    if (split.assumed.effort > 0) weigh(split.assumed, full_, nullptr);
    if (best != nullptr && split.assumed.effort >= best->effort()) continue;
    if (split.rest.effort > 0) weigh(split.rest, full_, used);
    if (best == nullptr || easier(split, *best)) best = &split;
    if (best->effort() == 0) break;
  }
  Values assumption = best->assumption;
  // When both sides fail, the shorter one becomes the case, which keeps cases from nesting deeply.
  if (used == nullptr && best->rest.effort < best->assumed.effort) {
    assumption.values = board[assumption.variable] - assumption.values;
  }
  return assumption;
}

}  // namespace framework
