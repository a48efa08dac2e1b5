#include "ui/controllers/assistant/workspace.hpp"

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <variant>
#include <vector>
#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "ui/common/log.hpp"

namespace alphametic::ui {

Workspace::Workspace(Profile& user, const Post& post)
    : profile(user), count(post), solver(post, failureHandler()), loading(post, failureHandler()) {}

Notify Workspace::failureHandler() {
  return [this](const std::string& cause) {
    interrupt();
    answer(troubleCard("That did not work", cause));
  };
}

Card Workspace::troubleCard(const Text& title, const std::string& cause) {
  const Text text = say(hasPuzzle() ? "{Cause}. Your work is as it was." : "{Cause}.", {{"cause", cause}});
  return {Tone::bad, title, text, {{"Dismiss", [this] { backToNow(); }}}};
}

void Workspace::install(std::shared_ptr<Document> document, bool isSameProblem, bool isOwn) {
  keep();
  interrupt();
  solver.dropForecast();
  show(shown::Present{});
  document_ = std::move(document);
  wantsAnswer = isChoiceProved = false;
  hasOwnMove_ = isOwn;
  if (!isSameProblem) {
    count.start(document_->model());
    helpedOn_.reset();
    log::info("opened " + spell(model().puzzle()));
    problemOpened.notify();
  }
  puzzleChanged.notify();
  if (!isSameProblem) {
    said.notify(say("Read as {puzzle}", {{"puzzle", document_->spelling()}}).plain());
    count.changed.notify();
  }
  think();
}

void Workspace::keep() {
  if (hasPuzzle()) document_->keepIn(profile.work);
}

void Workspace::changeSettings(const Stored<Settings>::Change& change) {
  const TechniqueSet before = settings().techniques;
  profile.settings.change(change);
  if (!hasPuzzle() || settings().techniques == before) return changed.notify();
  interrupt();
  show(shown::Present{});
  think();
}

void Workspace::show(Shown shown) {
  solver.dropQuestion();
  walking_ = {};
  shown_ = std::move(shown);
}

void Workspace::walkThrough(std::shared_ptr<Walkthrough> walkthrough) {
  Walkthrough& opened = *walkthrough;
  if (isRunning_ || awaited_) interrupt();
  show(shown::Worked{std::move(walkthrough)});
  walking_ = opened.moved.subscribe([this, &opened] {
    said.notify(opened.spoken().plain());
    changed.notify();
  });
  std::vector<Text> lines{opened.subject().title};
  for (const Walkthrough::Line& line : opened.revealed()) lines.push_back(line.step->text);
  constexpr std::size_t longestSpoken = 2000;
  said.notify(shortened(joined(lines, "\n").then(opened.ending()).plain(), longestSpoken));
  changed.notify();
}

std::shared_ptr<Walkthrough> Workspace::walkthrough() const {
  const auto* worked = std::get_if<shown::Worked>(&shown_);
  return worked != nullptr ? worked->walkthrough : nullptr;
}

const Board& Workspace::board() const {
  if (const auto* worked = std::get_if<shown::Worked>(&shown_)) return worked->walkthrough->board();
  return listing() != nullptr && listing()->board ? *listing()->board : engine().board();
}

void Workspace::backToNow() {
  show(shown::Present{});
  changed.notify();
}

void Workspace::answer(Card card) {
  readOut(card);
  show(shown::Answer{std::move(card)});
  changed.notify();
}

void Workspace::readOut(const Card& card) const {
  constexpr std::size_t longestSpoken = 4000;
  Text text = say(card.title.empty() ? "" : "{title}.", {{"title", card.title}}).then(card.text);
  for (const Card::Quote& quote : card.quotes)
    text.then(say("“{text}”: {remark}.", {{"text", quote.text}, {"remark", quote.remark}}));
  said.notify(shortened(text.then(card.aside).plain(), longestSpoken));
}

void Workspace::think() {
  solver.lookAhead(*document_, settings().techniques, [this] { useForecast(); });
  changed.notify();
}

void Workspace::withForecast(std::function<void()> act) {
  if (solver.forecast()) return act();
  awaited_ = std::move(act);
  show(shown::Present{});
  solver.isThinking() ? changed.notify() : think();
}

void Workspace::useForecast() {
  const bool hasNext = solver.forecast() && solver.forecast()->next;
  const std::function<void()> act = std::exchange(awaited_, nullptr);
  isRunning_ = isRunning_ && hasNext;
  forecastCame.notify();
  if (act && hasNext) return act();
  cameToRest.notify();
  if (hasOwnMove_ && document_->isSolved()) {
    const std::string spelling = spell(model().puzzle());
    if (!profile.statistics->solved.contains(spelling))
      profile.statistics.change([spelling](Statistics& all) { all.solved.insert(spelling); });
  }
  changed.notify();
}

void Workspace::interrupt() {
  solver.stopThinking();
  awaited_ = nullptr;
  isRunning_ = false;
}

void Workspace::pause() {
  if (!isRunning_) return;
  interrupt();
  said.notify("Paused.");
  think();
}

void Workspace::stopWaiting() {
  if (isRunning_ || isKeepingUserWaiting()) said.notify("Stopped.");
  loading.cancel();
  solver.cancelExports();
  count.stopCounting();
  if (isRunning_ || awaited_) interrupt();
}

void Workspace::play(std::vector<WordedStep> steps, bool startsMove) {
  show(shown::Present{});
  isChoiceProved = false;
  document_->play(std::move(steps), startsMove);
  said.notify(document_->latestSpoken().plain());
}

void Workspace::playOwn(const std::vector<Deduction>& steps, bool provesChoice) {
  interrupt();
  playOwn(worded(structure(), engine().board(), steps), provesChoice);
}

void Workspace::playOwn(std::vector<WordedStep> steps, bool provesChoice) {
  hasOwnMove_ = true;
  play(std::move(steps), true);
  isChoiceProved = provesChoice;
  if (settings().autoLevel == AutoLevel::off) return think();
  if (settings().autoLevel == AutoLevel::everything && !isPractising) countHelp();
  // In practice, more than tidying would tell whether a supposition is true.
  runAhead(isPractising ? AutoLevel::tidy : settings().autoLevel, false);
}

void Workspace::runAhead(AutoLevel level, bool startsMove) {
  solver.runAhead(*document_, settings().techniques, level, startsMove, [this, level](bool hasMoved) {
    // An answer waits to be read, but all else was about the board before these steps.
    if (hasMoved && !std::holds_alternative<shown::Answer>(shown_)) show(shown::Present{});
    if (hasMoved && level == AutoLevel::everything) isChoiceProved = false;
    // Tidying that has no line is not read out either.
    const StepList& notes = *document_->history();
    const auto latest = notes.latestRow();
    if (hasMoved && latest && notes.rows()[*latest].tidying.empty()) said.notify(document_->latestSpoken().plain());
    think();
  });
  changed.notify();
}

void Workspace::moveInHistory(const std::function<void(Document&)>& move, const std::string& news) {
  interrupt();
  show(shown::Present{});
  move(*document_);
  wantsAnswer = isChoiceProved = false;
  log::detail(news);
  said.notify(news);
  think();
}

void Workspace::rewindBefore(std::size_t step) {
  if (!hasPuzzle()) return;
  std::size_t moves = engine().movesDone();
  for (std::size_t steps = history().size(); moves > 0 && steps > step;) steps = engine().moveStarts()[--moves];
  moveInHistory([moves](Document& document) { document.goToMove(moves); },
                step == 0 ? "Back at the start. Redo brings your moves back." : "Taken back.");
}

void Workspace::countHelp() {
  if (!hasPuzzle() || document_->isSolved()) return;
  if (std::exchange(helpedOn_, engine().board()) != engine().board())
    document_->setHintsUsed(document_->hintsUsed() + 1);
}

}  // namespace alphametic::ui
