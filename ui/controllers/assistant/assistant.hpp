#pragma once

#include "alphametic/text/clauses.hpp"
#include "ui/controllers/assistant/cards.hpp"
#include "ui/controllers/assistant/column_inspector.hpp"
#include "ui/controllers/assistant/ending.hpp"
#include "ui/controllers/assistant/guessing.hpp"
#include "ui/controllers/assistant/hints.hpp"
#include "ui/controllers/assistant/pencil_marks.hpp"
#include "ui/controllers/assistant/pending_looks.hpp"
#include "ui/controllers/assistant/practice.hpp"
#include "ui/controllers/assistant/problem_editor.hpp"
#include "ui/controllers/assistant/revision.hpp"
#include "ui/controllers/assistant/shown_answer.hpp"
#include "ui/controllers/board_source.hpp"

namespace alphametic::ui {

/// Turns what the user does into calls on the document, the solver and what is on show.
class Assistant final : public BoardSource {
 public:
  Assistant(Profile& profile, const Post& post);

  // Opening and saving. Bad input is reported on the card, and the current work stays.
  void resume();
  void load(const std::string& text, const ReadingRules& rules = {}) { open(text, "That text", rules); }
  void load(const Puzzle& puzzle, const std::vector<Given>& choices = {});
  /// Opens a puzzle with its worked solution on show.
  void loadWorked(const Puzzle& puzzle);
  void openFile(const std::filesystem::path& path, const ReadingRules& rules = {});
  void load(const SavedWork& work) { open(work, "That work"); }

  /// The content of a file of saved work.
  std::string savedWork() const { return encode(document_->saved()); }
  void keep();
  /// Passes on the worked solution that is on show, or else the brief one from the beginning. Only escape() stops that.
  void exportMarkdown(std::function<void(const std::string&)> receive);

  // Moves.
  /// A left or right click on a candidate. On one that has gone, it asks why.
  void press(Prod prod);
  void step();
  /// Applies the selected one of the available steps.
  void applySelected();
  void toggleRun();
  /// While running, the view calls this at the chosen speed.
  void tick();
  void undo();
  void redo();
  void restart() { rewindBefore(0); }
  void rewindBefore(std::size_t step);
  /// Stops what the user is waiting for, and returns to the present.
  void escape();
  void backToNow();
  void changeSettings(const Stored<Settings>::Change& change);

  // Questions.
  void hint();
  void listAvailable();
  /// Shows the worked solution from the beginning, or leaves it.
  void toggleWorkedSolution();
  /// From the board, it takes the user's own moves on trust, and says so.
  void showWorkedSolution(bool isFromBoard);
  /// Replaces an abridged walkthrough with all of it.
  void showWhole();
  void askProgress();
  void showAnswer();
  /// Shows the answer to the problem's question, and leaves the board as it is.
  void revealAnswer();

  void selectRow(std::size_t row);
  void setRowOpen(std::size_t row, bool open);
  void openCase(std::size_t row);

  // What there is to show. The first group needs a puzzle.
  const Document& document() const { return *document_; }
  const SharedModel& sharedModel() const override { return document_->model(); }
  const Paper& paper() const override { return document_->paper(); }
  const Candidates& candidatesOf(Variable variable) const override { return inspector.candidatesOf(variable); }
  const framework::Engine& engine() const { return document().engine(); }
  /// The present board, an earlier one while a step is selected, or a walkthrough's own.
  const Board& board() const override;
  std::span<const Step> history() const { return document_->history()->steps(); }
  const StepList& stepList() const { return *currentList(); }
  Spotlight spotlight() const override;
  ShownAnswer shownAnswer() const { return answerOn(board(), situation()); }
  std::vector<Text> relations() const override;
  [[nodiscard]] framework::Subscription observe(Variable variable, std::function<void()> observer) override {
    return document_->engine().observe(variable, std::move(observer));
  }

  bool hasPuzzle() const override { return document_ != nullptr; }
  const Settings& settings() const { return *profile_.settings; }

  /// The count of solutions, unless that is what the problem asks.
  Message countSummary() const;
  SolutionCount& solutionCount() { return count_; }
  /// Null unless a row is selected.
  const shown::Listing* listing() const { return std::get_if<shown::Listing>(&shown_); }
  /// Null unless one is on show.
  std::shared_ptr<Walkthrough> walkthrough() const;
  bool isShowing(Walkthrough::Kind kind) const { return walkthrough() && walkthrough()->subject().kind == kind; }
  Listed listed() const { return listing() != nullptr ? listing()->kind : Listed::history; }

  Card card() {
    return isKeepingUserWaiting() ? waitingCard(opening_.isRunning(), *this) : cardFor(situation(), *this);
  }
  bool isRunning() const { return wish_ == Wish::run; }
  bool isPractising() const { return practice.isOn(); }
  bool awaitsGrounds() const { return std::holds_alternative<shown::Strike>(shown_); }
  /// Whether the user has asked for something that has not come yet.
  bool isKeepingUserWaiting() const {
    return opening_.isRunning() || solver_.owesAnswer() || (wish_ != Wish::none && !solver_.forecast());
  }
  bool isBusy() const {
    return opening_.isRunning() || solver_.owesAnswer() || solver_.isThinking() || count_.isBusy() ||
           inspector.isBusy() || pending.isBusy();
  }

  // For the parts below, each of which has one job. They need a puzzle.
  Document& document() { return *document_; }
  Situation situation() const {
    return {document_.get(), solver_.forecast(), count_, shown_, settings(), wantsAnswer_};
  }
  /// Also drops a question that is still open, whose answer would replace this.
  void show(Shown shown);
  void answer(Card card);
  void readOut(const Card& card) const;
  /// Passes `question(position, stop)`, worked out in the background, to `receive`.
  void ask(auto question, auto receive) {
    if (!hasPuzzle()) return;
    if (isRunning()) toggleRun();
    show(shown::Present{});
    solver_.ask({*document_, settings().techniques}, question, receive);
    changed.notify();
  }
  /// Stops the solver, as whoever changes the document must do first.
  void interrupt();
  /// Plays steps that the user found, and lets Auto follow.
  void playOwn(std::vector<WordedStep> steps);
  /// Has the solver look at the board again.
  void think();
  using Rework = std::function<Revised(const SavedWork&, const std::stop_token&)>;
  /// Replaces the document with one that `make` builds from the work so far, in the background.
  void rework(const Rework& make, const std::function<void(const SavedWork& before, const Text& news)>& done);

  Hints hints{*this};
  Practice practice{*this};
  Ending ending;
  ProblemEditor problem{*this};
  Guessing guessing{*this};
  PencilMarks marks{*this};

  framework::Signal<const std::string&> said;  ///< Each step and each answer, for a screen reader.
  framework::Signal<const InputError&> textRejected;
  framework::Signal<> restatementWanted;  ///< The view is to ask for a sentence, for restateGap().

  // These subscribe to the signals above, and so hear of a change before any view.
  ColumnInspector inspector;
  PendingLooks pending;

 private:
  /// No count or answer is shown while a passage is not understood: the user is asked about that instead.
  bool asksAboutGap();
  /// What to do with the next step, once the solver has found it.
  enum class Wish : std::uint8_t { none, step, hint, run };

  /// An error goes on a card that calls the source `name`. Earlier work on the problem is offered, unless there is
  /// something to be `done`.
  void open(Source source, Text name, const ReadingRules& rules = {}, std::function<void()> done = {});
  void receive(const Opened& opened, const std::optional<SavedWork>& earlier, const Text& name,
               const ReadingRules& rules, const std::function<void()>& done);
  void install(std::shared_ptr<Document> document, bool isSameProblem = false);

  void announceAnswer();
  void play(std::vector<WordedStep> steps, bool startsMove);
  void moveInHistory(const std::function<void(Document&)>& move, const std::string& news);
  void useForecast();
  void runAhead(AutoLevel level, bool startsMove);
  void askWhyNot(Variable variable, int value);
  void walkThrough(std::shared_ptr<Walkthrough> walkthrough);
  Notify failureHandler();
  const std::shared_ptr<StepList>& currentList() const {
    return listing() != nullptr ? listing()->list : document_->history();
  }

  Profile& profile_;

  std::shared_ptr<Document> document_;
  Shown shown_;
  framework::Subscription walking_;
  Wish wish_ = Wish::none;
  bool runHasMove_ = false;  ///< The steps of one run are one move.
  bool earned_ = false;      ///< The user has made a move, so a solution counts as theirs.
  bool wantsAnswer_ = false;
  std::string announcedAnswer_;

  SolutionCount count_;
  Solver solver_;
  Task opening_;
  framework::Subscription counting_;
};

}  // namespace alphametic::ui
