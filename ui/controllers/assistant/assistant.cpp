#include "ui/controllers/assistant/assistant.hpp"

#include <algorithm>

#include "alphametic/base/text.hpp"
#include "alphametic/puzzle/spelling.hpp"
#include "alphametic/study/explanation.hpp"
#include "alphametic/study/looks.hpp"
#include "alphametic/study/worked_solution.hpp"
#include "ui/common/log.hpp"
#include "ui/controllers/assistant/reading_cards.hpp"

namespace alphametic::ui {

namespace {

std::optional<SavedWork> unfinishedWorkOn(const SavedWork& problem, const WorkShelf::Reader& shelf) {
  for (WorkShelf::Piece& piece : shelf.like(problem).pieces) {
    const auto [found, all] = progressOf(piece.work);
    if (found < all && !piece.work.moves.empty()) return std::move(piece.work);
  }
  return std::nullopt;
}

}  // namespace

Assistant::Assistant(Profile& profile, const Post& post)
    : ending(*this, profile),
      inspector(*this, post),
      pending(*this, post),
      profile_(profile),
      count_(post),
      solver_(post, failureHandler()),
      opening_(post, failureHandler()),
      counting_(count_.changed.subscribe([this] { announceAnswer(); })) {}

Notify Assistant::failureHandler() {
  return [this](const std::string& cause) {
    interrupt();
    answer(troubleCard("That did not work", cause, true, *this));
  };
}

void Assistant::open(Source source, Text name, const ReadingRules& rules, std::function<void()> done) {
  keep();
  opening_.start([this, source = std::move(source), name = std::move(name), rules, done = std::move(done),
                  shelf = profile_.work.reader()](const std::stop_token& stop) {
    const Opened opened = openDocument(source, rules, stop);
    const auto earlier = opened.isFresh && !done ? unfinishedWorkOn(opened.document->saved(), shelf) : std::nullopt;
    return [=, this] { receive(opened, earlier, name, rules, done); };
  });
  changed.notify();
}

void Assistant::receive(const Opened& opened, const std::optional<SavedWork>& earlier, const Text& name,
                        const ReadingRules& rules, const std::function<void()>& done) {
  if (!opened.choices.empty()) return answer(puzzleListCard(name, opened.choices, rules, *this));
  if (opened.error) {
    log::warning(opened.error->what());
    answer(refusalCard(name, opened, rules, *this));
    return textRejected.notify(*opened.error);
  }
  install(opened.document);
  const Account& account = document_->account();
  const bool isNews = !opened.text.empty() && !(account.entries.empty() && account.notes.empty());
  const auto start = [this, showsAccount = isNews || document_->hasGap()] {
    showsAccount ? problem.showAccount() : backToNow();
  };
  earlier ? answer(earlierWorkCard(*earlier, *this, start)) : start();
  if (done) done();
}

void Assistant::install(std::shared_ptr<Document> document, bool isSameProblem) {
  keep();
  interrupt();
  solver_.dropForecast();
  show(shown::Present{});
  document_ = std::move(document);
  wantsAnswer_ = false;
  if (isSameProblem) {
    puzzleChanged.notify();
    return think();
  }
  count_.start(document_->model());
  announcedAnswer_.clear();
  hints.forget();
  forgetHover();
  earned_ = false;
  log::info("opened " + spell(model().puzzle()));
  puzzleChanged.notify();
  said.notify(say("Read as {puzzle}", {{"puzzle", problem.spelling()}}).plain());
  count_.changed.notify();
  think();
}

void Assistant::rework(const Rework& make, const std::function<void(const SavedWork&, const Text&)>& done) {
  if (isRunning()) toggleRun();
  const SavedWork before = document_->saved();
  const auto receive = [this, make, done, before](const Revised& revised) {
    if (document_->saved().moves != before.moves || engine().movesDone() != before.movesDone)
      return rework(make, done);  // A move was made meanwhile.
    const bool wasEarned = earned_;
    revised.document->setHintsUsed(document_->hintsUsed());
    keep();
    revised.document->lastKept = document_->lastKept;
    install(revised.document, revised.isSameProblem);
    earned_ = wasEarned && engine().canUndo();
    done(before, revised.news);
  };
  opening_.start([receive, make, before](const std::stop_token& stop) {
    return [receive, revised = make(before, stop)] { receive(revised); };
  });
  changed.notify();
}

void Assistant::load(const Puzzle& puzzle, const std::vector<Given>& choices) {
  open(PuzzleWithChoices{puzzle, choices}, "That puzzle");
}

void Assistant::loadWorked(const Puzzle& puzzle) {
  open(PuzzleWithChoices{puzzle, {}}, "That puzzle", {}, [this] { toggleWorkedSolution(); });
}

void Assistant::openFile(const std::filesystem::path& path, const ReadingRules& rules) {
  open(path, printable(path.filename().string()), rules);
}

void Assistant::resume() {
  if (hasPuzzle() || opening_.isRunning()) return;
  opening_.start([this, shelf = profile_.work.reader()](const std::stop_token&) {
    return [this, found = shelf.latest()] {
      std::ranges::for_each(found.news, profile_.notify);
      found.pieces.empty() ? load("SEND + MORE = MONEY") : open(found.pieces.front().work, "Your last work");
    };
  });
  changed.notify();
}

void Assistant::keep() {
  if (hasPuzzle()) document_->keepIn(profile_.work);
}

void Assistant::exportMarkdown(std::function<void(const std::string&)> receive) {
  if (!hasPuzzle() || asksAboutGap()) return;
  if (isRunning()) toggleRun();
  const bool isWhole = isShowing(Walkthrough::Kind::solution) && walkthrough()->length() == Walkthrough::Length::whole;
  const bool isFromBoard = isShowing(Walkthrough::Kind::solution) && !walkthrough()->subject().assumptions.empty();
  const Text caution = isFromBoard ? document_->assumptions() : Text();
  solver_.exportMarkdown({*document_, settings().techniques}, isFromBoard, isWhole,
                         [this, caution, receive = std::move(receive)](const std::string& text) {
                           changed.notify();
                           receive(caution.empty() ? text : text + "\n" + caution.markdown() + "\n");
                         });
  walkthrough() ? changed.notify() : backToNow();
}

void Assistant::show(Shown shown) {
  solver_.dropQuestion();
  walking_ = {};
  shown_ = std::move(shown);
}

void Assistant::backToNow() {
  show(shown::Present{});
  changed.notify();
}

void Assistant::answer(Card card) {
  readOut(card);
  show(shown::Answer{std::move(card)});
  changed.notify();
}

void Assistant::readOut(const Card& card) const {
  constexpr std::size_t longestSpoken = 4000;
  Text text = say("{title}.", {{"title", card.title}}).then(card.text);
  for (const Card::Quote& quote : card.quotes)
    text.then(say("“{text}”: {remark}.", {{"text", quote.text}, {"remark", quote.remark}}));
  said.notify(shortened(text.then(card.aside).plain(), longestSpoken));
}

void Assistant::interrupt() {
  solver_.stopThinking();
  wish_ = Wish::none;
}

void Assistant::think() {
  solver_.lookAhead(*document_, settings().techniques, [this] { useForecast(); });
  changed.notify();
}

void Assistant::useForecast() {
  if (!solver_.forecast() || !solver_.forecast()->next) wish_ = Wish::none;
  // Trying one of several solutions does not hide again what all of them have shown.
  if (const auto& question = model().puzzle().question; question && isAboutAllSolutions(*question))
    wantsAnswer_ = wantsAnswer_ || isWorkExhausted(situation());
  announceAnswer();
  if (wish_ == Wish::step) return step();
  if (wish_ == Wish::hint) return hint();
  if (const auto end = endCard(situation(), *this); end && !walkthrough()) readOut(*end);
  if (earned_ && document_->isSolved()) {
    const std::string spelling = spell(model().puzzle());
    if (!profile_.statistics->solved.contains(spelling))
      profile_.statistics.change([spelling](Statistics& all) { all.solved.insert(spelling); });
  }
  changed.notify();
}

void Assistant::runAhead(AutoLevel level, bool startsMove) {
  solver_.runAhead(*document_, settings().techniques, level, startsMove, [this](bool hasMoved) {
    // An answer waits to be read, but all else was about the board before these steps.
    if (hasMoved && !std::holds_alternative<shown::Answer>(shown_)) show(shown::Present{});
    if (hasMoved) said.notify(guessing.latestSpoken().plain());
    think();
  });
  changed.notify();
}

void Assistant::play(std::vector<WordedStep> steps, bool startsMove) {
  show(shown::Present{});
  document_->play(std::move(steps), startsMove);
  said.notify(guessing.latestSpoken().plain());
}

void Assistant::playOwn(std::vector<WordedStep> steps) {
  earned_ = true;
  play(std::move(steps), true);
  if (settings().autoLevel == AutoLevel::off) return think();
  if (settings().autoLevel == AutoLevel::everything && !practice.isOn()) hints.count();
  // In practice, more than tidying would tell whether a supposition is true.
  runAhead(practice.isOn() ? AutoLevel::tidy : settings().autoLevel, false);
}

void Assistant::press(Prod prod) {
  if (!hasPuzzle()) return;
  if (!board()[prod.variable].contains(prod.value)) return askWhyNot(prod.variable, prod.value);
  if (spotlight().isOnEarlierBoard) {
    said.notify(walkthrough() ? "That was the explanation's board. This is your own."
                              : "That was an earlier board. This is the present one.");
    return backToNow();
  }
  if ((prod.kind == Prod::Kind::select && board()[prod.variable].solved()) || board().emptyVariable()) return;
  const bool needsGrounds = practice.isOn();
  // Past a contradiction anything follows, so there is nothing to practise until it is taken back.
  if (needsGrounds && solver_.forecast() && solver_.forecast()->deadEnd) return backToNow();
  if (prod.kind == Prod::Kind::select && !needsGrounds) return guessing.choose(prod.variable, prod.value);
  interrupt();
  const Deduction move = prod.on(board());
  if (!needsGrounds) return playOwn({{move, narrate(structure(), board(), move)}});
  show(shown::Strike{prod});
  said.notify(card().title.plain());
  think();
}

void Assistant::step() {
  if (!hasPuzzle()) return;
  const auto& forecast = solver_.forecast();
  wish_ = forecast ? Wish::none : Wish::step;
  if (forecast && forecast->next) hints.count();
  show(shown::Present{});
  if (forecast && forecast->next) play({*forecast->next}, true);
  solver_.isThinking() ? changed.notify() : think();
}

void Assistant::applySelected() {
  if (listed() != Listed::available) return;  // A button outlives its card for a moment.
  interrupt();
  play({listing()->offered[listing()->selected().path.front()]}, true);
  think();
}

void Assistant::toggleRun() {
  if (!hasPuzzle()) return;
  if (isRunning()) {
    interrupt();
    said.notify("Paused.");
    return think();
  }
  show(shown::Present{});
  hints.count();
  wish_ = Wish::run;
  runHasMove_ = false;
  if (settings().speed == RunSpeed::instant) return runAhead(AutoLevel::everything, true);
  if (solver_.forecast() && solver_.forecast()->next) return tick();
  solver_.isThinking() ? changed.notify() : think();
}

void Assistant::tick() {
  const auto& forecast = solver_.forecast();
  if (!isRunning() || !forecast || !forecast->next) return;
  const bool startsMove = !std::exchange(runHasMove_, true);
  if (settings().speed == RunSpeed::instant) return runAhead(AutoLevel::everything, startsMove);
  play({*forecast->next}, startsMove);
  think();
}

void Assistant::moveInHistory(const std::function<void(Document&)>& move, const std::string& news) {
  interrupt();
  show(shown::Present{});
  move(*document_);
  wantsAnswer_ = false;
  log::detail(news);
  said.notify(news);
  think();
}

void Assistant::undo() {
  if (hasPuzzle() && document_->undoTurnsDraft()) return marks.undoTakingBack();
  if (hasPuzzle() && engine().canUndo()) moveInHistory(&Document::undo, "Undone.");
}

void Assistant::redo() {
  if (hasPuzzle() && document_->redoTurnsDraft()) return marks.redoTakingBack();
  if (hasPuzzle() && document_->canRedo()) moveInHistory(&Document::redo, "Redone.");
}

void Assistant::rewindBefore(std::size_t step) {
  if (!hasPuzzle()) return;
  std::size_t count = engine().movesDone();
  for (std::size_t steps = history().size(); count > 0 && steps > step;) steps = engine().moveStarts()[--count];
  moveInHistory([count](Document& document) { document.goToMove(count); },
                step == 0 ? "Back at the start. Redo brings your moves back." : "Taken back.");
}

void Assistant::escape() {
  if (isRunning() || isKeepingUserWaiting()) said.notify("Stopped.");
  opening_.cancel();
  solver_.cancelExports();
  count_.stopCounting();
  inspector.close();
  if (wish_ != Wish::none) interrupt();
  backToNow();
}

void Assistant::changeSettings(const Stored<Settings>::Change& change) {
  const TechniqueSet before = settings().techniques;
  profile_.settings.change(change);
  if (!hasPuzzle() || settings().techniques == before) return changed.notify();
  interrupt();
  show(shown::Present{});
  think();
}

void Assistant::hint() {
  if (!hasPuzzle()) return;
  if (isRunning()) toggleRun();
  wish_ = solver_.forecast() ? Wish::none : Wish::hint;
  if (solver_.forecast()) return hints.give();
  show(shown::Present{});
  solver_.isThinking() ? changed.notify() : think();
}

void Assistant::listAvailable() {
  hints.count();
  ask(availableSteps, [this](const std::vector<WordedStep>& found) {
    if (found.empty())
      return answer({Tone::warning, "No other steps", "The techniques that are on find nothing here."});
    std::vector<Step> steps(found.size());
    std::ranges::transform(found, steps.begin(), &WordedStep::step);
    show(shown::Listing{Listed::available, std::make_shared<StepList>(std::move(steps)), found});
    selectRow(0);
  });
}

void Assistant::askWhyNot(Variable variable, int value) {
  if (const auto row =
          listing() != nullptr ? listing()->rowThatStruck(variable, value, engine().board()) : std::nullopt)
    return selectRow(*row);
  if (const auto open = walkthrough(); open && open->subject().explanation->start[variable].contains(value)) {
    if (isShowing(Walkthrough::Kind::solution) || engine().board()[variable].contains(value))
      return open->selectStrikeOf(variable, value);
  }
  const Text question = say("Why not ${name} = {value}$?", {{"name", structure().nameOf(variable)}, {"value", value}});
  const auto findOut = [=](const Position& now, const std::stop_token& stop) {
    framework::Inquiry inquiry{now.model->rules(), allTechniques, stop};
    const Reasoning soFar{.steps = splitLooks(inquiry, now.model->rules().start(), now.steps)};
    auto why = std::make_shared<const Explanation>(explainWhyNot(*now.model, soFar, variable, value, stop));
    return std::make_shared<Walkthrough>(
        Walkthrough::Subject{Walkthrough::Kind::whyNot, question, now.model, why, now.deducer.board()},
        Walkthrough::Length::brief);
  };
  ask(findOut, [this, question](const std::shared_ptr<Walkthrough>& why) {
    why->subject().explanation->lineCount() == 0 ? answer({Tone::notice, question, why->ending()}) : walkThrough(why);
  });
}

void Assistant::toggleWorkedSolution() {
  if (isShowing(Walkthrough::Kind::solution)) {
    said.notify("Back at your own board.");
    return backToNow();
  }
  showWorkedSolution(false);
}

void Assistant::showWorkedSolution(bool isFromBoard) {
  if (!hasPuzzle() || asksAboutGap()) return;
  hints.count();
  const Text assumptions = isFromBoard ? document_->assumptions() : Text();
  const char* title = assumptions.empty() ? "Worked solution" : "From your board";
  const auto workOut = [title, assumptions](const Position& now, const std::stop_token& stop) {
    auto solution = std::make_shared<const Explanation>(now.solution(!assumptions.empty(), stop));
    return std::make_shared<Walkthrough>(
        Walkthrough::Subject{Walkthrough::Kind::solution, title, now.model, solution, {}, assumptions},
        Walkthrough::Length::brief);
  };
  ask(workOut, [this](const std::shared_ptr<Walkthrough>& found) { walkThrough(found); });
}

void Assistant::showWhole() {
  const auto brief = walkthrough();
  if (!brief || !brief->isAbridged()) return;
  const auto writeOut = [subject = brief->subject(), opening = brief->revealed().size()](const Position&,
                                                                                         const std::stop_token&) {
    auto whole = std::make_shared<Walkthrough>(subject, Walkthrough::Length::whole);
    whole->select({opening});
    return whole;
  };
  solver_.ask({*document_, settings().techniques}, writeOut,
              [this](const std::shared_ptr<Walkthrough>& whole) { walkThrough(whole); });
  changed.notify();
}

void Assistant::walkThrough(std::shared_ptr<Walkthrough> walkthrough) {
  Walkthrough& opened = *walkthrough;
  if (wish_ != Wish::none) interrupt();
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

std::shared_ptr<Walkthrough> Assistant::walkthrough() const {
  const auto* worked = std::get_if<shown::Worked>(&shown_);
  return worked != nullptr ? worked->walkthrough : nullptr;
}

Spotlight Assistant::spotlight() const {
  Spotlight lit = spotlightFor(*document_, solver_.forecast(), shown_);
  if (inspector.previewedRow()) lit.tried = inspector.previewed();
  return lit;
}

const Board& Assistant::board() const {
  if (const auto* worked = std::get_if<shown::Worked>(&shown_)) return worked->walkthrough->board();
  return listing() != nullptr && listing()->board ? *listing()->board : engine().board();
}

bool Assistant::asksAboutGap() {
  if (document_->hasGap()) problem.showAccount();
  return document_->hasGap();
}

void Assistant::showAnswer() {
  if (asksAboutGap()) return;
  hints.count();
  wantsAnswer_ = true;
  answer(plainAnswerCard(situation()));
}

void Assistant::revealAnswer() {
  if (!hasPuzzle() || asksAboutGap()) return;
  hints.count();
  wantsAnswer_ = true;
  announcedAnswer_ = shownAnswer().sentence().plain();
  said.notify(announcedAnswer_);
  changed.notify();
}

void Assistant::announceAnswer() {
  const std::string sentence = answerOn(engine().board(), situation()).sentence().plain();
  if (std::exchange(announcedAnswer_, sentence) != sentence && !sentence.empty()) said.notify(sentence);
}

Message Assistant::countSummary() const {
  if (!hasPuzzle()) return {};
  if (document_->hasGap()) return {"Not counted yet", Tone::warning};
  Message summary = count_.summary();
  if (count_.result() && isCountSecret(situation())) summary = {"The count is hidden"};
  return summary;
}

void Assistant::askProgress() {
  if (hasPuzzle() && asksAboutGap()) return;
  ask([](const Position& now, const std::stop_token& stop) { return checkProgress(*now.model, now.steps, stop); },
      [this](Progress progress) {
        Card card = progressCard(progress, *this);
        hints.count();
        answer(std::move(card));
      });
}

void Assistant::selectRow(std::size_t row) {
  if (isRunning()) toggleRun();
  if (row >= stepList().rows().size()) return backToNow();
  if (listing() == nullptr) show(shown::Listing{Listed::history, document_->history()});
  std::get<shown::Listing>(shown_).select(row, *document_);
  said.notify(listing()->selected().spoken().plain());
  changed.notify();
}

void Assistant::setRowOpen(std::size_t row, bool open) {
  currentList()->setOpen(row, open);
  selectRow(row);
}

void Assistant::openCase(std::size_t row) {
  currentList()->setOpen(row, true);
  selectRow(row + 1);
}

std::vector<Text> Assistant::relations() const {
  const bool isEarlier = listing() != nullptr && listed() == Listed::history;
  std::vector<const Step*> steps;
  for (const Step& step : isEarlier ? history().first(listing()->selected().path.front() + 1) : history())
    steps.push_back(&step);
  if (isShowing(Walkthrough::Kind::solution)) steps = walkthrough()->stepsSoFar();
  std::vector<Text> known;
  for (const Step* step : steps) {
    const auto solved = std::ranges::count_if(step->subjects, [&](Variable v) { return board()[v].solved(); });
    const bool isOpen = step->technique ? solved == 0 : solved < std::ssize(step->subjects);
    if (!step->relation.empty() && isOpen && std::ranges::count(known, Text(step->relation)) == 0)
      known.emplace_back(step->relation);
  }
  return known;
}

}  // namespace alphametic::ui
