#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ui/controllers/card.hpp"
#include "ui/controllers/play/coach.hpp"
#include "ui/controllers/play/dealing.hpp"
#include "ui/controllers/play/game_records.hpp"

namespace alphametic::ui {

/// The game to open with. With nothing set, it is the saved one, or else a new one at the last level.
struct FirstGame {
  std::optional<Level> level;
  std::optional<std::uint64_t> seed;  ///< With one, the deal that `alphametic generate` prints first.
  std::string code;
};

/// The Play screen's controller: which game is on the board, its clock, and the player's moves.
class Play {
 public:
  using Clock = std::function<std::chrono::steady_clock::time_point()>;

  Play(Profile& profile, const Post& post, const FirstGame& first = {}, Clock clock = std::chrono::steady_clock::now,
       Today today = alphametic::today);

  // Each deals in the background. If it cannot, the game stays, and `dealRefused` has the cause. A game that is
  // begun is kept when it leaves the board, and dealing its puzzle again goes on with it.
  /// Coming from another level, it is the game that waits there, if one does.
  void newGame(Level level);
  void playDay(Day day) { deal(dealingAt(profile_, Level::daily, std::nullopt, day)); }
  void playCode(std::string code) { deal(dealingCode(profile_, std::move(code), book_.today())); }
  void playPuzzle(Puzzle puzzle) { deal(dealingPuzzle(profile_, std::move(puzzle))); }
  /// At the same level. After the Daily, it is the game that has been waiting, or else the suggested level.
  void nextGame();
  /// False, with a message, if the game breaks the rules.
  bool goOnWith(const RunState& state);
  void restart();
  /// Clears the board if it shows this game, which has been deleted.
  void forget(const RunState& game);

  /// A letter or, for pencil marks, a carry.
  void select(std::optional<Variable> variable);
  void pressDigit(int digit, bool fromKeyboard);
  /// With `stepBack`, as for Backspace, an empty letter passes it on to the one filled last.
  void clear(bool stepBack);
  void undo();
  void redo();
  void nudge();
  void hint();
  void rereadHint();

  /// Resuming also says no to a question.
  void setPaused(bool paused);
  /// The clock runs only while the screen is the one being shown.
  void setShown(bool shown);
  void setPencilling(bool pencilling);
  void changeSettings(const Stored<Settings>::Change& change);
  /// Asks, if this forfeits a record, and then passes on the digits to carry over to the Assistant.
  void study(const std::function<void(const std::vector<Given>&)>& open);
  /// Call a few times a second. It saves the clock now and then.
  void tick();
  void save();
  /// A line under the board, until the next move.
  void tell(Message message);

  const Run& run() const { return *run_; }
  const Coach& coach() const { return coach_; }
  const GameRecords& book() const { return book_; }
  /// It waits for an answer, with the game paused.
  const std::optional<Card>& question() const { return question_; }
  /// Nothing unless the game on the board has just been won for the first time.
  const std::optional<Win>& win() const { return win_; }
  std::optional<Variable> selected() const;
  bool isPaused() const { return paused_; }
  bool acceptsMoves() const { return !paused_ && !run_->isWon(); }
  /// Such games have a pencil, undo and redo.
  bool hasOneAnswer() const { return !isInvented(run_->state().deal.level); }
  bool showsPencilMarks() const { return hasOneAnswer() && settings().pencilMarks; }
  bool isPencilling() const { return pencilling_; }
  bool isBusy() const { return dealing_.isRunning() || coach_.isBusy(); }
  std::chrono::milliseconds elapsed() const;
  /// The numbers of the columns to show as false.
  std::vector<int> markedColumns() const;
  const Message& message() const { return message_; }
  std::string description() const;
  const Settings& settings() const { return *profile_.settings; }
  const Statistics& statistics() const { return book_.statistics(); }

  framework::Signal<> dealt;
  framework::Signal<const std::string&> dealRefused;
  framework::Signal<> changed;
  framework::Signal<> won;
  framework::Signal<const std::string&> said;

 private:
  void deal(Dealing dealing);
  void offer(const std::shared_ptr<Run>& run);
  void begin(std::shared_ptr<Run> run);
  void ask(Card question);
  void followCoach();
  void takeHint(const Hint& hint, std::optional<Technique> idea);
  void updateClock();
  void afterMove(Message message, bool usedHint = false);
  void refuse(Refusal refusal);

  Profile& profile_;
  Clock clock_;
  GameRecords book_;
  std::shared_ptr<Run> run_;
  std::optional<std::chrono::steady_clock::time_point> tickingSince_;
  bool paused_ = false;
  bool shown_ = false;
  bool pencilling_ = false;
  bool hasChosenLetter_ = false;  ///< The selection is the player's own, and has not just moved on by itself.
  std::optional<Win> win_;
  std::optional<Card> question_;
  std::optional<Variable> selectedCarry_;
  std::vector<int> filledOrder_;
  Message message_;
  Task dealing_;
  Coach coach_;
  framework::Subscription coaching_;
};

}  // namespace alphametic::ui
