#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "ui/controllers/assistant/shown.hpp"
#include "ui/controllers/assistant/solution_count.hpp"

namespace alphametic::ui {

struct Situation {
  const Document* document;  ///< Null until there is a puzzle.
  const std::optional<Forecast>& forecast;
  const SolutionCount& count;
  const Shown& onShow;
  const Settings& settings;
  bool wantsAnswer;
};

/// What the Assistant's tools work on: the document, the solver's look at it, and what is on show. It knows no tool.
class Workspace {
 public:
  Workspace(Profile& user, const Post& post);

  bool hasPuzzle() const { return document_ != nullptr; }
  const Settings& settings() const { return *profile.settings; }
  Situation situation() const { return {document_.get(), solver.forecast(), count, shown_, settings(), wantsAnswer}; }
  /// Null unless a row is selected.
  const shown::Listing* listing() const { return std::get_if<shown::Listing>(&shown_); }
  shown::Listing* listing() { return std::get_if<shown::Listing>(&shown_); }
  Listed listed() const { return listing() != nullptr ? listing()->kind : Listed::history; }
  /// Null unless one is on show.
  std::shared_ptr<Walkthrough> walkthrough() const;
  bool isShowing(Walkthrough::Kind kind) const { return walkthrough() && walkthrough()->subject().kind == kind; }
  bool awaitsGrounds() const { return std::holds_alternative<shown::Strike>(shown_); }
  bool isRunning() const { return isRunning_; }
  /// Whether the user has asked for something that has not come yet.
  bool isKeepingUserWaiting() const {
    return loading.isRunning() || solver.owesAnswer() || ((isRunning_ || awaited_) && !solver.forecast());
  }

  // These need a puzzle.
  const Document& document() const { return *document_; }
  Document& document() { return *document_; }
  const Model& model() const { return *document_->model(); }
  const Structure& structure() const { return model().structure(); }
  const framework::Engine& engine() const { return document().engine(); }
  std::span<const Step> history() const { return document_->history()->steps(); }
  /// The present board, an earlier one while a step is selected, or a walkthrough's own.
  const Board& board() const;
  Highlight highlight() const { return highlightFor(*document_, solver.forecast(), shown_); }

  /// `isOwn` says that the user has made a move in it, so that a solution counts as theirs.
  void install(std::shared_ptr<Document> document, bool isSameProblem = false, bool isOwn = false);
  bool hasOwnMove() const { return hasOwnMove_; }
  /// Stores the work for next time.
  void keep();
  void changeSettings(const Stored<Settings>::Change& change);

  /// Also drops a question that is still open, whose answer would replace this.
  void show(Shown shown);
  void walkThrough(std::shared_ptr<Walkthrough> walkthrough);
  void backToNow();
  /// An answer stays on show until the user goes on. One without buttons is shown with Close.
  void answer(Card card);
  Card troubleCard(const Text& title, const std::string& cause);
  void readOut(const Card& card) const;

  /// Passes `question(position, stop)`, worked out in the background, to `receive`.
  void ask(auto question, auto receive) {
    if (!hasPuzzle()) return;
    pause();
    show(shown::Present{});
    solver.ask({*document_, settings().techniques}, question, receive);
    changed.notify();
  }
  /// Has the solver look at the board again.
  void think();
  /// Does something as soon as the solver has its forecast, unless it is interrupted first.
  void withForecast(std::function<void()> act);
  /// Stops the solver, as whoever changes the document must do first.
  void interrupt();
  void startRun() {
    awaited_ = nullptr;
    isRunning_ = true;
  }
  void endRun() { isRunning_ = false; }
  void pause();
  /// Stops what the user is waiting for.
  void stopWaiting();

  void play(std::vector<WordedStep> steps, bool startsMove);
  /// Plays steps that the user found, and lets Auto follow.
  void playOwn(const std::vector<Deduction>& steps, bool provesChoice = false);
  void playOwn(std::vector<WordedStep> steps, bool provesChoice = false);
  void runAhead(AutoLevel level, bool startsMove);
  void moveInHistory(const std::function<void(Document&)>& move, const std::string& news);
  void rewindBefore(std::size_t step);
  /// Counts help as a hint, once for each board.
  void countHelp();

  Profile& profile;
  bool isPractising = false;
  bool isChoiceProved = false;  ///< The last move is the proof of a digit that the user chose.
  bool wantsAnswer = false;     ///< The answer to the question was asked for, or the work has come as far as it can.

  framework::Signal<> changed;
  framework::Signal<> puzzleChanged;
  framework::Signal<> problemOpened;  ///< Another problem than before.
  framework::Signal<> forecastCame;
  framework::Signal<> cameToRest;              ///< After a forecast that nothing was waiting for.
  framework::Signal<> cardWanted;              ///< The card on show is to be read out.
  framework::Signal<> restatementWanted;       ///< The view is to ask for a sentence in place of one not understood.
  framework::Signal<const std::string&> said;  ///< Each step and each answer, for a screen reader.

 private:
  void useForecast();
  Notify failureHandler();

  std::shared_ptr<Document> document_;
  Shown shown_;
  framework::Subscription walking_;
  std::function<void()> awaited_;
  bool isRunning_ = false;
  bool hasOwnMove_ = false;
  std::optional<Board> helpedOn_;

 public:
  // Last, so that their threads have ended before the document goes.
  SolutionCount count;
  Solver solver;
  Task loading;
};

}  // namespace alphametic::ui
