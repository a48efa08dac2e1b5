#pragma once

#include "alphametic/game/messages.hpp"
#include "alphametic/profile/profile.hpp"
#include "framework/signal.hpp"
#include "ui/controllers/card.hpp"
#include "ui/controllers/task.hpp"

namespace alphametic::ui {

/// The game to open with. With nothing set, it is the saved one, or else a new one at the last level.
struct FirstGame {
  std::optional<Level> level;
  std::optional<std::uint64_t> seed;  ///< With one, the deal that `alphametic generate` prints first.
  std::string code;
};

/// The Play screen's controller: runs, the clock, statistics, and saving each change.
class Play {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;

  Play(Profile& profile, const Post& post, const FirstGame& first = {}, Clock clock = std::chrono::steady_clock::now);

  // Each deals in the background. If it cannot, the game stays, and `dealRefused` has the cause.
  void newGame(Level level) { dealing_.start(dealingAt(level, std::nullopt)); }
  void playCode(std::string code) { dealing_.start(dealingCode(std::move(code))); }
  void playPuzzle(Puzzle puzzle);
  void nextGame();
  void restart();
  /// A letter or, for pencil marks, a carry.
  void select(std::optional<Variable> variable);
  void pressDigit(int digit, bool fromKeyboard);
  /// With `stepBack`, as for Backspace, an empty letter passes it on to the one filled last.
  void clear(bool stepBack);
  void hint();
  void setPaused(bool paused);
  /// The clock runs only while the screen is the one being shown.
  void setShown(bool shown);
  void setPencilling(bool pencilling);
  void changeSettings(const Stored<Settings>::Change& change);
  /// Marks the run as assisted, and returns the digits to carry over to the Assistant.
  std::vector<Given> study();
  /// Call a few times a second. It saves the clock now and then.
  void tick();
  void save();

  const Run& run() const { return *run_; }
  std::optional<Variable> selected() const;
  bool isPaused() const { return paused_; }
  bool offersPencil() const { return !isInvented(run_->state().deal.level); }
  /// For pencil marks, or because the reasons for a hint speak of them.
  bool showsCarries() const { return (offersPencil() && settings().pencilMarks) || !reasons_.empty(); }
  bool isPencilling() const { return pencilling_; }
  bool isBusy() const { return dealing_.isRunning() || explaining_.isRunning(); }
  std::chrono::milliseconds elapsed() const;
  /// The numbers of the columns to show as false.
  std::vector<int> markedColumns() const;
  const Message& message() const { return message_; }
  /// Why the last hint's digit was forced.
  const std::vector<HintReason>& reasons() const { return reasons_; }
  /// "Time 1:24 · 1 hint · a new best!"
  std::string winSummary() const;
  /// The whole position as a screen reader should hear it, the selected letter first.
  std::string description() const;
  const Settings& settings() const { return *profile_.settings; }
  const Statistics& statistics() const { return *profile_.statistics; }

  framework::Signal<> dealt;
  framework::Signal<const std::string&> dealRefused;
  framework::Signal<> changed;
  framework::Signal<> won;
  framework::Signal<const std::string&> said;

 private:
  Task::Work dealingAt(Level level, std::optional<std::uint64_t> seed);
  Task::Work dealingCode(std::string code);
  Task::Completion beginning(Deal deal);
  void begin(std::shared_ptr<Run> run);
  void startAfresh();
  bool acceptsMoves() const { return !paused_ && !run_->isWon(); }
  void updateClock();
  void afterMove(Message message, bool usedHint = false);
  void refuse(Refusal refusal);
  void tell(Message message);

  Profile& profile_;
  Clock clock_;
  std::shared_ptr<Run> run_;
  std::optional<std::chrono::steady_clock::time_point> tickingSince_;
  bool paused_ = false;
  bool shown_ = false;
  bool pencilling_ = false;
  bool isNewBest_ = false;
  std::optional<Variable> selectedCarry_;
  std::vector<int> filledOrder_;
  Message message_;
  std::vector<HintReason> reasons_;
  Task dealing_;
  Task explaining_;
};

}  // namespace alphametic::ui
