#include "ui/controllers/play.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "alphametic/game/deal.hpp"
#include "alphametic/game/messages.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/text/phrases.hpp"
#include "ui/common/log.hpp"

namespace alphametic::ui {

using std::chrono::milliseconds;

Play::Play(Profile& profile, const Post& post, const FirstGame& first, Clock clock)
    : profile_(profile),
      clock_(std::move(clock)),
      dealing_(post,
               [this](const std::string& cause) {
                 tell({capitalised(cause), Tone::bad});
                 dealRefused.notify(cause);
               }),
      explaining_(post, [this](const std::string& cause) {
        tell({say("The hint could not be explained: {cause}", {{"cause", cause}}).plain(), Tone::bad});
      }) {
  if (const auto& saved = profile.run->state) run_ = std::make_shared<Run>(*saved);
  const auto canGoOn = [this] { return run_ != nullptr && !run_->isWon(); };
  // There is no window to hold up yet, and from here on there is always a game.
  try {
    if (!first.code.empty()) {
      dealingCode(first.code)({})();
    } else if (first.level || !canGoOn()) {
      dealingAt(first.level.value_or(settings().level), first.seed)({})();
    } else {
      startAfresh();
    }
  } catch (const InputError& error) {
    if (!canGoOn()) dealingAt(Level::easy, std::nullopt)({})();
    tell({capitalised(error.cause()), Tone::bad});
  }
}

Task::Completion Play::beginning(Deal deal) {
  return [this, run = std::make_shared<Run>(std::move(deal))] { begin(run); };
}

Task::Work Play::dealingAt(Level level, std::optional<std::uint64_t> seed) {
  const std::set<std::string> before = seed || wordsGrade(level) == 0 ? std::set<std::string>{} : statistics().dealt;
  return [this, level, seed, before, folders = profile_.folders](const std::stop_token&) -> Task::Completion {
    Random random(seed ? *seed : freshSeed());
    std::set<std::string> after = before;
    Deal deal = dealAt(level, isInvented(level) ? Library{} : Library::loadBundled(folders), random, after, today());
    return [this, before, after, begin = beginning(std::move(deal))] {
      begin();
      if (after == before) return;
      // As a difference, so that what another window has dealt meanwhile is kept.
      profile_.statistics.change([before, after](Statistics& all) {
        std::erase_if(all.dealt,
                      [&](const std::string& puzzle) { return before.contains(puzzle) && !after.contains(puzzle); });
        all.dealt.insert(after.begin(), after.end());
      });
    };
  };
}

Task::Work Play::dealingCode(std::string code) {
  return [this, code = std::move(code), folders = profile_.folders](const std::stop_token&) {
    return beginning(dealFromCode(Library::loadBundled(folders), code));
  };
}

void Play::nextGame() {
  const Level level = run_->state().deal.level;
  newGame(level == Level::daily || level == Level::chosen ? settings().level : level);
}

void Play::playPuzzle(Puzzle puzzle) {
  dealing_.start([this, puzzle = std::move(puzzle), folders = profile_.folders](const std::stop_token&) {
    return beginning(chosenDeal(Library::loadBundled(folders), puzzle));
  });
}

void Play::begin(std::shared_ptr<Run> run) {
  const Deal& deal = run->state().deal;
  const RunState* old = run_ ? &run_->state() : nullptr;
  if (old != nullptr && old->counted && !old->countedWon) {
    profile_.statistics.change([level = old->deal.level](Statistics& all) { all[level].streak = 0; });
  }
  const Level level = deal.level;
  if (level < Level::daily && level != settings().level)
    profile_.settings.change([level](Settings& all) { all.level = level; });
  log::info(fmt::format("dealt {} ({})", spell(deal.puzzle), deal.code));
  const bool solvedBefore = level == Level::daily && statistics().solved.contains(spell(deal.puzzle));
  run_ = std::move(run);
  if (solvedBefore) run_->restart();  // Today's puzzle a second time is a replay.
  startAfresh();
  save();
}

void Play::restart() {
  run_->restart();
  startAfresh();
  save();
}

void Play::startAfresh() {
  explaining_.cancel();
  tickingSince_.reset();
  paused_ = false;
  isNewBest_ = false;
  pencilling_ = false;
  selectedCarry_.reset();
  filledOrder_.clear();
  reasons_.clear();
  const auto& results = profile_.statistics->byLevel;
  const bool isNewcomer = std::none_of(results.begin(), results.end(), [](auto& level) { return level.won > 0; });
  message_ = isNewcomer ? Message{"Give each letter a different digit, so that the sum comes out right", Tone::notice}
                        : Message{};
  dealt.notify();
  said.notify(description());
  changed.notify();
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
  profile_.run.replace({run_->state()});
}

void Play::tick() {
  constexpr std::chrono::seconds betweenSaves(3);
  if (tickingSince_ && clock_() - *tickingSince_ >= betweenSaves) save();
}

void Play::setPaused(bool paused) {
  paused_ = paused;
  save();
  changed.notify();
}

void Play::setShown(bool shown) {
  if (std::exchange(shown_, shown) != shown) save();
}

void Play::setPencilling(bool pencilling) {
  pencilling_ = pencilling && offersPencil();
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
  return letter ? std::optional(run_->model()->structure().letters[*letter]) : std::nullopt;
}

void Play::select(std::optional<Variable> variable) {
  if (!acceptsMoves()) return;
  const bool isCarry = variable && run_->model()->structure().isCarry(*variable);
  selectedCarry_ = isCarry ? variable : std::nullopt;
  run_->select(variable && !isCarry ? std::optional(static_cast<int>(indexOf(*variable))) : std::nullopt);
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
  tell({std::string(messageOf(refusal)), refusal <= Refusal::leadingZero ? Tone::bad : Tone::warning});
}

void Play::pressDigit(int digit, bool fromKeyboard) {
  if (!acceptsMoves()) return;
  if (pencilling_ || selectedCarry_) {
    const auto variable = selected();
    if (!variable) return refuse(Refusal::noLetter);
    if (!run_->model()->rules().start()[*variable].contains(digit))
      return tell({"That column cannot carry so much", Tone::warning});
    run_->togglePencilMark(*variable, digit);
  } else {
    const auto holder = run_->holderOf(digit);
    if (const auto refusal = run_->place(digit, fromKeyboard)) return refuse(*refusal);
    if (!holder) filledOrder_.push_back(run_->holderOf(digit).value_or(0));
  }
  log::detail(fmt::format("pressed {}", digit));
  afterMove({});
}

void Play::clear(bool stepBack) {
  if (!acceptsMoves()) return;
  const RunState& state = run_->state();
  if (const auto variable = selected(); variable && (pencilling_ || selectedCarry_)) {
    for (const int mark : Candidates::fromBits(state.pencilMarks[indexOf(*variable)]))
      run_->togglePencilMark(*variable, mark);
    return afterMove({});
  }
  std::erase_if(filledOrder_, [&](int letter) { return !state.letters[letter].digit || state.letters[letter].locked; });
  if (stepBack && !filledOrder_.empty() && (!state.selected || !state.letters[*state.selected].digit))
    run_->select(filledOrder_.back());
  if (const auto refusal = run_->clearSelected()) return refuse(*refusal);
  log::detail("cleared a letter");
  afterMove({});
}

void Play::hint() {
  if (!acceptsMoves()) return;
  selectedCarry_.reset();
  const Hint hint = run_->takeHint();
  const std::string headline = hintHeadline(run_->puzzle(), hint);
  log::detail("hint: " + headline);
  // Asking again then gets help with a letter that needs it.
  if (hint.outcome == Hint::Outcome::alreadyRight && !hint.misplaced.empty()) run_->select(std::nullopt);
  if (hint.outcome != Hint::Outcome::given)
    return tell({headline, hint.outcome == Hint::Outcome::noneLeft ? Tone::warning : Tone::good});
  reasons_.clear();
  explaining_.start([this, hint, headline, model = run_->model()](const std::stop_token& stop) -> Task::Completion {
    const Text why =
        say("Why {letter} must be {digit}", {{"letter", model->puzzle().letters[hint.letter]}, {"digit", hint.digit}});
    return [this, headline, why, lines = hintReasons(*model, hint, stop)] {
      if (lines.empty()) return;
      Text spoken = say("{headline}.", {{"headline", headline}});
      for (const HintReason& line : lines) spoken.then(line.text);
      said.notify(spoken.plain());
      reasons_ = lines;
      reasons_.insert(reasons_.begin(), {why});
      changed.notify();
    };
  });
  afterMove({headline, Tone::notice}, true);
}

void Play::afterMove(Message message, bool usedHint) {
  updateClock();
  const RunState& state = run_->state();
  const Level level = state.deal.level;
  const bool isWon = run_->isWon();
  const bool startsGame = !state.counted;
  const bool winsGame = isWon && !state.countedWon;
  const auto time = run_->setsRecord() ? std::optional(state.elapsed) : std::nullopt;
  if (winsGame) isNewBest_ = time && time < statistics()[level].bestTime;
  if (startsGame || winsGame || usedHint) {
    profile_.statistics.change([=, spelling = spell(run_->puzzle())](Statistics& all) {
      all[level].played += startsGame ? 1 : 0;
      all[level].hints += usedHint ? 1 : 0;
      if (winsGame) all[level].addWin(time);
      if (winsGame && !isInvented(level)) all.solved.insert(spelling);
    });
  }
  run_->markCounted(isWon);
  save();

  // A hint that fills the board names the letters to change itself.
  if (run_->isFull() && !isWon && !usedHint) message = {falseSumText(*run_), Tone::bad};
  said.notify(description());
  tell(isWon ? Message{} : std::move(message));
  if (!isWon) return;
  said.notify("You win! " + winSummary());
  won.notify();
}

std::vector<Given> Play::study() {
  if (!run_->isWon()) run_->markAssisted();
  save();
  changed.notify();
  std::vector<Given> digits;
  for (int letter = 0; letter < run_->letterCount() && !run_->isWon(); ++letter) {
    if (const auto digit = run_->state().letters[letter].digit) digits.push_back({letter, *digit});
  }
  return digits;
}

std::vector<int> Play::markedColumns() const {
  std::vector<int> columns = run_->falseColumns();
  if (!settings().markFalseColumns) columns.resize(std::min<std::size_t>(columns.size(), run_->isFull() ? 1 : 0));
  return columns;
}

std::string Play::winSummary() const {
  const RunState& state = run_->state();
  std::vector<Text> parts{
      say("Time {time}", {{"time", clockText(state.elapsed)}}),
      state.hintsUsed == 0 ? "no hints" : counted(static_cast<std::uint64_t>(state.hintsUsed), "hint")};
  if (isNewBest_) parts.emplace_back("a new best!");
  if (!run_->setsRecord()) parts.emplace_back(state.assisted ? "assisted, so no record" : "a replay, so no record");
  return joined(parts, " · ").plain();
}

std::string Play::description() const {
  const Structure& structure = run_->model()->structure();
  const RunState& state = run_->state();
  Text text = "No letter selected.";
  if (const auto variable = selected()) {
    const Candidates marks = Candidates::fromBits(state.pencilMarks[indexOf(*variable)]);
    const RunState::Letter letter = selectedCarry_ ? RunState::Letter{} : state.letters[indexOf(*variable)];
    const Text name = selectedCarry_ ? say("Carry into {column}",
                                           {{"column", columnName(structure, structure.columnEnteredBy(*variable))}})
                                     : structure.nameOf(*variable);
    std::vector<Text> facts{letter.digit ? Text(*letter.digit) : "open"};
    if (letter.locked) facts.emplace_back("locked");
    if (!marks.empty()) facts.push_back(say("pencilled {marks}", {{"marks", valuesText(marks, "and")}}));
    text = say("{name} selected, {facts}.", {{"name", name}, {"facts", joined(facts, ", ")}});
  }
  std::vector<std::string> digits;
  for (int letter = 0; letter < run_->letterCount(); ++letter) {
    if (const auto digit = state.letters[letter].digit)
      digits.push_back(fmt::format("{} is {}", run_->puzzle().letters[letter], *digit));
  }
  text.then(say("Puzzle: {puzzle}.", {{"puzzle", spell(run_->puzzle())}}));
  return text.then(digits.empty() ? Text() : say("{digits}.", {{"digits", listOf(digits)}})).plain();
}

}  // namespace alphametic::ui
