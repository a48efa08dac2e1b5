#include "ui/controllers/assistant/moves.hpp"

#include <memory>
#include <stop_token>

#include "alphametic/profile/drafts.hpp"

namespace alphametic::ui {

void Moves::press(UserMove click) {
  if (!work_.hasPuzzle()) return;
  if (!work_.board()[click.variable].contains(click.value)) return explainer_.askWhyNot(click.variable, click.value);
  if (work_.highlight().isOnEarlierBoard) {
    work_.said.notify(work_.walkthrough() ? "That was the explanation's board. This is your own."
                                          : "That was an earlier board. This is the present one.");
    return work_.backToNow();
  }
  if ((click.kind == UserMove::Kind::select && work_.board()[click.variable].solved()) || work_.board().emptyVariable())
    return;
  const bool needsGrounds = work_.isPractising;
  // Past a contradiction anything follows, so there is nothing to practise until it is taken back.
  if (needsGrounds && work_.solver.forecast() && work_.solver.forecast()->deadEnd) return work_.backToNow();
  if (click.kind == UserMove::Kind::select && !needsGrounds) return guessing_.choose(click.variable, click.value);
  if (!needsGrounds) return work_.playOwn(std::vector{click.on(work_.board())});
  work_.interrupt();
  work_.show(shown::Strike{click});
  work_.cardWanted.notify();
  work_.think();
}

bool Moves::wasFilledLast(Variable blank) const {
  const framework::Engine& engine = work_.engine();
  Board before = work_.model().rules().start();
  const std::size_t earlier = engine.canUndo() ? engine.moveStarts()[engine.movesDone() - 1] : engine.steps().size();
  for (const Deduction& step : engine.steps().first(earlier)) before.remove(step.removals);
  return engine.board()[blank].solved() && !before[blank].solved();
}

void Moves::fill(Variable blank, int digit) {
  const bool isCorrection = !work_.highlight().isOnEarlierBoard && guessing_.isSupposing() && wasFilledLast(blank) &&
                            !work_.board()[blank].contains(digit) && !work_.document().undoTurnsDraft();
  if (isCorrection) undo();
  press({UserMove::Kind::select, blank, digit});
}

void Moves::clear(Variable blank) {
  if (work_.highlight().isOnEarlierBoard) return work_.backToNow();
  if (wasFilledLast(blank)) return undo();
  work_.answer({Tone::notice, "An earlier line filled that box",
                "Select that line and continue from there, or Undo until the box is empty."});
}

void Moves::undo() {
  if (work_.hasPuzzle() && work_.document().undoTurnsDraft()) return turnTo(earlierDraft, "Undone.");
  if (work_.hasPuzzle() && work_.engine().canUndo()) work_.moveInHistory(&Document::undo, "Undone.");
}

void Moves::redo() {
  if (work_.hasPuzzle() && work_.document().redoTurnsDraft()) return turnTo(laterDraft, "Redone.");
  if (work_.hasPuzzle() && work_.document().canRedo()) work_.moveInHistory(&Document::redo, "Redone.");
}

void Moves::turnTo(SavedWork (*draft)(SavedWork), const char* news) {
  const auto turn = [draft](const SavedWork& work, const std::stop_token& stop) {
    const SavedWork turned = draft(work);
    return Revised{std::make_shared<Document>(restore(turned, stop), turned.account, turned.drafts), {}, true};
  };
  opener_.rework(turn, [this, news](const SavedWork&, const Text&) { work_.said.notify(news); });
}

}  // namespace alphametic::ui
