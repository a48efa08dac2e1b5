#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "framework/deducer.hpp"
#include "framework/signal.hpp"

namespace framework {

/// Steps that are undone and redone together.
using Move = std::vector<Deduction>;

/// A puzzle being solved: the board, the history of its steps, and the observers of its variables.
/// Steps are grouped into moves; undo and redo work on whole moves.
class Engine {
 public:
  explicit Engine(const Rulebook& rules) : deducer_(rules), observers_(rules.start().size()) {}

  const Board& board() const { return deducer_.board(); }
  /// Copy this to look for deductions elsewhere, and hand the copy to catchUp() so that its work is not repeated.
  const Deducer& deducer() const { return deducer_; }
  void catchUp(const Deducer& ahead);

  /// The easiest deduction, not yet applied.
  std::optional<Deduction> next(Inquiry& inquiry) { return deducer_.next(inquiry); }
  /// Applies a step that is no contradiction as a new move, and forgets what could be redone.
  void play(Deduction step);
  /// Applies a step as part of the last move. Before the first move, it is an opening step that cannot be undone.
  void follow(Deduction step);
  /// Follows deductions until none is left. Returns the contradiction, if that is what ended the run.
  std::optional<Deduction> run(Inquiry& inquiry);

  bool canUndo() const { return movesDone_ > 0; }
  bool canRedo() const { return movesDone_ < moveStarts_.size(); }
  void undo();
  void redo();
  void forgetUndone();
  /// Lets a move begin at one of the steps that stand, so that undo can stop there. An opening step stays as it is.
  void splitMoveAt(std::size_t step);

  /// The steps that led to the board.
  std::span<const Deduction> steps() const { return {steps_.data(), stepsDone_}; }
  /// Those steps, and after them the ones that can be redone.
  std::span<const Deduction> stepsWithUndone() const { return steps_; }
  /// Where each move begins in stepsWithUndone(). The first movesDone() of them stand.
  std::span<const std::size_t> moveStarts() const { return moveStarts_; }
  std::size_t movesDone() const { return movesDone_; }
  /// Copies of the moves from `first` up to `end`, which may include undone ones.
  std::vector<Move> moves(std::size_t first, std::size_t end) const;

  /// The observer is called after each whole step, undo or redo that changes the variable.
  [[nodiscard]] Subscription observe(Variable variable, std::function<void()> observer) {
    return observers_[indexOf(variable)].subscribe(std::move(observer));
  }

 private:
  void goTo(std::size_t stepCount);

  Deducer deducer_;
  std::vector<Deduction> steps_;
  std::size_t stepsDone_ = 0;
  std::vector<std::size_t> moveStarts_;
  std::size_t movesDone_ = 0;
  std::vector<Signal<>> observers_;
};

}  // namespace framework
