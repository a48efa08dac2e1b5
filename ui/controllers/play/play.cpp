#include "ui/controllers/play/play.hpp"

#include <fmt/format.h>

#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include "alphametic/game/deal.hpp"
#include "alphametic/game/messages.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/play/play_cards.hpp"

namespace alphametic::ui {

using std::chrono::milliseconds;

Play::Play(Profile& profile, const Post& post, const FirstGame& first, Clock clock, Today today)
    : profile_(profile),
      clock_(std::move(clock)),
      book_(profile, std::move(today)),
      dealing_(post,
               [this](const std::string& cause) {
                 tell({capitalised(cause), Tone::bad});
                 dealRefused.notify(cause);
               }),
      coach_(post,
             [this](const std::string& cause) {
               tell({say("No help could be worked out: {cause}", {{"cause", cause}}).plain(), Tone::bad});
             }),
      coaching_(coach_.changed.subscribe([this] { followCoach(); })) {
  // There is no window to hold up yet, and from here on there is always a game.
  const auto dealNow = [this](const Dealing& dealing) { offer(std::make_shared<Run>(dealing({}))); };
  if (const auto last = book_.lastGame()) goOnWith(*last);
  try {
    if (!first.code.empty()) {
      dealNow(dealingCode(profile_, first.code, book_.today()));
    } else if (first.level || !run_) {
      dealNow(dealingAt(profile_, first.level.value_or(settings().level), first.seed, book_.today()));
    }
  } catch (const InputError& error) {
    if (!run_) dealNow(dealingAt(profile_, Level::starter, std::nullopt, book_.today()));
    tell({capitalised(error.cause()), Tone::bad});
  }
}

void Play::followCoach() {
  if (const Guidance* guidance = coach_.shown()) said.notify(guidance->text.plain());
  // The next digit that is pressed answers a nudge's question.
  if (const auto place = coach_.pointedAt(); place && !coach_.showsReason()) {
    run_->select(place);
    selectedCarry_.reset();
    hasChosenLetter_ = false;
  }
  changed.notify();
}

void Play::deal(Dealing dealing) {
  dealing_.start([this, dealing = std::move(dealing)](const std::stop_token& stop) {
    return [this, run = std::make_shared<Run>(dealing(stop))] { offer(run); };
  });
}

void Play::offer(const std::shared_ptr<Run>& run) {
  if (run_) save();
  const Deal& deal = run->state().deal;
  if (const auto kept = book_.gameOf(deal); kept && goOnWith(*kept)) return;
  const bool leavesGame = run_ && run_->state().counted && !run_->isWon();
  book_.noteDeal(deal);
  begin(run);
  if (leavesGame) tell({"Your last game is kept in the Library, under Recent work.", Tone::notice});
}

bool Play::goOnWith(const RunState& state) try {
  dealing_.cancel();
  auto run = std::make_shared<Run>(state);
  if (run_) save();
  begin(std::move(run));
  return true;
} catch (const InputError& error) {
  profile_.games.change([state](Games& all) { all.leave(state); });
  tell({capitalised(error.cause()), Tone::bad});
  return false;
}

void Play::newGame(Level level) {
  const auto waiting = isOnTrack(level) && level != run_->state().deal.level ? book_.waitingAt(level) : std::nullopt;
  // A missing-digit puzzle has as many blanks as it is wide.
  const bool isWanted =
      waiting && (!hasMissingDigits(level) || waiting->deal.puzzle.blankCount == settings().missingWidth);
  if (!isWanted || !goOnWith(*waiting)) deal(dealingAt(profile_, level, std::nullopt, book_.today()));
}

void Play::nextGame() {
  const Deal& deal = run_->state().deal;
  if (isOnTrack(deal.level)) return newGame(deal.level);
  const auto waiting = deal.daily ? book_.waitingAt(std::nullopt) : std::nullopt;
  if (!waiting || !goOnWith(*waiting)) newGame(suggestedLevel(oneAnswerTrack, statistics()));
}

void Play::restart() {
  save();
  run_->restart();
  book_.save(*run_);
  begin(run_);
}

void Play::forget(const RunState& game) {
  if (run_->state().id != game.id) return;
  if (game.deal.daily) run_->restart();
  begin(game.deal.daily ? run_ : std::make_shared<Run>(game.deal));
}

void Play::begin(std::shared_ptr<Run> run) {
  log::info(fmt::format("playing {} ({})", spell(run->puzzle()), run->state().deal.code));
  book_.putOnBoard(*run);
  run_ = std::move(run);
  tickingSince_.reset();
  paused_ = false;
  pencilling_ = false;
  hasChosenLetter_ = false;
  win_.reset();
  question_.reset();
  selectedCarry_.reset();
  filledOrder_.clear();
  updateClock();
  message_ = {};
  coach_.close();
  dealt.notify();
  said.notify(description());
  changed.notify();
}

void Play::ask(Card question) {
  said.notify(Text(question.title).then(question.text).plain());
  question_ = std::move(question);
  setPaused(true);
}

milliseconds Play::elapsed() const {
  return run_->state().elapsed +
         (tickingSince_ ? std::chrono::duration_cast<milliseconds>(clock_() - *tickingSince_) : milliseconds(0));
}

void Play::updateClock() {
  run_->addTime(elapsed() - run_->state().elapsed);
  tickingSince_ = shown_ && acceptsMoves() ? std::optional(clock_()) : std::nullopt;
}

void Play::save() {
  updateClock();
  book_.save(*run_);
}

void Play::tick() {
  constexpr std::chrono::seconds betweenSaves(3);
  if (tickingSince_ && clock_() - *tickingSince_ >= betweenSaves) save();
}

void Play::setPaused(bool paused) {
  paused_ = paused;
  if (!paused) question_.reset();
  save();
  changed.notify();
}

void Play::setShown(bool shown) {
  if (std::exchange(shown_, shown) != shown) save();
}

void Play::setPencilling(bool pencilling) {
  pencilling_ = pencilling && hasOneAnswer();
  if (pencilling_ && !settings().pencilMarks) profile_.settings.change([](Settings& all) { all.pencilMarks = true; });
  if (!pencilling_) selectedCarry_.reset();
  tell({pencilling_ ? "Pencil: a digit is noted under the selected letter or carry" : ""});
}

void Play::changeSettings(const Stored<Settings>::Change& change) {
  profile_.settings.change(change);
  if (!settings().pencilMarks) {
    pencilling_ = false;
    selectedCarry_.reset();
  }
  changed.notify();
}

std::optional<Variable> Play::selected() const {
  if (selectedCarry_) return selectedCarry_;
  const auto letter = run_->state().selected;
  return letter ? std::optional(run_->model()->structure().unknowns[*letter]) : std::nullopt;
}

void Play::select(std::optional<Variable> variable) {
  if (!acceptsMoves()) return;
  const bool isCarry = variable && run_->model()->structure().isCarry(*variable);
  selectedCarry_ = isCarry ? variable : std::nullopt;
  run_->select(variable && !isCarry ? std::optional(static_cast<int>(indexOf(*variable))) : std::nullopt);
  hasChosenLetter_ = true;
  if (!run_->isFull()) message_ = {};
  said.notify(description());
  changed.notify();
}

void Play::tell(Message message) {
  message_ = std::move(message);
  if (!message_.text.empty()) said.notify(message_.text);
  changed.notify();
}

void Play::refuse(Refusal refusal) {
  log::detail(fmt::format("refused: {}", messageOf(refusal)));
  coach_.close();
  tell({std::string(messageOf(refusal)), refusal <= Refusal::leadingZero ? Tone::bad : Tone::warning});
}

void Play::pressDigit(int digit, bool fromKeyboard) {
  if (!acceptsMoves()) return;
  if (pencilling_ || selectedCarry_) {
    const auto variable = selected();
    if (!variable) return refuse(Refusal::noLetter);
    if (!selectedCarry_ && run_->state().letters[indexOf(*variable)].digit)
      return tell({"That place has a digit already", Tone::warning});
    if (!run_->model()->rules().start()[*variable].contains(digit))
      return tell({"That column cannot carry so much", Tone::warning});
    run_->setPencilMarks(*variable, run_->state().pencilMarks[indexOf(*variable)] ^ digitBit(digit));
  } else {
    const auto place = run_->nextLetter();
    if (const auto refusal = run_->place(digit, fromKeyboard || !run_->isLetter(place.value_or(0))))
      return refuse(*refusal);
    filledOrder_.push_back(place.value_or(0));
    hasChosenLetter_ = hasChosenLetter_ && !fromKeyboard;
    coach_.close();
  }
  log::detail(fmt::format("pressed {}", digit));
  afterMove({});
}

void Play::clear(bool stepBack) {
  if (!acceptsMoves()) return;
  const RunState& state = run_->state();
  if (const auto variable = selected(); variable && (pencilling_ || selectedCarry_)) {
    run_->setPencilMarks(*variable, 0);
    return afterMove({});
  }
  std::erase_if(filledOrder_, [&](int letter) { return !state.letters[letter].digit || state.letters[letter].locked; });
  if (stepBack && !filledOrder_.empty() && (!state.selected || !state.letters[*state.selected].digit))
    run_->select(filledOrder_.back());
  if (const auto refusal = run_->clearSelected()) return refuse(*refusal);
  log::detail("cleared a letter");
  coach_.close();
  afterMove({});
}

void Play::undo() {
  if (!acceptsMoves() || !run_->canUndo()) return;
  run_->undo();
  coach_.close();
  afterMove({});
}

void Play::redo() {
  if (!acceptsMoves() || !run_->canRedo()) return;
  run_->redo();
  coach_.close();
  afterMove({});
}

void Play::nudge() {
  if (!acceptsMoves()) return;
  message_ = {};
  coach_.nudge(*run_);
}

void Play::hint() {
  if (!acceptsMoves()) return;
  coach_.hint(*run_, hasChosenLetter_ ? run_->state().selected : std::nullopt,
              [this](const Hint& hint, std::optional<Technique> idea) { takeHint(hint, idea); });
}

void Play::rereadHint() {
  if (!acceptsMoves()) return;
  message_ = {};
  coach_.reread(*run_);
}

void Play::takeHint(const Hint& hint, std::optional<Technique> idea) {
  if (idea)
    profile_.statistics.change([id = std::string(infoOf(*idea).id)](Statistics& all) { ++all.hintsByIdea[id]; });
  const std::string headline = hintHeadline(*run_, hint);
  log::detail("hint: " + headline);
  selectedCarry_.reset();
  run_->take(hint);
  if (hint.outcome == Hint::Outcome::given) return afterMove({headline, Tone::notice}, true);
  tell({headline, hint.outcome == Hint::Outcome::noneLeft ? Tone::warning : Tone::good});
}

void Play::afterMove(Message message, bool usedHint) {
  updateClock();
  win_ = book_.noteMove(*run_, usedHint);
  save();

  // A hint that fills the board names the letters to change itself.
  const bool isWon = run_->isWon();
  if (run_->isFull() && !isWon && !usedHint) message = {falseSumText(*run_), Tone::bad};
  said.notify(description());
  if (isWon) pencilling_ = false;
  tell(isWon ? Message{} : std::move(message));
  if (!isWon) return;
  said.notify("You win! " + winText(*this).plain());
  won.notify();
}

void Play::study(const std::function<void(const std::vector<Given>&)>& open) {
  const auto goOn = [this, open] {
    std::vector<Given> digits;
    for (int letter = 0; letter < run_->placeCount() && !run_->isWon(); ++letter) {
      if (const auto digit = run_->state().letters[letter].digit) digits.push_back({letter, *digit});
    }
    if (!run_->isWon()) run_->markAssisted();
    setPaused(false);
    open(digits);
  };
  if (run_->isWon() || !run_->setsRecord()) return goOn();
  ask(studyQuestion(*run_, goOn, [this] { setPaused(false); }));
}

std::vector<int> Play::markedColumns() const {
  std::vector<int> columns = run_->falseColumns();
  if (!settings().markFalseColumns) columns.resize(std::min<std::size_t>(columns.size(), run_->isFull() ? 1 : 0));
  return columns;
}

std::string Play::description() const { return positionText(*run_, selected()); }

}  // namespace alphametic::ui
