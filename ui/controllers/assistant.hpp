#pragma once

#include "alphametic/columns/paper.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/reading/prose.hpp"
#include "alphametic/study/advice.hpp"
#include "alphametic/study/session.hpp"
#include "ui/controllers/census.hpp"
#include "ui/controllers/outlook.hpp"
#include "ui/controllers/timeline.hpp"

namespace alphametic::ui {

/// What the board lights up.
struct Spotlight {
  const Step* step = nullptr;
  bool showsStrikes = false;
  std::vector<const CaseStory*> cases{};  ///< The assumptions under which the board is shown.
};

/// The Assistant's controller: turns what the user does into moves on a session, and says what there is to show.
/// Its parts are in assistant_*.cpp.
class Assistant {
 public:
  /// What the list of steps holds.
  enum class Listing : std::uint8_t { history, whyNot, available };

  Assistant(Profile& profile, const Post& post);

  // Opening and saving. Bad input is reported on the card, and the current work stays.
  void resume();
  void load(const std::string& text);
  void load(const Puzzle& puzzle, const std::vector<Given>& choices = {});
  void openFile(const std::filesystem::path& path);
  void reopenPrevious();
  /// The rules under which the next text is read.
  void useOptions(Options options) { options_ = options; }
  /// The content of a file of saved work.
  std::string savedWork() const;
  /// Stores the work for next time, if it has changed.
  void keep();
  /// Works out the whole solution from the moves so far, and passes it on as Markdown.
  void exportMarkdown(std::function<void(const std::string&)> receive);

  // Moves.
  /// A left or right click on a candidate. On one that has gone, it asks why.
  void press(Prod prod);
  void step();
  void toggleRun();
  /// While running, the view calls this at the chosen speed.
  void tick();
  void undo();
  void redo();
  void restart();
  /// Stops what the user is waiting for, or else returns to the present.
  void escape();
  void backToNow();
  void changeSettings(const Stored<Settings>::Change& change);

  // Questions.
  void hint();
  void listAvailable();
  void askWhyNot(Variable variable, int value);
  void askProgress();
  void setPractising(bool practising);
  /// In practice, the reason for the strike that is waiting for one.
  void giveGrounds(Grounds grounds);
  void selectRow(std::optional<std::size_t> row);
  void setRowOpen(std::size_t row, bool open);
  void openCase(std::size_t row);
  void hover(std::optional<Variable> variable);

  // What there is to show. All but hasPuzzle(), options(), card() and the flags need a puzzle.
  bool hasPuzzle() const { return session_ != nullptr; }
  const Model& model() const { return *session_->model; }
  const SharedModel& sharedModel() const { return session_->model; }
  const Structure& structure() const { return model().structure(); }
  const framework::Engine& engine() const { return session_->engine; }
  const Paper& paper() const { return paper_; }
  const Settings& settings() const { return *profile_.settings; }
  Options options() const { return options_; }
  Census& census() { return census_; }
  /// The present board, or an earlier one while a step is selected.
  const Board& board() const { return earlierBoard_ ? *earlierBoard_ : engine().board(); }
  std::span<const Step> history() const { return std::span(log_).first(engine().steps().size()); }
  const Timeline& timeline() const { return timeline_; }
  Listing listing() const { return listing_; }
  const std::string& listingTitle() const { return listingTitle_; }
  Spotlight spotlight() const;
  std::optional<Variable> hovered() const { return hovered_; }
  /// The relations that steps have shown and whose letters are still open.
  std::vector<std::string> relations() const;
  const std::optional<Outlook>& outlook() const { return outlook_; }
  Card card();
  bool isRunning() const { return running_; }
  bool isPractising() const { return practising_; }
  bool awaitsGrounds() const { return strike_.has_value(); }
  bool canReopenPrevious() const { return !profile_.previousWork->puzzle.empty(); }
  /// Whether the user has asked for something that has not come yet.
  bool isKeepingUserWaiting() const {
    return loading_.isRunning() || asking_.isRunning() || wish_ != Wish::none || (running_ && !outlook_);
  }
  /// Whether any background work is going on.
  bool isBusy() const {
    return loading_.isRunning() || thinking_.isRunning() || asking_.isRunning() || census_.isBusy();
  }

  [[nodiscard]] framework::Subscription observe(Variable variable, std::function<void()> observer) {
    return session_->engine.observe(variable, std::move(observer));
  }
  framework::Signal<> puzzleChanged;
  framework::Signal<> changed;                 ///< The card, the spotlight or the list of steps.
  framework::Signal<Variable> hoverChanged;    ///< For the variable left, and for the one entered.
  framework::Signal<const std::string&> said;  ///< Each step and each answer, for a screen reader.
  framework::Signal<const InputError&> textRejected;

 private:
  enum class HintStage : std::uint8_t { none, where, technique, whole };
  /// What to do as soon as the outlook is known.
  enum class Wish : std::uint8_t { none, step, hint };
  static constexpr std::size_t longestQuote = 600;  ///< Of the user's own text, on a card.
  using Opener = std::function<Session(const std::stop_token&)>;
  using Rejection = std::function<void(const InputError&)>;

  void open(Opener opener, Rejection reject, std::function<void()> opened = {});
  void install(std::shared_ptr<Session> session, std::vector<Step> log);
  void tellHowRead(const Reading& reading);
  Rejection rejectText(const std::string& text, const std::string& source);

  void apply(WordedStep worded, bool startsMove);
  void applyAll(std::vector<WordedStep> steps, bool startsMove);
  void followUp(TechniqueSet techniques, bool startsMove);
  void runAutomatically();
  void think();
  void learn(Outlook outlook);
  /// Leaves hints, questions and earlier boards behind.
  void returnToPresent();
  void interrupt();
  void rewindBefore(std::size_t step);
  void moveThroughHistory(const std::function<void()>& move, const std::string& news);
  void ask(
      std::function<Task::Completion(const Model&, const std::vector<Deduction>&, const std::stop_token&)> question);
  void answer(Card card);
  Notify failureHandler();
  void showListing(Listing listing, std::string title, std::vector<Step> steps);
  void judge(Prod strike, Judgement::Verdict verdict, std::vector<WordedStep> proof);

  Card rowCard(const Timeline::Row& row);
  Card groundsCard(Prod strike);
  Card hintCard(const Step& next);
  Card deadEndCard(const Outlook& outlook, const Step& deadEnd);
  Card idleCard(const Outlook& outlook);
  Card latestStepCard();
  std::optional<Card> endCard();
  Action backAction(std::string label);
  void showAnswer();

  Profile& profile_;
  Options options_;
  std::shared_ptr<Session> session_;
  Paper paper_;
  std::vector<Step> log_;  ///< The words for the engine's steps, the undone ones included.
  bool unsaved_ = false;
  bool earned_ = false;  ///< The user has made a move, so a solution counts as theirs.

  std::optional<Outlook> outlook_;
  Wish wish_ = Wish::none;
  bool running_ = false;
  bool runHasMove_ = false;
  HintStage hintStage_ = HintStage::none;
  std::optional<Card> answer_;
  bool practising_ = false;
  std::optional<Prod> strike_;
  std::optional<Variable> hovered_;

  Timeline timeline_;
  Listing listing_ = Listing::history;
  std::string listingTitle_;
  std::vector<Step> listed_;
  std::vector<WordedStep> available_;
  std::optional<Board> earlierBoard_;

  Census census_;
  Task loading_;
  Task thinking_;
  Task asking_;
};

}  // namespace alphametic::ui
