#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "alphametic/columns/paper.hpp"
#include "alphametic/profile/account.hpp"
#include "alphametic/profile/profile.hpp"
#include "alphametic/reading/reader.hpp"
#include "alphametic/study/session.hpp"
#include "ui/controllers/assistant/step_list.hpp"

namespace alphametic::ui {

struct WordedStep {
  Deduction deduction;
  Step step;
};

/// Steps that follow one another from a board.
std::vector<WordedStep> worded(const Structure& structure, const Board& board, const std::vector<Deduction>& steps);

/// The work on one puzzle: its session, the words for its steps, and whether it has been kept.
class Document {
 public:
  explicit Document(Session session, Account account = {}, SavedWork::Drafts drafts = {});

  const SharedModel& model() const { return session_.model; }
  const Paper& paper() const { return paper_; }
  const framework::Engine& engine() const { return session_.engine; }
  /// For observing and catching up. Moves go through the functions below, which keep the words in step.
  framework::Engine& engine() { return session_.engine; }
  const std::shared_ptr<StepList>& history() const { return history_; }
  bool isSolved() const { return model()->isSolved(engine().board()); }
  const Account& account() const { return account_; }
  /// A passage of its text is not understood, so the puzzle may not be the one that was meant.
  bool hasGap() const { return account_.firstGap().has_value(); }

  /// Those that hold for its puzzle.
  Options options() const;
  /// The puzzle on one line, with its base, so that it can be edited and read again.
  std::string spelling() const;
  /// The places in the history of the suppositions that are open, outermost first. A solved board has none.
  std::vector<std::size_t> suppositions() const;
  /// The latest step for a screen reader, with what it supposes.
  Text latestSpoken() const;

  /// Records that the first passage which is not understood does not matter.
  void setGapAside();
  /// Names the user's own moves, for a solution that takes them on trust. Empty if there are none.
  Text assumptions() const;
  int hintsUsed() const { return hintsUsed_; }
  void setHintsUsed(int count);

  /// Applies steps as a new move, or as more of the last.
  void play(std::vector<WordedStep> steps, bool startsMove);
  /// Undoes or redoes moves until this many stand.
  void goToMove(std::size_t count);
  /// Takes back the move that begins at a step and all after it, and lets the step that refutes them remember them.
  void takeBackFor(Deduction& refutation, std::size_t step);
  /// Undoing a refutation brings its dead end back.
  void undo();
  void redo();
  /// Lets a move begin at a step, so that the board before it can be gone back to.
  void splitMoveAt(std::size_t step);
  /// Whether the next undo, or redo, is that of taking a mark back.
  bool undoTurnsDraft() const { return drafts_.undoLeaves(engine().movesDone()); }
  bool redoTurnsDraft() const { return !engine().canRedo() && undoneRefutations_.empty() && !drafts_.later.empty(); }
  bool canUndo() const { return engine().canUndo() || undoTurnsDraft(); }
  bool canRedo() const { return engine().canRedo() || !undoneRefutations_.empty() || redoTurnsDraft(); }

  SavedWork saved() const;
  /// Stores the work for next time, if it has changed.
  void keepIn(WorkShelf& shelf);

  SavedWork lastKept;  ///< Or else as it was opened.

 private:
  /// Moves, and how many others come before them.
  struct Branch {
    std::size_t after = 0;
    std::vector<framework::Move> moves;
  };
  void switchTo(const Branch& branch);

  Session session_;
  std::vector<Branch> undoneRefutations_;  ///< Each with the undone moves after it. The last is redone first.
  Account account_;
  SavedWork::Drafts drafts_;
  int hintsUsed_ = 0;
  Paper paper_;
  std::shared_ptr<StepList> history_;
  bool unsaved_ = true;
};

struct PuzzleWithChoices {
  Puzzle puzzle;
  std::vector<Given> choices;
  bool isCopied = false;  ///< The user has copied it out by hand, which is work worth keeping.
};
/// What a document can be opened from. A file holds a puzzle's text or saved work.
using Source = std::variant<std::string, PuzzleWithChoices, std::filesystem::path, SavedWork>;

/// How one text is to be read. What it states overrides the options, and must agree with the imposed rules.
struct ReadingRules {
  Options options{};
  ImposedRules imposed{};
};

/// A document, an error, or the puzzles of a file to choose from.
struct Opened {
  std::shared_ptr<Document> document;
  std::optional<InputError> error;
  std::string text;                   ///< What was read, if the source is a puzzle's text.
  std::optional<int> baseThatFits{};  ///< The lowest in which a text that was refused can be read.
  std::vector<std::string> choices{};
  bool isFresh = false;  ///< It holds no earlier work.
};

/// May take long.
Opened openDocument(Source source, const ReadingRules& rules, const std::stop_token& stop);

}  // namespace alphametic::ui
