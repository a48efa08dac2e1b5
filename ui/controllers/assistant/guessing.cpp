#include "ui/controllers/assistant/guessing.hpp"

#include <algorithm>
#include <iterator>
#include <utility>
#include <vector>

#include "alphametic/study/justify.hpp"

namespace alphametic::ui {

void Guessing::choose(Variable variable, int value) {
  play(framework::selection(work_.engine().board(), variable, value));
}

void Guessing::suppose(std::vector<Values> kept) {
  if (!work_.hasPuzzle()) return;
  const Board& board = work_.engine().board();
  std::erase_if(kept, [&](const Values& some) { return some.values.includes(board[some.variable]); });
  if (!kept.empty() && !board.emptyVariable()) play(framework::supposition(board, std::move(kept)));
}

void Guessing::play(const Deduction& choice) {
  std::vector<Deduction> proof;
  Board board = work_.engine().board();
  for (const Values& kept : supposedBy(choice)) {
    Justification seen = justify(work_.model(), board, {{{kept.variable, board[kept.variable] - kept.values}}},
                                 {Means::Depth::oneIdea, work_.settings().techniques});
    if (!seen.reachesGoal || seen.fails()) return work_.playOwn(std::vector{choice});
    std::ranges::move(seen.steps, std::back_inserter(proof));
    board = std::move(seen.board);
  }
  work_.playOwn(proof.empty() ? std::vector{choice} : proof, !proof.empty());
}

void Guessing::abandon() {
  if (const std::vector<std::size_t> places = open(); !places.empty()) work_.rewindBefore(places.back());
}

bool Guessing::canRefute() const {
  const auto& forecast = work_.situation().forecast;
  return forecast && forecast->refutation;
}

void Guessing::refute() {
  const auto& forecast = work_.situation().forecast;
  if (!forecast || !forecast->refutation) return;
  Refutation found = *forecast->refutation;
  work_.interrupt();
  work_.show(shown::Present{});
  work_.document().takeBackFor(found.step, found.supposition);
  work_.playOwn(std::vector{found.step});
}

bool Guessing::canContinueFromHere() const {
  const shown::Listing* listing = work_.listing();
  if (listing == nullptr || listing->kind != Listed::history || listing->selected().path.size() > 1) return false;
  return work_.engine().canUndo() && listing->selected().path.front() >= work_.engine().moveStarts().front();
}

void Guessing::continueFromHere() {
  if (!canContinueFromHere()) return;
  const std::size_t step = work_.listing()->selected().path.front();
  work_.interrupt();
  work_.document().splitMoveAt(step);
  work_.rewindBefore(step);
}

}  // namespace alphametic::ui
