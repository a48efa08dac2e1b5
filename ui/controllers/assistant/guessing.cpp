#include "ui/controllers/assistant/guessing.hpp"

#include "alphametic/study/plain_sight.hpp"
#include "ui/controllers/assistant/assistant.hpp"

namespace alphametic::ui {

void Guessing::choose(Variable variable, int value) {
  play(framework::selection(assistant_.engine().board(), variable, value));
}

void Guessing::suppose(std::vector<Values> kept) {
  if (!assistant_.hasPuzzle()) return;
  const Board& board = assistant_.engine().board();
  std::erase_if(kept, [&](const Values& some) { return some.values.includes(board[some.variable]); });
  if (!kept.empty() && !board.emptyVariable()) play(framework::supposition(board, std::move(kept)));
}

void Guessing::play(const Deduction& choice) {
  assistant_.interrupt();
  const Board& board = assistant_.engine().board();
  std::vector<Deduction> steps =
      forcingSteps(assistant_.model(), board, supposedBy(choice), assistant_.settings().techniques);
  if (steps.empty()) steps = {choice};
  std::vector<WordedStep> worded;
  worded.reserve(steps.size());
  for (Step& words : narrateInTurn(assistant_.structure(), board, steps))
    worded.push_back({std::move(steps[worded.size()]), std::move(words)});
  assistant_.playOwn(std::move(worded));
}

std::vector<std::size_t> Guessing::open() const {
  std::vector<std::size_t> places;
  if (!assistant_.hasPuzzle() || assistant_.document().isSolved()) return places;
  const std::span<const Step> steps = assistant_.history();
  for (std::size_t place = 0; place < steps.size(); ++place) {
    if (!steps[place].supposes.empty()) places.push_back(place);
  }
  return places;
}

void Guessing::abandon() {
  if (const std::vector<std::size_t> places = open(); !places.empty()) assistant_.rewindBefore(places.back());
}

bool Guessing::canRefute() const {
  const auto& forecast = assistant_.situation().forecast;
  return forecast && forecast->refutation;
}

void Guessing::refute() {
  const auto& forecast = assistant_.situation().forecast;
  if (!forecast || !forecast->refutation) return;
  Refutation found = *forecast->refutation;
  assistant_.interrupt();
  assistant_.show(shown::Present{});
  assistant_.document().takeBackFor(found.step, found.supposition);
  assistant_.playOwn({{found.step, narrate(assistant_.structure(), found.board, found.step)}});
}

bool Guessing::canContinueFromHere() const {
  const shown::Listing* listing = assistant_.listing();
  if (listing == nullptr || listing->kind != Listed::history || listing->selected().path.size() > 1) return false;
  return assistant_.engine().canUndo() && listing->selected().path.front() >= assistant_.engine().moveStarts().front();
}

void Guessing::continueFromHere() {
  if (!canContinueFromHere()) return;
  const std::size_t step = assistant_.listing()->selected().path.front();
  assistant_.interrupt();
  assistant_.document().splitMoveAt(step);
  assistant_.rewindBefore(step);
}

Text Guessing::latestSpoken() const {
  const std::span<const Step> steps = assistant_.history();
  const std::vector<std::size_t> places = open();
  Text text = steps.back().text;
  if (places.empty()) return text;
  if (places.back() + 1 == steps.size()) return text.then("That is only a supposition.");
  return text.then(say("That is supposing {fact}.", {{"fact", steps[places.back()].supposes}}));
}

}  // namespace alphametic::ui
