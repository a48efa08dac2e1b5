#include <fmt/format.h>

#include "alphametic/puzzle/spelling.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/assistant.hpp"

namespace alphametic::ui {

void Assistant::returnToPresent() {
  asking_.cancel();
  hintStage_ = HintStage::none;
  answer_.reset();
  strike_.reset();
  earlierBoard_.reset();
  if (listing_ != Listing::history) timeline_.reset();
  listing_ = Listing::history;
  listingTitle_ = "Steps so far";
  timeline_.select(std::nullopt);
  timeline_.show(hasPuzzle() ? history() : std::span<const Step>{});
}

void Assistant::backToNow() {
  returnToPresent();
  changed.notify();
}

void Assistant::interrupt() {
  thinking_.cancel();
  running_ = false;
  wish_ = Wish::none;
}

void Assistant::apply(WordedStep worded, bool startsMove) {
  log::detail(fmt::format("{}: {}", worded.step.id(), worded.step.text.plain()));
  timeline_.select(std::nullopt);
  log_.resize(engine().steps().size());
  log_.push_back(std::move(worded.step));
  if (startsMove) {
    session_->engine.play(std::move(worded.deduction));
  } else {
    session_->engine.follow(std::move(worded.deduction));
  }
  outlook_.reset();
  unsaved_ = true;
}

void Assistant::applyAll(std::vector<WordedStep> steps, bool startsMove) {
  for (WordedStep& step : steps) apply(std::move(step), std::exchange(startsMove, false));
  returnToPresent();
  if (!steps.empty()) said.notify(history().back().text.plain());
}

void Assistant::think() {
  outlook_.reset();
  const auto steps = engine().steps();
  thinking_.start([this, model = session_->model, deducer = engine().deducer(),
                   history = std::vector(steps.begin(), steps.end()),
                   techniques = settings().techniques](const std::stop_token& stop) mutable -> Task::Completion {
    Outlook outlook = lookAhead(*model, deducer, std::move(history), techniques, stop);
    return [this, model, deducer, outlook = std::move(outlook)] {
      session_->engine.catchUp(deducer);
      learn(outlook);
    };
  });
  changed.notify();
}

void Assistant::learn(Outlook outlook) {
  const bool hasNext = outlook.next.has_value();
  outlook_ = std::move(outlook);
  running_ = running_ && hasNext;
  const Wish wish = std::exchange(wish_, Wish::none);
  if (hasNext && wish != Wish::none) return wish == Wish::step ? step() : hint();
  if (const auto end = endCard()) said.notify(end->title + ". " + end->text);
  if (earned_ && model().isSolved(engine().board())) {
    const std::string spelling = spell(model().puzzle());
    if (!profile_.statistics->solved.contains(spelling))
      profile_.statistics.change([spelling](Statistics& all) { all.solved.insert(spelling); });
  }
  changed.notify();
}

void Assistant::followUp(TechniqueSet techniques, bool startsMove) {
  outlook_.reset();
  thinking_.start([this, model = session_->model, deducer = engine().deducer(), techniques,
                   startsMove](const std::stop_token& stop) mutable -> Task::Completion {
    std::vector<WordedStep> steps = runAhead(*model, deducer, techniques, stop);
    return [this, model, deducer, startsMove, steps = std::move(steps)] {
      running_ = false;
      if (!steps.empty()) applyAll(steps, startsMove);
      session_->engine.catchUp(deducer);
      think();
    };
  });
  changed.notify();
}

void Assistant::runAutomatically() {
  if (!settings().autoRun) return think();
  followUp(settings().techniques & TechniqueSet::upTo(settings().autoCeiling), !engine().canUndo());
}

void Assistant::press(Prod prod) {
  if (!hasPuzzle()) return;
  const Candidates& shown = board()[prod.variable];
  if (!shown.contains(prod.value)) return askWhyNot(prod.variable, prod.value);
  if (earlierBoard_) {
    returnToPresent();
    said.notify("That was an earlier board. This is the present one.");
    return changed.notify();
  }
  if ((prod.kind == Prod::Kind::select && shown.solved()) || board().emptyVariable()) return;
  // Past a contradiction anything follows, so there is nothing to practise until it is taken back.
  if (practising_ && prod.kind == Prod::Kind::discard && outlook_ && outlook_->deadEnd) return backToNow();
  interrupt();
  if (practising_ && prod.kind == Prod::Kind::discard) {
    returnToPresent();
    strike_ = prod;
    said.notify(card().title);
    return think();
  }
  earned_ = true;
  const Deduction move = prod.on(board());
  applyAll({{move, narrate(structure(), board(), move)}}, true);
  runAutomatically();
}

void Assistant::step() {
  if (!hasPuzzle()) return;
  running_ = false;
  returnToPresent();
  if (outlook_ && outlook_->next) {
    applyAll({*outlook_->next}, true);
    return think();
  }
  if (!outlook_) wish_ = Wish::step;
  if (!thinking_.isRunning()) return think();
  changed.notify();
}

void Assistant::toggleRun() {
  if (!hasPuzzle()) return;
  if (running_) {
    interrupt();
    said.notify("Paused.");
    return think();
  }
  returnToPresent();
  running_ = true;
  runHasMove_ = false;
  if (settings().speed == RunSpeed::instant) return followUp(settings().techniques, true);
  if (outlook_ && outlook_->next) return tick();
  if (!thinking_.isRunning()) return think();
  changed.notify();
}

void Assistant::tick() {
  if (!running_ || !outlook_ || !outlook_->next) return;
  if (settings().speed == RunSpeed::instant) return followUp(settings().techniques, !runHasMove_);
  applyAll({*outlook_->next}, !std::exchange(runHasMove_, true));
  think();
}

void Assistant::moveThroughHistory(const std::function<void()>& move, const std::string& news) {
  interrupt();
  move();
  unsaved_ = true;
  returnToPresent();
  log::detail(news);
  said.notify(news);
  think();
}

void Assistant::undo() {
  if (hasPuzzle() && engine().canUndo()) moveThroughHistory([&] { session_->engine.undo(); }, "Undone.");
}

void Assistant::redo() {
  if (hasPuzzle() && engine().canRedo()) moveThroughHistory([&] { session_->engine.redo(); }, "Redone.");
}

void Assistant::restart() {
  if (hasPuzzle()) rewindBefore(0);
}

void Assistant::rewindBefore(std::size_t step) {
  const auto rewind = [&] {
    while (engine().canUndo() && engine().steps().size() > step) session_->engine.undo();
  };
  moveThroughHistory(rewind, step == 0 ? "Back at the start. Redo brings your moves back." : "Taken back.");
}

void Assistant::escape() {
  if (running_ || isKeepingUserWaiting()) said.notify("Stopped.");
  loading_.cancel();
  census_.stopCounting();
  if (running_ || wish_ != Wish::none) interrupt();
  backToNow();
}

void Assistant::changeSettings(const Stored<Settings>::Change& change) {
  const TechniqueSet before = settings().techniques;
  profile_.settings.change(change);
  if (!hasPuzzle() || settings().techniques == before) return changed.notify();
  interrupt();
  returnToPresent();
  think();
}

void Assistant::hover(std::optional<Variable> variable) {
  if (variable == hovered_) return;
  if (const auto left = std::exchange(hovered_, variable)) hoverChanged.notify(*left);
  if (variable) hoverChanged.notify(*variable);
}

}  // namespace alphametic::ui
